// A covered wagon, its driver and its ox. The origin is under the front of the wagon.
import { shaded } from "#stage/colour";
import { TURN } from "#stage/maths";
import { variants } from "#stage/sprites/art";
import { drawLantern } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { type Beast, CREAM, drawBeast, drawEye } from "../beasts/frame";
import { type Costume, drawBody, looksOf, standing } from "../body";
import { WAYFARER_FRAMES, type WayfarerAct } from "./acts";
import { drawBrimmedHat, drawCoat } from "./clothes";

const OX: Beast = {
  coat: "#b0643a",
  trunk: "M-13 -7Q-13 -15 -5 -14Q1 -13 6 -17Q14 -14 13 -4Q11 4 0 3Q-12 4 -13 -7Z",
  markings(pen) {
    pen.dab(oval(-8, -3, 4.4, 5) + oval(3, 3, 6, 3), CREAM);
    pen.shape(box(-3, -17, 8, 13, 1), PAINT.blue, 0);
    pen.line("M-2.6 -5.4h7.2", 1.2, PAINT.gold);
  },
  legs: { length: 8, width: 3.2, apart: 8, colour: "#8f4e2e" },
  neck: [11, -9],
  stoop: 0.7,
  spring: [0.4, 0.4],
  head(pen, coat) {
    pen.shape("M-1 5h4l1 4.4h-6Z", PAINT.brass, 0);
    pen.shape("M5 -5Q11 -6 10 -13Q8 -8 3 -8Z", CREAM, 0);
    pen.shape("M-3 -4Q2 -9 7 -4L11 2Q11 7 5 6.4Q-2 5 -3 -4Z", coat, 1.4);
    pen.shape("M2 -5Q-7 -6 -5 -14Q-3 -8 3 -8Z", CREAM, 0);
    pen.shape(oval(8.4, 3.6, 3.2, 2.8), "#e8c0a4", 0);
    pen.dab(oval(9.4, 3, 0.7), INK);
    drawEye(pen, 4, -1.4, false);
  },
  tail: (pen, coat, lift) =>
    pen.at(-12.6, -10, { turn: lift }, () => pen.limb("M0 0Q-2.6 3 -1.6 10", coat, 1)),
};

const DRIVER: Costume = {
  sleeves: "#4f9c94",
  trousers: "#6f5238",
  trunk: (pen, pose) => void drawCoat(pen, pose, "#4f9c94"),
  hat: (pen) => drawBrimmedHat(pen, PAINT.straw, PAINT.red),
};

const SPOKES = 8;

function drawWheel(pen: Pen, x: number, radius: number, roll: number): void {
  pen.at(x, -radius, { turn: roll }, () => {
    for (let spoke = 0; spoke < SPOKES / 2; spoke++)
      pen.at(0, 0, { turn: (spoke * TURN) / SPOKES }, () =>
        pen.limb(`M${1 - radius} 0H${radius - 1}`, PAINT.straw, 0.7),
      );
    pen.limb(oval(0, 0, radius - 1), PAINT.red, 1.6);
    pen.shape(oval(0, 0, 1.8), PAINT.brass, 0);
  });
}

function drawWagon(pen: Pen, act: WayfarerAct, phase: number): void {
  const swing = Math.sin(phase * TURN);
  const tilt = "M-41 -21Q-47 -36 -43 -50Q-36 -47 -30 -49Q-24 -47 -18 -49Q-12 -47 -5 -51Q-3 -36 -8 -21Z";
  pen.limb("M-43 -48V-61", PAINT.wood, 0.8);
  pen.shape(`M-43 -61L-53 ${swing - 58}L-43 -54.6Z`, PAINT.red, 0);
  pen.shape(tilt, PAINT.parchment, 3);
  pen.within(tilt, () => {
    pen.line("M-32 -21Q-35 -36 -30 -49M-17 -21Q-15 -36 -18 -49", 0.8, shaded(PAINT.parchment, 0.45));
    pen.line("M-44 -24.6H-6", 2.4, PAINT.blue);
    pen.shape(twinkle(-24.4, -37, 6.4, 0.24), PAINT.gold, 0);
  });
  pen.at(-3, -15, { scale: 0.68 }, () =>
    drawBody(
      pen,
      {
        ...standing(phase),
        sink: 3,
        nearFoot: [7, 0],
        farFoot: [10, 0],
        nearHand: [8, -17],
        mood: act === "wait" ? "worried" : "calm",
      },
      looksOf(1),
      DRIVER,
    ),
  );
  pen.shape("M-43 -22H-6L-4 -17H5L3 -11H-41Z", PAINT.wood, 2);
  pen.line("M-42 -16.6H-6M-30 -22v11M-17 -22v11", 0.6);
  pen.limb("M-6 -49Q4 -56 11 -52", PAINT.darkWood, 0.9);
  pen.at(11, -52, { turn: swing * (act === "walk" ? 0.25 : 0.05), scale: 0.9 }, () => drawLantern(pen, 1));
}

export const caravanArt = variants(
  { left: 57, right: 56, up: 66, down: 9 },
  (pen, act: WayfarerAct, frame: number) => {
    const phase = frame / WAYFARER_FRAMES[act];
    const rolling = act === "walk";
    pen.groundShadow(-19, 0, 29, 7);
    pen.at(25, 0, {}, () => drawBeast(pen, OX, rolling ? "walk" : "stand", phase));
    pen.outlined(() => {
      pen.limb("M2 -13L26 -16", PAINT.darkWood, 1.3);
      pen.at(0, rolling ? Math.sin(phase * 2 * TURN) * 0.6 : 0, {}, () => drawWagon(pen, act, phase));
      const roll = rolling ? (phase * 2 * TURN) / SPOKES : 0;
      drawWheel(pen, -33, 9.4, roll);
      drawWheel(pen, -7, 7.4, roll);
    });
    pen.line("M3 -25Q18 -21 35 -20", 0.7);
  },
);
