// The camp's buildings stand behind its fire, which is at the origin, so that folk can gather in front.
import { type Colour, shaded } from "#stage/colour";
import { TURN } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { art, extent, sizedVariants } from "#stage/sprites/art";
import {
  battlement,
  drawBanner,
  drawBoulder,
  drawDoor,
  drawHouse,
  drawPennant,
  drawStonework,
  drawTurret,
  drawWindow,
} from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawBarrel, drawCrate } from "#stage/sprites/props";
import { arch, box, oval, twinkle } from "#stage/sprites/svg-paths";

const CANVAS = "#f3e6c4";

export function drawTent(pen: Pen, x: number, y: number, flip: boolean, colour: Colour): void {
  pen.at(x, y, { flip }, () => {
    pen.shape("M4 -25L-14 -27Q-18 -12 -25 -3L-8 2Z", colour, 0);
    pen.line("M-5 -26Q-9 -11 -16 -1", 0.6, shaded(colour, 0.5));
    pen.shape("M4 -25Q0 -10 -9 2L19 1Q9 -10 4 -25Z", CANVAS, 2);
    pen.shape("M4.4 -17Q3 -6 -1 1.6L11 1.2Q6 -6 4.4 -17Z", "#7a4526", 0);
    pen.glow(5, -2, 8, PAINT.lamplight, 0.8);
    pen.limb("M4 -25V-29M-14 -27V-30", PAINT.wood, 0.8);
  });
}

function drawPavilion(pen: Pen, x: number, y: number, colour: Colour): void {
  pen.at(x, y, {}, () => {
    const wall = "M-19 -20H19L21 0Q0 5 -21 0Z";
    const roof = "M-23 -20Q-7 -28 0 -42Q7 -28 23 -20Q0 -14 -23 -20Z";
    pen.shape(wall, CANVAS, 5);
    pen.within(wall, () => pen.line("M-14 -20L-15.6 4M14 -20L15.6 4", 4.4, colour));
    pen.shape("M0 -18Q-2 -6 -8 2.2H8Q2 -6 0 -18Z", "#7a4526", 0);
    pen.glow(0, -2, 10, PAINT.lamplight, 0.9);
    drawPennant(pen, 0, -41, 11, PAINT.gold);
    for (const at of [-19, -11.5, -4, 4, 11.5, 19])
      pen.shape(oval(at, -16.4 - Math.abs(at) * 0.13, 3.8, 3), PAINT.gold, 0);
    pen.shape(roof, colour, 6);
    pen.line("M0 -42Q-4 -26 -12 -18M0 -42Q4 -26 12 -18", 0.6, shaded(colour, 0.6));
    pen.dab(twinkle(0, -24, 5, 0.2), PAINT.gold);
  });
}

function drawPalisade(pen: Pen, half: number): void {
  for (let x = -half; x <= half; x += 5.6) {
    const foot = -38 + 26 * (x / half) ** 2;
    const height = 19 + Math.sin(x * 3) * 1.6;
    pen.shape(`M${x - 2.8} ${foot}v${-height}l2.8 -4.4l2.8 4.4V${foot}Z`, PAINT.wood, 1.8);
  }
}

function drawKeep(pen: Pen, y: number, width: number, height: number, colour: Colour): void {
  pen.at(0, y, {}, () => {
    drawStonework(pen, box(-width / 2, -height, width, height), PAINT.stone, 7);
    pen.shape(battlement(0, 2 - height, width + 6, 9, 5), PAINT.stone, 1.4);
    drawWindow(pen, 0, 15 - height, true, 5);
    for (const side of [-1, 1]) drawBanner(pen, side * width * 0.29, 3 - height, 17, colour);
  });
}

function drawCurtainWall(pen: Pen, half: number, roof: Colour): void {
  pen.at(0, -18, {}, () => {
    drawStonework(pen, battlement(0, 0, half * 2, 22, 12), "#d3cab8", 1.4);
    drawStonework(pen, battlement(0, 1, 28, 31, 4), "#d3cab8", 3);
    pen.shape(arch(0, 1, 15, 20), "#7a4526", 0);
    pen.glow(0, -4, 13, PAINT.lamplight, 0.9);
    pen.line("M-4 -17v8M0 -19v10M4 -17v8M-7 -12H7", 0.9, PAINT.iron);
  });
  for (const side of [-1, 1]) drawTurret(pen, side * half, -13, 17, 34, roof);
}

const STAGES: readonly ((pen: Pen) => void)[] = [
  function firstCamp(pen) {
    drawPavilion(pen, 2, -24, PAINT.blue);
    drawTent(pen, -39, -9, false, "#5f8f78");
    drawTent(pen, 43, -7, true, "#c9694a");
    drawCrate(pen, -23, -14, 8);
    drawBarrel(pen, 25, -15);
  },
  function stockade(pen) {
    drawPalisade(pen, 62);
    drawPennant(pen, -14, -62, 20, PAINT.blue);
    drawHouse(pen, 0, -21, 54, 23, PAINT.straw);
    drawBanner(pen, 0, -58, 14, PAINT.blue);
    drawTent(pen, -46, -3, false, "#5f8f78");
    drawTent(pen, 47, -2, true, PAINT.blue);
  },
  function village(pen) {
    drawPalisade(pen, 62);
    drawTurret(pen, -14, -34, 15, 40, "#4f8a55");
    drawPennant(pen, -14, -92, 8, PAINT.gold);
    drawHouse(pen, 7, -24, 42, 21, "#4f8a55");
    drawHouse(pen, -43, -8, 30, 15, PAINT.straw);
    drawHouse(pen, 47, -6, 30, 15, "#b8623e");
  },
  function fort(pen) {
    drawPalisade(pen, 64);
    drawPennant(pen, 0, -80, 18, PAINT.blue);
    drawKeep(pen, -22, 38, 54, PAINT.blue);
    drawDoor(pen, 0, -22, 12);
    drawTurret(pen, -27, -20, 15, 36, PAINT.blue);
    drawHouse(pen, -50, -5, 28, 15, "#4f8fb8");
    drawHouse(pen, 42, -9, 36, 18, "#4f8fb8");
  },
  function castle(pen) {
    drawTurret(pen, 26, -34, 15, 56, "#cf7a32");
    drawPennant(pen, -4, -88, 20, PAINT.red);
    drawKeep(pen, -32, 44, 52, PAINT.red);
    drawHouse(pen, -33, -32, 26, 16, "#cf7a32");
    drawCurtainWall(pen, 52, "#cf7a32");
  },
  function citadel(pen) {
    const roof = "#6d4f9e";
    drawTurret(pen, 0, -50, 20, 44, PAINT.gold);
    pen.glow(0, -123, 14, PAINT.lamplight, 0.9);
    pen.shape(twinkle(0, -123, 7, 0.25), PAINT.flameHeart, 0);
    for (const side of [-1, 1]) {
      drawTurret(pen, side * 25, -34, 14, 52, roof);
      drawPennant(pen, side * 25, -103, 8, PAINT.gold);
      drawTurret(pen, side * 41, -28, 14, 41, roof);
    }
    drawKeep(pen, -28, 42, 44, roof);
    drawCurtainWall(pen, 56, roof);
  },
];
export const CAMP_STAGES = STAGES.length;

/** The low, early stages can be drawn larger without hiding the ground behind them. */
function sizeOf(stage: number): number {
  return 1.2 - stage * 0.03;
}

export function campHeight(stage: number): number {
  return (84 + stage * 11) * sizeOf(stage);
}

export const campArt = sizedVariants((stage: number) =>
  art(extent(76 * sizeOf(stage), campHeight(stage), 8), (pen) =>
    pen.at(0, 0, { scale: sizeOf(stage) }, () => {
      pen.groundShadow(4, -16, 66, 16);
      pen.outlined(() => STAGES[stage]?.(pen));
    }),
  ),
);

/** The trodden earth that the camp stands on. */
export const campGroundArt = art(extent(106, 63, 54), (pen) => {
  pen.ctx.scale(1.25, 1.25);
  pen.glow(0, -4, 84, PAINT.earth, 0.8, 0.54);
  for (let patch = 0; patch < 44; patch++) {
    const angle = patch * 2.4;
    const reach = Math.sqrt(jitter(patch));
    const size = 9 + jitter(-patch) * 9;
    const [x, y] = [Math.cos(angle) * 56 * reach, Math.sin(angle) * 29 * reach - 2];
    pen.dab(oval(x, y, size, size / 2), "#cfae74", 0.26);
  }
  pen.line("M-40 12h7M30 17h9M-14 22h6M44 6h5M8 24h4", 0.8, PAINT.darkWood, 0.45);
});

export const hearthArt = art(extent(18, 10, 12), (pen) => {
  const drawRing = (from: number): void => {
    for (let stone = from; stone < from + 5; stone++) {
      const angle = ((stone + 0.5) / 10) * TURN;
      drawBoulder(pen, Math.cos(angle) * 11.5, 3 + Math.sin(angle) * 5, 0.62, PAINT.slate);
    }
  };
  pen.dab(oval(0, 1.4, 11, 5), PAINT.hollow);
  pen.outlined(() => {
    drawRing(5);
    pen.limb("M-6 2.4L5 -3M6 2.4L-5 -3", PAINT.darkWood, 2.4);
    drawRing(0);
  });
});
