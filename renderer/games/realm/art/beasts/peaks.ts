// The animals of the Crimson Peaks.
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Beast, CREAM, drawEye } from "./frame";

export const ibex: Beast = {
  coat: "#b9a78c",
  trunk: "M-11 -5Q-11 -11 -4 -10Q2 -10 7 -12Q12 -8 10 -1Q8 3 0 2Q-10 3 -11 -5Z",
  markings(pen) {
    pen.dab(oval(0, 2.6, 9, 2.6), CREAM);
    pen.line("M-8 -1Q0 -2 8 -1", 1.2, "#5c483a");
  },
  legs: { length: 9, width: 2, apart: 7, colour: "#6b5646" },
  neck: [7, -6],
  stoop: 1.35,
  spring: [0.5, 8],
  tall: true,
  head(pen, coat, alarmed) {
    pen.shape("M6 -10Q5 -22 -5 -21Q-13 -19 -13 -10Q-10 -17 -4 -17Q2 -16 2.4 -9Z", "#efe0c4", 1);
    pen.line("M2.4 -13l2.6 -1M0.6 -16l2 -2M-3 -17l0.4 -3.4M-7 -16.6l-1.4 -2.6", 0.6);
    pen.shape("M7 -4L7.4 2L10 -4Z", "#5c483a", 0);
    pen.shape("M-3 -2Q0 -5 1 -8Q3 -12 7 -10L12 -6Q11.6 -3 6.4 -4Q5 0 3 3.6Z", coat, 1.2);
    pen.shape("M2.4 -8Q-1 -7 -3 -10Q1 -11 3 -9.6Z", coat, 0);
    pen.dab(oval(11.4, -5.8, 1), INK);
    drawEye(pen, 6, -7.6, alarmed);
  },
  tail: (pen, _coat, lift) =>
    pen.at(-10, -8, { turn: lift }, () => pen.shape("M1 -1L-4.4 -2L0 2Z", "#5c483a", 0)),
};

export const marmot: Beast = {
  coat: "#d9a656",
  trunk: "M-7 -1Q-9 -9 -2 -12Q4 -15 6 -8Q8 1.6 0 1.6Q-6 2 -7 -1Z",
  markings(pen) {
    pen.dab(oval(5, -3, 3.4, 6), CREAM);
    pen.dab(oval(-6, -9, 4, 5), "#9a6c3c");
  },
  legs: { length: 2, width: 2, apart: 3.6, colour: "#6b4a2e" },
  neck: [2.6, -9],
  stoop: 1.1,
  spring: [0.8, 3],
  head(pen, coat, alarmed) {
    pen.shape(oval(-1.4, -7, 1.6), "#9a6c3c", 0);
    pen.shape("M-3 -1Q-4 -7.6 2 -7.4Q7.4 -6.6 7.6 -3Q6 1.6 1 1.4Z", coat, 1);
    pen.shape("M4.6 -0.6h1.8v2.4h-1.8Z", PAINT.white, 0);
    pen.dab(oval(7, -3.6, 1), INK);
    drawEye(pen, 3, -4.4, alarmed);
    pen.limb("M1 4l3.6 1", "#6b4a2e", 1.3);
  },
  tail: (pen, _coat, lift) =>
    pen.at(-6, -1, { turn: lift * 0.9 }, () => pen.shape("M0 -1.6Q-6 -3 -8 0Q-5 3 0 1Z", "#6b4a2e", 0)),
};

export const lynx: Beast = {
  coat: "#dcc49c",
  trunk: "M-10 -4Q-10 -10 -4 -9Q2 -7.4 6 -8.4Q10 -7 9 -2Q7 1.6 1 0.6Q-9 1.6 -10 -4Z",
  markings(pen) {
    pen.dab(oval(2, 1.4, 8, 2), CREAM);
    pen.dab([-7.4, -5, -2.4, 0, 2.6].map((x, at) => oval(x, -6 + (at % 2) * 2.6, 0.8)).join(""), "#6b4a36");
  },
  legs: { length: 8, width: 2.6, apart: 6.2, colour: "#cdb085" },
  neck: [7, -5],
  stoop: 1,
  spring: [0.4, 6],
  tall: true,
  head(pen, coat, alarmed) {
    for (const x of [5, 0]) {
      pen.limb(`M${x} -10v-3.4`, INK, 0.3);
      pen.shape(`M${x - 2.2} -5.6L${x} -11L${x + 2.4} -6Z`, coat, 0);
    }
    pen.shape("M-2.6 -3L-4 3.4L0 1.6L3 3L6 1.6L9 3.4L7.6 -3Z", CREAM, 0);
    pen.shape(oval(2.6, -2.8, 5, 4.2), coat, 1);
    pen.dab(oval(4, -0.6, 2.2, 1.4), CREAM);
    pen.dab(oval(4, -1.4, 0.8, 0.6), "#8a4a44");
    for (const x of [1.6, 5.8]) drawEye(pen, x, -3.6, alarmed);
  },
  tail: (pen, coat, lift) =>
    pen.at(-9, -7, { turn: lift }, () => {
      pen.limb("M0 0L-3.6 -1", coat, 2.2);
      pen.dab(oval(-3.8, -1, 1.4), INK);
    }),
};
