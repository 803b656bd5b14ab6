// Each village is two cottages and the workshop of its trade. A lost one is dark, holed and overgrown.
import type { Vector } from "#core/vector";
import type { VillageKind } from "#games/realm/content/wilds";
import { type Colour, mix } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { art, extent, variants } from "#stage/sprites/art";
import { drawFlame } from "#stage/sprites/fire";
import {
  battlement,
  drawDoor,
  drawHouse,
  drawPennant,
  drawStonework,
  drawTurret,
  drawWindow,
} from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawBarrel } from "#stage/sprites/props";
import { arch, box, oval, puff } from "#stage/sprites/svg-paths";
import { type Costume, drawBody, looksOf, standing } from "./body";
import { drawGlimpse } from "./ruins";

const WAX = "#fff0c4";
const IVY = "#4f7d48";
const VERDIGRIS = "#6f9c88";

interface Trade {
  roof: Colour;
  dress: Colour;
  /** Stands between the cottages, some 60 high. */
  workshop(pen: Pen, roof: Colour, alive: boolean): void;
  /** Stands in front, on the left. */
  yard(pen: Pen, alive: boolean): void;
}

function drawCandle(pen: Pen, x: number, y: number, height: number, alive: boolean): void {
  const half = 1.2 + height * 0.13;
  pen.shape(box(x - half, y - height, half * 2, height, 1), alive ? WAX : "#c4bda6", half * 0.6);
  pen.line(`M${x - half * 0.3} ${y - height}v${height * 0.35}M${x} ${y - height}v-2`, 0.6);
  if (!alive) return;
  pen.glow(x, y - height * 1.3, height, PAINT.lamplight, 0.6);
  pen.light(() => pen.at(x, y - height - 1, {}, () => drawFlame(pen, 3 + height * 0.5)));
}

const TRADES: Record<VillageKind, Trade> = {
  chandlers: {
    roof: PAINT.straw,
    dress: "#e0a030",
    workshop(pen, roof, alive) {
      drawStonework(pen, "M-14 0V-21H14V0Q0 4 -14 0Z", "#e4d6b4", 4);
      drawDoor(pen, 0, 2, 9);
      for (const x of [-9, 9]) drawWindow(pen, x, -8, alive);
      pen.shape("M-18 -19Q-16 -39 0 -40Q16 -39 18 -19Q0 -14 -18 -19Z", roof, 5);
      pen.line("M-16 -25Q0 -20 16 -25M-12 -32Q0 -28 12 -32", 0.6);
      pen.shape(oval(0, -39, 7.6, 2.4), PAINT.brass, 0.8);
      drawCandle(pen, 0, -39, alive ? 17 : 11, alive);
    },
    yard(pen, alive) {
      pen.shape(box(-10, -4, 20, 4), PAINT.wood, 1);
      [7, 10, 6].forEach((height, at) => drawCandle(pen, at * 6 - 6, -4, height, alive));
    },
  },
  scribes: {
    roof: "#4f78b8",
    dress: "#3f66b0",
    workshop(pen, roof, alive) {
      drawStonework(pen, box(-11, -36, 22, 38), "#d8d0dc", 4);
      drawDoor(pen, 0, 2, 8);
      for (const x of [-4.6, 4.6]) drawWindow(pen, x, -19, alive, 4.6);
      pen.at(1, -46, { turn: alive ? 0.35 : 1.05 }, () => {
        pen.shape("M0 -3Q-8 -13 1 -26Q8 -13 0 -3Z", alive ? PAINT.white : "#c4c0b8", 1.6);
        pen.limb("M0 2L0.6 -19", PAINT.parchment, 0.3);
      });
      pen.shape("M-15 -34Q-13 -44 -4 -45V-48H4V-45Q13 -44 15 -34Z", roof, 4);
    },
    yard(pen, alive) {
      pen.limb("M0 0V-8M-4 0H4", PAINT.darkWood, 1.8);
      const book = "M0 -7Q-5 -10 -10 -8L-9 -17Q-4 -19 0 -16Q4 -19 9 -17L10 -8Q5 -10 0 -7Z";
      pen.shape(book, alive ? PAINT.parchment : "#b9b19c", 0);
      pen.line("M0 -16V-7M-7 -14.6h4.6M-7.4 -12h5M2.4 -14.6h4.6M2.4 -12h5", 0.6);
    },
  },
  smiths: {
    roof: "#6c7084",
    dress: "#8a4a2c",
    workshop(pen, roof, alive) {
      drawStonework(pen, "M-8 -24L-5.4 -56H5.4L8 -24Z", "#b56a4c", 3);
      pen.shape(box(-7.4, -59, 14.8, 4.6, 1), PAINT.iron, 1);
      drawStonework(pen, box(-16, -22, 32, 24), "#a59c94", 4);
      pen.shape("M-20 -20L-13 -33H13L20 -20Z", roof, 4);
      pen.shape(arch(0, 2, 18, 18), alive ? "#7a2a14" : PAINT.hollow, 0);
      if (!alive) return;
      pen.glow(0, -5, 19, PAINT.flame, 0.8);
      pen.light(() => pen.at(0, 1, {}, () => drawFlame(pen, 14)));
    },
    yard(pen, alive) {
      pen.shape(box(-5, -5, 10, 5, 1), PAINT.wood, 1.4);
      const anvil = "M-11 -14H8V-11L3 -9.6V-7.4L5 -5H-4L-2 -7.4V-9.6Q-8 -10 -11 -14Z";
      pen.shape(anvil, alive ? PAINT.slate : "#8a5f48", 1.4);
      if (alive) pen.limb("M-2 -15.4H5", "#ffb347", 1.4);
    },
  },
  bellringers: {
    roof: "#b5483a",
    dress: "#8a5cc0",
    workshop(pen, roof, alive) {
      drawStonework(pen, "M-12 2L-11 -50H11L12 2Z", PAINT.stone, 4);
      drawDoor(pen, 0, 2, 8);
      pen.shape(arch(0, -25, 16, 22), alive ? "#5a3a2c" : PAINT.hollow, 0);
      pen.at(0, -43, { turn: alive ? 0.22 : 0 }, () => {
        pen.shape(oval(0, 13.6, 1.6), PAINT.iron, 0);
        const bell = "M-6.6 12.6Q-4 10 -4 5Q-4 1 0 1Q4 1 4 5Q4 10 6.6 12.6Z";
        pen.shape(bell, alive ? PAINT.gold : VERDIGRIS, 1.8);
      });
      pen.shape(box(-13, -25, 26, 3, 1), PAINT.stone, 0.8);
      pen.shape("M-16 -48Q-5 -55 0 -70Q5 -55 16 -48Z", roof, 4);
    },
    yard(pen, alive) {
      pen.limb("M-9 0V-15H9V0", PAINT.wood, 1.3);
      const metal = alive ? PAINT.gold : VERDIGRIS;
      for (const x of [-4, 4])
        pen.shape(`M${x - 3.2} -7q1.4 -1 1.4 -4q1.8 -3.6 3.6 0q0 3 1.4 4Z`, metal, 0.8);
    },
  },
};

/** Where smoke rises from, in a village's own units. */
export const VILLAGE_CHIMNEYS: readonly Vector[] = [
  { x: -23, y: -40 },
  { x: 31, y: -36 },
];
export const VILLAGE_HEIGHT = 72;

const BUNTING = [PAINT.red, PAINT.gold, PAINT.blue, PAINT.white];

/** From the workshop down to a cottage's roof. */
function drawBunting(pen: Pen): void {
  pen.line("M10 -44Q22 -30 42 -32", 0.6);
  pointsOf("14 -40, 20 -36, 27 -33.4, 35 -32").forEach(([x, y], flag) =>
    pen.shape(`M${x - 2.6} ${y - 1}l5.2 1.6l-3.6 5Z`, BUNTING[flag]!, 0),
  );
}

/** Each stage of rebuilding adds to it: cobbles and bunting, then tall houses behind, then a hall's turret and a wall. */
export const villageArt = variants(
  extent(64, 100, 30),
  (pen, kind: VillageKind, alive: boolean, stage: number = 0) => {
    const trade = TRADES[kind];
    const roof = alive ? trade.roof : mix(trade.roof, "#77806e", 0.55);
    pen.groundShadow(3, 3, 48, 15);
    if (stage >= 1) {
      pen.dab(oval(0, 8, 52, 19), "#cdc2aa", 0.9);
      pen.line("M-40 8h6M-8 12h7M3 17h6M-14 21h7M14 22h6M36 14h6M-3 7h6M24 19h5", 1.6, "#9c927e");
    }
    pen.outlined(() => {
      if (stage >= 3) {
        drawTurret(pen, -19, -34, 13, 36, PAINT.gold);
        drawPennant(pen, -19, -85, 10, trade.dress);
        drawStonework(pen, battlement(0, -6, 118, 17, 13), PAINT.stone, 1.4);
      }
      if (stage >= 2) {
        pen.at(-35, -20, { scale: 0.85 }, () => drawHouse(pen, 0, 0, 30, 28, roof));
        pen.at(27, -20, { scale: 0.85 }, () => drawHouse(pen, 0, 0, 36, 32, roof));
      }
      pen.at(-27, -5, { scale: 0.92 }, () => drawHouse(pen, 0, 0, 28, 17, roof, alive));
      pen.at(27, -2, { scale: 0.88 }, () => drawHouse(pen, 0, 0, 28, 16, roof, alive));
      trade.workshop(pen, roof, alive);
      pen.at(-25, 14, {}, () => trade.yard(pen, alive));
      if (stage >= 1) for (const flip of [false, true]) pen.at(0, 0, { flip }, () => drawBunting(pen));
      if (alive) return drawBarrel(pen, 41, 6);
      for (const [x, y, size] of [
        [-41, -5, 6],
        [12, -1, 6],
        [13, -11, 4],
        [39, 0, 7],
        [-12, -20, 4],
      ] as const)
        pen.shape(puff(x, y, size, size * 0.8, 6), IVY);
      pen.limb("M18 14L19 5M26 14L29 6M34 13V8M17 8L30 11", "#8a7a62", 1.1);
    });
  },
);

/** A village as it is glimpsed through the fog, with one window lit. */
export const villageGlimpseArt = art(extent(36, 46, 14), (pen) => {
  const roofs =
    "M-29 4V-10H-32L-20 -23L-8 -11V-26L0 -42L8 -26V-9L19 -20L24 -15V-22H27V-12L31 -8H28V4Q0 8 -29 4Z";
  drawGlimpse(pen, roofs, "#8f9cd6");
  pen.glow(-19, -5, 9, PAINT.lamplight, 0.6);
  pen.dab(arch(-19, -2, 4, 7), PAINT.lamplight);
});

export const VILLAGER_FRAMES = 6;

function costume(dress: Colour): Costume {
  return {
    sleeves: dress,
    trousers: "#5a4636",
    trunk(pen) {
      pen.shape("M-5.4 -25H5.4L8 -7Q0 -5 -8 -7Z", dress, 2.4);
      pen.shape("M0 -21H5L7 -8H-1Z", PAINT.parchment, 0);
    },
    hat: (pen) => pen.shape("M-8.6 -1Q-10 -10 0 -9.6Q7 -9 7.6 -4Q-2 -6 -8.6 -1Z", PAINT.white, 1.4),
  };
}

/** One waves to passers-by, and another only stands. */
export const villagerArt = variants(
  extent(16, 32, 5),
  (pen, kind: VillageKind, look: number, waving: boolean, frame: number) => {
    const pose = standing(frame / VILLAGER_FRAMES);
    const farHand = waving ? ([13 + pose.sway * 9, -33] as const) : ([7, -14] as const);
    pen.groundShadow(0, 0, 8);
    pen.at(0, 0, { scale: 0.64 }, () =>
      drawBody(pen, { ...pose, farHand }, looksOf(look), costume(TRADES[kind].dress)),
    );
  },
);
