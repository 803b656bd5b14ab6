// The forgotten who lived out of doors.
import { PAINT } from "#stage/sprites/palette";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { type Beast, drawBeast } from "../beasts/frame";
import { drawBrimmedHat, drawCoat, drawSash } from "../wayfarers/clothes";
import type { Character } from "./character";

export const FERRYMAN: Character = {
  looks: { skin: "#dca877", hair: "#4a3a30", whiskers: "beard" },
  scale: 1.06,
  bearing: { farHand: [14, -21] },
  costume: {
    sleeves: "#f4f0e4",
    trousers: "#3f5f7c",
    trunk(pen, pose) {
      const jersey = drawCoat(pen, pose, "#f4f0e4", 10, 8);
      pen.within(jersey, () => pen.line("M-9 -20.6H9M-9 -16.6H9M-9 -12.6H9", 1.9, "#2f74b8"));
      pen.shape(oval(5, -9.6, 2.8, 3.2), PAINT.leather, 0.8);
      pen.dab(oval(5, -9.4, 1.1), PAINT.gold);
    },
    hat(pen) {
      pen.shape("M-14 4Q-10 -3 -8 -5Q-7 -12 0 -12T7.6 -6L12 -4.6Q9 -2 2 -3.6Q-6 -3 -8 4Z", "#f2c230", 1.6);
      pen.line("M-8 -5Q0 -7.6 7.6 -6", 0.6);
    },
  },
  holds(pen) {
    pen.limb("M0 20V-16", PAINT.wood, 1.6);
    pen.shape("M0 -12Q-4.6 -18 -3.6 -34H3.6Q4.6 -18 0 -12Z", "#d9a868", 1.4);
    pen.line("M-3.4 -28h6.8", 2, "#2f74b8");
  },
};

export const SOLDIER: Character = {
  looks: { skin: "#ebbd8c", hair: "#e0b458" },
  scale: 1,
  bearing: { farHand: [14, -19] },
  costume: {
    sleeves: "#a9b2c0",
    trousers: "#5d5448",
    back: (pen) => pen.shape(oval(-9, -19, 6.4, 8.4), "#8c2a2a", 2),
    trunk(pen, pose) {
      const tabard = drawCoat(pen, pose, "#c4402f", 7);
      pen.within(tabard, () => pen.line("M-8 -7L1 -13L9 -7", 2.4, PAINT.parchment));
      drawSash(pen, PAINT.darkWood);
    },
    hat(pen) {
      pen.shape("M-7.4 -5Q-7.4 -13.4 0 -13.4T7.4 -5Z", PAINT.steel, 2);
      pen.shape("M-13 -1.6L-7.4 -6.4H7.4L13 -2.6Q0 -5 -13 -1.6Z", "#b4bfce", 0);
    },
  },
  // His spear has a pennon for each brother, and poppies from the field.
  holds(pen, { sway }) {
    pen.limb("M0 18V-30", PAINT.wood, 1.2);
    pen.shape("M0 -39L2.4 -31L0 -28.6L-2.4 -31Z", PAINT.steel, 0);
    for (const y of [-27.6, -22, -16.4])
      pen.shape(
        `M0.6 ${y}Q6 ${y - 1 + sway} 12 ${y + 3 - sway * 2}Q6 ${y + 3} 0.6 ${y + 4.4}Z`,
        PAINT.parchment,
        0,
      );
    for (const x of [-1.6, 2.6]) {
      pen.shape(puff(x, -6 - x * 0.6, 2.6, 2.6, 4), "#ee3a2c", 0);
      pen.dab(oval(x, -6 - x * 0.6, 0.7), PAINT.hollow);
    }
  },
};

const [FLEECE, MUZZLE] = ["#fdf8ec", "#57484c"];

const LAMB: Beast = {
  coat: FLEECE,
  trunk: puff(0, -3.6, 8, 5.6, 8),
  markings: (pen) => pen.line("M-4 -4q1.4 1.6 2.6 0M0 -1.6q1.4 1.6 2.6 0", 0.5),
  legs: { length: 5, width: 1.3, apart: 4, colour: MUZZLE },
  neck: [6, -6],
  stoop: 0.9,
  spring: [1.6, 1.6],
  head(pen) {
    pen.shape(oval(2.6, -1, 3.8, 3), MUZZLE, 0);
    pen.shape(oval(-1.4, -0.6, 2.2, 1.1), MUZZLE, 0);
    pen.shape(puff(1, -3.8, 2.8, 1.9, 5), FLEECE, 0);
    pen.dab(oval(3.6, -1.2, 0.7), PAINT.white);
  },
  tail: (pen, coat, lift) => pen.shape(oval(-8.4, -4 - lift * 4, 1.8), coat, 0),
};

export const SHEPHERD: Character = {
  looks: { skin: "#b57d4f", hair: "#33241f", locks: "curls" },
  scale: 0.98,
  bearing: { farHand: [13, -20] },
  aside: 7,
  costume: {
    sleeves: "#6f9a4a",
    trousers: "#6a4a33",
    trunk(pen, pose) {
      drawCoat(pen, pose, "#6f9a4a", 7);
      drawSash(pen, PAINT.straw);
      pen.shape(puff(-2.6, -21, 8.6, 6, 8), "#ecdfc4", 1.4);
    },
    hat: (pen) => pen.shape("M-10 -3Q-11 -12 0 -11Q11 -11 9.6 -4.6Q0 -6.6 -10 -3Z", "#b5562f", 1.6),
  },
  holds: (pen) => pen.limb("M0 19V-24C0 -34 10 -34 10 -27Q10 -24 7 -23", "#d9b878", 1.5),
  companion: (pen, walking, phase) =>
    pen.at(-18, 1, {}, () => drawBeast(pen, LAMB, walking ? "walk" : "stand", phase)),
};

export const CARTER: Character = {
  looks: { skin: "#f0c0a0", hair: "#f4f1ea", locks: "tousled", whiskers: "beard" },
  scale: 0.96,
  bearing: { lean: 0.17, farHand: [13, -19] },
  costume: {
    sleeves: "#c98a3a",
    trousers: "#5d5448",
    // A spare wheel, for a road that was not there.
    back: (pen) =>
      pen.at(-11, -21, {}, () => {
        pen.limb("M-10 0H10M0 -10V10M-7 -7L7 7M7 -7L-7 7", PAINT.straw, 0.9);
        pen.limb(oval(0, 0, 10.6), PAINT.wood, 2);
      }),
    trunk(pen, pose) {
      drawCoat(pen, pose, "#c98a3a", 6.6, 8.6);
      pen.shape(box(1, -13.6, 4.4, 4), "#7c9a5a", 0);
    },
    hat(pen) {
      drawBrimmedHat(pen, "#6b5a48", PAINT.straw, 14);
      pen.limb("M5.6 4.6L11 6", PAINT.darkWood, 0.6);
      pen.shape(box(10, 2.6, 3.2, 4, 1), PAINT.darkWood, 0);
    },
  },
  holds(pen) {
    pen.limb("M2 16V1Q2 -3 -2 -2", PAINT.darkWood, 1.5);
  },
};
