// The forgotten who lived indoors. Each left one of the story's fragments, or was the subject of one.
import { drawLantern } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { drawCoat, drawSash } from "../wayfarers/clothes";
import type { Character } from "./character";

function drawSpectacles(pen: Pen): void {
  pen.line(oval(1.3, 0.5, 2.3) + oval(5.9, 0.5, 2.1), 0.7);
}

export const TEACHER: Character = {
  looks: { skin: "#a06a45", hair: "#2a2026" },
  scale: 1,
  bearing: { lean: -0.03, farHand: [12, -15] },
  costume: {
    sleeves: "#faf3e0",
    trousers: "#3a3440",
    trunk(pen, pose) {
      drawCoat(pen, pose, "#1f8a80", 2.6, 10.6);
      pen.shape("M-5.2 -25H5.2L6.4 -16H-6.4Z", "#faf3e0", 1.2);
      drawSash(pen, "#14605c");
      pen.shape(oval(2.4, -22, 1.5), PAINT.red, 0);
    },
    hat(pen) {
      pen.limb("M-6 -14L3 -8", PAINT.gold, 0.8);
      pen.shape(oval(-2, -9.6, 4.4, 3.6), "#2a2026", 0);
      pen.shape("M-8 -2Q-7 -9 1 -8.4Q7 -8 7.6 -2.6Q3 -6 -8 -2Z", "#2a2026", 0);
      drawSpectacles(pen);
    },
  },
  // A slate with the river on it, marked correct.
  holds: (pen) =>
    pen.at(4, -6, { turn: 0.12 }, () => {
      pen.shape(box(-6, -7, 13, 13, 1), PAINT.straw, 0);
      pen.dab(box(-4.4, -5.4, 9.8, 9.8), "#36444c");
      pen.line("M-2.6 -4q3 1.6 0 3.6t0.6 3.4", 1, PAINT.magic);
      pen.line("M1 0l1.2 1.8l2 -4.4", 0.9, PAINT.white);
    }),
};

export const CLERK: Character = {
  looks: { skin: "#f9d9b9", hair: "#b8763a", locks: "tousled" },
  scale: 0.96,
  bearing: { lean: 0.1, farHand: [12, -19] },
  costume: {
    sleeves: "#6a4f9c",
    trousers: "#e0d4b4",
    back: (pen, { sway }) => pen.shape(`M-5 -16L${-12 + sway} -4L-7 -6L-4 -4L0 -14Z`, "#523c7c", 0),
    trunk(pen, pose) {
      drawCoat(pen, pose, "#6a4f9c", 10, 6.4);
      pen.shape("M1 -25H5.2L6.2 -12L2 -11Z", PAINT.straw, 0);
      pen.shape("M0.6 -24.6H6L3.6 -19Z", PAINT.white, 0);
    },
    hat(pen) {
      pen.shape("M-6.6 -5L-7.6 -19H6.6L5.6 -5Z", "#453a58", 2);
      pen.shape(box(-10.6, -6.6, 20.6, 2.6, 1.3), "#453a58", 0);
      pen.shape("M-4 0Q-13 -4 -15 -14Q-6 -10 -4 0Z", PAINT.white, 0);
    },
  },
  // The parish roll, which reaches the ground again.
  holds(pen, { sway }) {
    pen.shape(
      `M0 -7H9Q11 4 ${9 + sway} 12Q9 17 15 16.6Q15 20 7 19.6Q0 19 ${1 + sway} 11Q2 2 0 -7Z`,
      PAINT.parchment,
      1,
    );
    pen.line("M3 -2.6h4.4M3.4 0.4h3M3.6 3.4h4.4M3.6 6.4h3.4M3.4 9.4h4M3.4 12.4h3", 0.6);
    pen.shape(box(-1.4, -9, 12, 3.4, 1.7), PAINT.sacking, 0);
  },
};

export const WATCHMAN: Character = {
  looks: { skin: "#8a5838", hair: "#d8d2c6", whiskers: "moustache" },
  scale: 1.06,
  bearing: { farHand: [14, -20] },
  costume: {
    sleeves: "#2f4a86",
    trousers: "#3a3440",
    trunk(pen, pose) {
      drawCoat(pen, pose, "#2f4a86", 4.6, 9.6);
      for (const y of [-15, -11.4, -7.8]) pen.dab(oval(4, y, 0.9), PAINT.gold);
      pen.shape("M-6 -26H6L10.4 -17.6Q0 -15 -11 -17.6Z", "#3f60a8", 1.6);
      pen.shape(box(-6.4, -26.4, 12.8, 3.6, 1.8), PAINT.red, 0);
    },
    hat(pen) {
      pen.shape("M-7.6 -4L-8.6 -13Q0 -15.6 8 -13L7 -4Z", "#24365f", 1.6);
      pen.shape("M-8 -5.4H7L12.4 -2.6H-8Z", "#1b2744", 0);
      pen.shape(oval(2.6, -9.4, 2), PAINT.gold, 0);
    },
  },
  holds(pen, { sway }) {
    pen.limb("M0 19V-30M0 -26H8", PAINT.darkWood, 1.4);
    pen.at(7.4, -26, { turn: sway * 0.15, scale: 1.1 }, () => drawLantern(pen, 1.6));
  },
};

const BLOSSOMS = [PAINT.white, "#f58fae", PAINT.gold];

export const SWEETHEART: Character = {
  looks: { skin: "#f6cfa4", hair: "#b5451f", locks: "long" },
  scale: 0.98,
  bearing: { farHand: [11, -17] },
  costume: {
    sleeves: "#fff4e8",
    trousers: "#f6cfa4",
    back: (pen, { sway }) =>
      pen.shape(`M-6 -15l-7 -3.4v5.4ZM-6 -15Q-10 -9 ${-17 + sway * 2} -8l3 -3Z`, PAINT.gold, 0),
    trunk(pen, pose) {
      const gown = drawCoat(pen, pose, "#ee7c9a", 4, 11.6);
      pen.within(gown, () => pen.line("M-13 -5.6Q0 -2.6 13 -5.6", 1.6, "#fff4e8"));
      drawSash(pen, PAINT.gold);
    },
    hat(pen) {
      pen.shape("M-8 -2Q-7 -9 1 -8.4Q8 -8 8 -1.4Q5 -3 4 -5.4Q-1 -2 -8 -2Z", "#b5451f", 0.8);
      [-7.4, -3.8, 0, 3.8, 7].forEach((x, at) =>
        pen.shape(puff(x, -8.4 + x * x * 0.05, 2.3, 2.3, 5), BLOSSOMS[at % BLOSSOMS.length]!, 0),
      );
    },
  },
  // A letter, still sealed.
  holds: (pen) =>
    pen.at(3.6, -4, { turn: -0.25 }, () => {
      pen.shape(box(-4.6, -3.4, 10.4, 7), PAINT.white, 0);
      pen.line("M-4.4 -3.2L0.6 0.6L5.6 -3.2", 0.5);
      pen.dab(oval(0.6, 0.4, 1.5), PAINT.red);
    }),
};
