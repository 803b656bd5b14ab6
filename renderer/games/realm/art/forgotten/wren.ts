// Wren, who was seven, and her pony.
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Beast, drawBeast } from "../beasts/frame";
import { drawCoat, drawSash } from "../wayfarers/clothes";
import type { Character } from "./character";

const [MANE, HAIR] = ["#fff3d6", "#7a4524"];
/** The blue of the little line on the Great Map. */
const RIVER = "#4aa4ec";

const PONY: Beast = {
  coat: "#d99a54",
  trunk: "M-12 -6Q-12 -14 -5 -13Q0 -11.6 6 -13Q13 -11 12 -3Q10 4 0 3.6Q-11 4 -12 -6Z",
  markings(pen) {
    pen.dab(oval(-8.6, -7, 1.1) + oval(-6.6, -3.4, 1.3) + oval(-9.6, -2.6, 0.9), MANE, 0.8);
    pen.line("M1 -6V4", 1.6, PAINT.leather);
    pen.shape("M-4.6 -14H6V-6Q0.6 -3.4 -4.6 -6Z", RIVER, 0);
    // The small saddle.
    pen.shape("M-3.6 -14H5Q4.6 -7.6 0.8 -7.6T-3.6 -14Z", PAINT.red, 0.8);
    pen.dab(oval(0.8, -9.6, 0.8), PAINT.gold);
  },
  legs: { length: 8, width: 2.9, apart: 7, colour: "#e8b878" },
  neck: [8, -8],
  stoop: 1.2,
  spring: [1, 1],
  head(pen, coat) {
    const head = "M-4 -1Q-2 -8 1 -12Q6 -16 10 -11L14.6 -5Q15 -0.6 10.6 -1Q7 -2 6 -3.6Q5 1 3 5Z";
    pen.shape("M2.6 -12L3 -18.6L6.6 -13Z", coat, 0);
    pen.shape(head, coat, 1.4);
    pen.within(head, () => {
      pen.dab(oval(14, -2.6, 3.8), MANE);
      pen.line("M12 -8.4L9 -1.6", 1, PAINT.red);
    });
    pen.shape("M10.6 -10Q8 -17 1 -14Q-6 -10 -7 0L-4 -2L-3.4 1.6L-0.6 -4L0.6 -2L3 -10.6L6 -12Z", MANE, 0.8);
    pen.dab(oval(7.4, -8, 1.1, 1.3) + oval(13.2, -3.6, 0.5), INK);
    pen.dab(oval(7.1, -8.5, 0.4), PAINT.white);
  },
  tail: (pen, _coat, lift) =>
    pen.at(-11, -10, { turn: lift }, () => pen.shape("M1 -1Q-7 -3 -6.6 6Q-6 11 -8 14Q0 13 -1 3Z", MANE, 1)),
};

export const WREN: Character = {
  looks: { skin: "#f9d9b9", hair: HAIR, locks: "braid" },
  scale: 0.76,
  bearing: { farHand: [11, -17] },
  aside: 19,
  costume: {
    sleeves: "#fff8ea",
    trousers: "#fff8ea",
    trunk(pen, pose) {
      const frock = drawCoat(pen, pose, "#ffd84e", 7, 10.6);
      pen.within(frock, () => pen.line("M-12 -9.6q2 -2 4 0t4 0t4 0t4 0t4 0t4 0", 1.2, RIVER));
      drawSash(pen, RIVER);
    },
    hat(pen) {
      pen.shape("M-8.4 -1Q-8 -9 1 -8.6Q8.4 -8 8 -2L5.6 -4L3.6 -2.6L1.4 -4.4Q-3 -2 -8.4 -1Z", HAIR, 0.8);
      pen.shape("M-10.4 15l-4 -1.6v4.6ZM-10.4 15l3.6 -1v4.4Z", RIVER, 0);
      // Her coronet has slipped.
      pen.at(-2, -8, { turn: -0.28 }, () =>
        pen.shape("M-4.6 0L-5.6 -6L-2.4 -3.4L0 -7L2.4 -3.4L5.6 -6L4.6 0Z", PAINT.gold, 0.8),
      );
    },
  },
  // The penny that the ferryman would not take.
  holds: (pen) => pen.shape(oval(1.6, -2.6, 2.3), "#e8a05c", 0),
  companion: (pen, walking, phase) =>
    pen.at(-31, -2, {}, () => drawBeast(pen, PONY, walking ? "walk" : "stand", phase)),
};
