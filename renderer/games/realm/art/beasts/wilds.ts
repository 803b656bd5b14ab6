// The animals of the Verdant Wilds.
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Beast, CREAM, drawEye } from "./frame";

export const tapir: Beast = {
  coat: "#45404f",
  trunk: "M-13 -5Q-13 -15 -3 -14Q6 -13 10 -10Q13 -5 10 0Q5 3 -3 2.4Q-12 2.4 -13 -5Z",
  markings: (pen) => pen.dab("M-14 -7Q-8 -6 -6 3H2Q0 -6 3 -15H-14Z", "#f1efe8"),
  legs: { length: 6, width: 3, apart: 7.4, colour: "#45404f" },
  neck: [8, -6],
  stoop: 0.5,
  spring: [0.3, 2.4],
  head(pen, coat, alarmed) {
    pen.shape("M-2 -5Q4 -7 9 -2Q14 0 13.6 6Q11.6 7 11 3.6Q6 6 0 5Z", coat, 1.4);
    pen.shape(oval(0.6, -6, 1.8, 2.6), coat, 0);
    pen.line("M-0.6 -7.4q1.2 -1.4 2.4 0", 0.9, PAINT.white);
    pen.dab(oval(5.4, -1, 1.3), "#a9a4b4");
    drawEye(pen, 5.4, -1, alarmed);
  },
  tail: (pen, coat, lift) => pen.at(-12.6, -6, { turn: lift }, () => pen.limb("M0 0l-1.6 1.6", coat, 1.4)),
};

const PLUMES = [0, 1, 2, 3, 4, 5];

export const peafowl: Beast = {
  coat: "#2568c8",
  trunk: "M-7 -4Q-4 -9 2 -8Q7 -8 6 -3Q4 2 -1 1Q-5 0 -7 -4Z",
  markings: (pen) => pen.shape("M-7 -5Q-2 -8 2 -5Q0 0 -7 -2Z", "#d9a560", 0),
  legs: { length: 6, width: 0.8, apart: 0.5, colour: "#c9b48c", pairs: [1] },
  neck: [4, -5],
  stoop: 1.7,
  spring: [0.3, 7],
  tall: true,
  wing: ["#c9783c", 12],
  head(pen, coat, alarmed) {
    pen.line("M1.6 -11l-2 -3.4M2 -11v-4M2.4 -11l2 -3.4", 0.6);
    pen.dab(oval(-0.4, -14.6, 1) + oval(2, -15.4, 1) + oval(4.4, -14.6, 1), "#37c4c0");
    pen.shape("M4 -10.4L7.6 -8.8L4 -8Z", PAINT.straw, 0);
    pen.shape("M-2.6 0Q0.6 -4 0 -9Q0 -12 2.4 -11.8Q5.4 -11 4 -7.6Q3 -4 2.4 2Z", coat, 0.8);
    drawEye(pen, 2.6, -9.6, alarmed);
  },
  // The train is spread while it is at ease, and closed for flight.
  tail(pen, _coat, lift) {
    for (const plume of PLUMES) {
      pen.at(-3, -4, { turn: lift === 1 ? plume * 0.06 : plume * 0.36 - 0.15 + lift * 0.3 }, () => {
        pen.shape("M0 0L-15 -3.8Q-20 -3.4 -20 0T-15 3.8Z", "#2fa878", 0);
        pen.dab(oval(-16, 0, 2.5, 2.1), PAINT.gold);
        pen.dab(oval(-15.8, 0, 1.3), "#1c3f9c");
      });
    }
  },
};

export const monkey: Beast = {
  coat: "#e39a34",
  trunk: "M-7 -3Q-8 -8 -3 -8.4L4 -10Q8 -8 7 -3Q4 0 0 0Q-6 1 -7 -3Z",
  markings: (pen) => pen.dab(oval(3, 0, 5, 2.4), CREAM),
  legs: { length: 7, width: 1.6, apart: 4.8, colour: "#a8622a" },
  neck: [5, -7],
  stoop: 0.7,
  spring: [1.4, 7],
  tall: true,
  head(pen, coat, alarmed) {
    pen.shape(oval(2, -3, 5.2, 5), coat, 1);
    pen.shape(oval(-2.8, -2.6, 1.8), "#f6d2b4", 0);
    pen.dab(oval(2, -4, 2.1) + oval(5, -4, 1.8) + oval(4, -1, 3, 2.2), "#fbe3c8");
    for (const x of [2.2, 5]) drawEye(pen, x, -3.8, alarmed);
    pen.line("M3 -0.4h2.2", 0.6, INK);
  },
  tail: (pen, coat, lift) =>
    pen.at(-6, -6, { turn: -lift * 0.6 }, () =>
      pen.limb("M0 0C-8 -2 -1 -11 -5 -15C-9 -18 -13 -12 -8.6 -11", coat, 1.4),
    ),
};
