// What a village builds as it is rebuilt, and the militia that it raises.
import type { Work } from "#games/realm/content/wilds";
import type { Colour } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { art, extent, variants } from "#stage/sprites/art";
import { drawLantern } from "#stage/sprites/fire";
import { drawDoor, drawPennant, drawPlinth, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCrate } from "#stage/sprites/props";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { type Costume, type Pose, drawBody, looksOf, standing } from "./body";

/** Where the great lamp's light is, above its foot. */
export const LAMP_HEIGHT = 55;

function drawStall(pen: Pen, x: number, y: number, stripe: Colour, wares: Colour): void {
  const awning =
    "M-11 -27H11L15 -18q-2.5 4 -5 0q-2.5 4 -5 0q-2.5 4 -5 0q-2.5 4 -5 0q-2.5 4 -5 0q-2.5 4 -5 0Z";
  pen.at(x, y, {}, () => {
    pen.limb("M-11 0V-20M11 0V-20", PAINT.wood, 1.2);
    for (const [across, up] of pointsOf("-7 -9, -2.4 -9.6, 2.4 -9, 7 -9.4"))
      pen.shape(oval(across, up, 2.5), wares, 0);
    pen.shape(box(-12, -8, 24, 8), "#c08d50", 1.6);
    pen.shape(awning, PAINT.white, 0);
    pen.within(awning, () => pen.line("M-9 -28L-13 -15M-1.8 -28L-2.6 -15M5.4 -28L8 -15", 4.2, stripe));
    pen.line(awning);
  });
}

const WORKS: Record<Work, (pen: Pen, lit: boolean) => void> = {
  market(pen) {
    drawStall(pen, -11, -7, PAINT.blue, PAINT.gold);
    drawStall(pen, 9, 4, PAINT.red, "#8ed15a");
    drawCrate(pen, -11, 6, 8);
  },
  lamp(pen, lit) {
    drawStonework(pen, "M-6 -3L-3.6 -42H3.6L6 -3Z", "#e4dcc8", 2.6);
    drawPlinth(pen, 21, "#e4dcc8");
    pen.shape("M-9 -44H9L4 -38H-4Z", PAINT.brass, 1);
    pen.at(0, -LAMP_HEIGHT - 16, { scale: 2.3 }, () => drawLantern(pen, lit ? 0.6 : 0));
  },
  militia(pen) {
    drawPennant(pen, 0, -56, 12, PAINT.red);
    drawStonework(pen, "M-12 1L-10 -27H10L12 1Q0 4 -12 1Z", PAINT.stone, 4);
    drawDoor(pen, 0, 2.4, 8);
    pen.shape(box(-12, -44, 24, 10), PAINT.hollow, 0);
    pen.limb("M-12 -34V-44M0 -34V-44M12 -34V-44", PAINT.wood, 1.2);
    pen.shape(box(-15, -36, 30, 10), PAINT.wood, 2.4);
    for (const x of [-8, 0, 8]) pen.shape(oval(x, -31, 3.3), x === 0 ? PAINT.gold : PAINT.red, 0);
    pen.shape("M-18 -43L0 -58L18 -43Z", "#8c3a30", 4);
  },
};

export const workArt = variants(extent(30, 84, 14), (pen, work: Work, lit: boolean) => {
  pen.groundShadow(3, 2, work === "market" ? 26 : 16);
  pen.outlined(() => WORKS[work](pen, lit));
});

const LIVERY: Costume = {
  sleeves: "#aab4c4",
  trousers: "#4c4048",
  trunk(pen) {
    pen.shape("M-5.6 -25H5.6L7.6 -8Q0 -6 -7.6 -8Z", PAINT.red, 2);
    pen.dab(box(-6.6, -15.6, 13.2, 2), PAINT.darkWood);
  },
  hat(pen) {
    pen.shape("M-8 -4Q-8 -13 0 -13T8 -4Z", PAINT.steel, 2);
    pen.shape("M-12 -2L-8 -5.6H8L12 -3Z", "#aab4c4", 0);
  },
};

function drawSpear(pen: Pen): void {
  pen.limb("M0 17V-24", PAINT.wood, 1.2);
  pen.shape("M0 -33L2.8 -25L0 -22L-2.8 -25Z", PAINT.steel, 0);
}

export const MILITIA_FRAMES = 4;

export const militiaArt = variants(
  { left: 18, right: 38, up: 46, down: 6 },
  (pen, look: number, thrusting: boolean, frame: number) => {
    const rest: Pose = { ...standing(frame / MILITIA_FRAMES), nearHand: [-2, -16], farHand: [10, -18] };
    const pose: Pose = thrusting
      ? {
          ...rest,
          lean: 0.24,
          sink: 2,
          nearFoot: [-7, 0],
          farFoot: [6, -0.4],
          farHand: [12, -22],
          mood: "keen",
        }
      : rest;
    pen.groundShadow(0, 0, 9);
    pen.at(0, 0, { scale: 0.78 }, () =>
      drawBody(pen, pose, looksOf(look), LIVERY, {
        far: () => pen.at(0, 0, { turn: thrusting ? 1.25 : 0.04 }, () => drawSpear(pen)),
        near: () => pen.shape(oval(0, 0, 6.4), PAINT.gold, 1.6),
      }),
    );
  },
);

/** Flies to the right. */
export const javelinArt = art({ left: 18, right: 16, up: 5, down: 5 }, (pen) => {
  pen.at(-7, 0, { turn: Math.PI / 2, scale: 0.62 }, () => pen.outlined(() => drawSpear(pen)));
  pen.dab(twinkle(11, 0, 4), PAINT.white);
});
