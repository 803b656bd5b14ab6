// The animals of the Heartlands.
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { oval, puff } from "#stage/sprites/svg-paths";
import { type Beast, CREAM, drawEye } from "./frame";

export const deer: Beast = {
  coat: "#c9853f",
  trunk: "M-11 -5Q-11 -10 -4 -9.4Q2 -8.4 7 -10Q12 -8 10 -2Q8 2 0 1Q-10 2 -11 -5Z",
  markings(pen) {
    pen.dab(oval(1, 2, 8, 2.6), CREAM);
    pen.dab([-7, -3.6, 0, 3.4].map((x, at) => oval(x, -6.6 + (at % 2) * 1.8, 0.8)).join(""), CREAM);
  },
  legs: { length: 11, width: 1.6, apart: 7, colour: "#b06f33" },
  neck: [7, -5],
  stoop: 1.65,
  spring: [0.5, 7],
  tall: true,
  head(pen, coat, alarmed) {
    pen.limb("M3.6 -13Q1 -17 2 -22M2 -17L-2 -20M5 -13Q6 -18 9 -21M6 -17L5.4 -21", "#efe0c4", 0.9);
    pen.shape("M2.4 -11Q-2 -11 -3 -15Q2 -15.4 3.6 -12.6Z", coat, 0.6);
    pen.shape("M-3 -1Q0 -6 1 -11Q3 -15.4 7 -13L12 -10Q12 -7.4 6.4 -7.4Q5 -2 3 2.6Z", coat, 1.2);
    pen.dab(oval(11.4, -9.6, 1.1), INK);
    drawEye(pen, 6, -11, alarmed);
  },
  tail: (pen, _coat, lift) =>
    pen.at(-10, -7, { turn: lift * 1.3 }, () => pen.shape("M1 -1Q-4 -2 -4.6 3Q0 3 1 -1Z", CREAM, 0)),
};

export const hare: Beast = {
  coat: "#c2a582",
  trunk: "M-7 -2Q-8 -9 -1 -8.6Q5 -8 6 -3Q6 1.4 0 1.4Q-6 2 -7 -2Z",
  markings(pen) {
    pen.dab(oval(3, 1.4, 4, 2.6), CREAM);
    pen.line("M-4 -5Q0 -4 -1 0.6", 0.6);
  },
  legs: { length: 2.6, width: 1.8, apart: 3.8, colour: "#dcc7a8" },
  neck: [4, -5],
  stoop: 0.75,
  spring: [3.6, 7],
  head(pen, coat, alarmed) {
    for (const turn of alarmed ? [-1.05, -1.35] : [0.05, -0.4]) {
      pen.at(1, -4, { turn }, () => {
        pen.shape("M-1 0Q-3 -7 0 -11Q3 -7 1 0Z", coat, 0);
        pen.line("M0 -2.4V-7.6", 1, "#e89a94");
      });
    }
    pen.shape("M-2 -2Q-1 -6 3 -5Q7 -3.6 7 -0.6Q5 2 1 1.6Q-2 1 -2 -2Z", coat, 1);
    pen.dab(oval(6.6, -1, 0.8), "#b0525a");
    drawEye(pen, 3.2, -2.4, alarmed);
  },
  tail: (pen, _coat, lift) => pen.shape(puff(-7.6, -3 - lift * 2, 2.6, 2.6, 5), PAINT.white, 0),
};

export const fox: Beast = {
  coat: "#e8702a",
  trunk: "M-8.6 -3Q-8.6 -7.6 -3 -7H4Q9 -7.6 8.6 -2Q7 1.6 1 0.6Q-8 1.6 -8.6 -3Z",
  markings: (pen) => pen.dab(oval(7.6, -0.6, 3.6, 3.6), CREAM),
  legs: { length: 6, width: 1.6, apart: 5.6, colour: "#4b3028" },
  neck: [6, -4],
  stoop: 0.95,
  spring: [0.5, 4],
  head(pen, coat, alarmed) {
    const face = "M-1.6 -2Q-1.6 -7.4 3.6 -7Q6 -6 7 -4L11 -2.6Q9 0.8 3 1.4Q-1 1 -1.6 -2Z";
    for (const x of [3.4, 0])
      pen.shape(`M${x - 1.4} -5.6l${alarmed ? -2 : 0.6} -5.6L${x + 2.6} -6Z`, "#8a3f1e", 0);
    pen.shape(face, coat, 1);
    pen.within(face, () => pen.dab("M-1 -1Q4 -3 10 -1.6L4 1Z", CREAM));
    pen.dab(oval(10.6, -2.6, 1), INK);
    drawEye(pen, 4.6, -4, alarmed);
  },
  tail(pen, coat, lift) {
    const brush = "M1 0Q-5 -6 -10 -3Q-13 -1.6 -15 -2Q-12 4.6 -6 3.6Q-2 3 1 0Z";
    pen.at(-8, -4.6, { turn: lift * 0.6 - 0.4 }, () => {
      pen.shape(brush, coat, 1.4);
      pen.within(brush, () => pen.dab("M-10 -4l1 3l-1.6 1l1 3.6L-15 2V-3Z", CREAM));
    });
  },
};

export const boar: Beast = {
  coat: "#7a5f52",
  trunk:
    "M-11 -4Q-11 -10 -6 -11l1 -2.4l2 1.4l1.6 -3l2 1.8l2 -2.8l1.6 2.4l2.4 -1.4L7 -12Q12 -8 10 -1Q6 3 -2 2Q-10 2.4 -11 -4Z",
  markings: (pen) =>
    pen.line("M-6 -8l-1 3M-2 -9l-1 3.4M2 -10l-1 3.4M-4 -3l-1 2M1 -3.6l-1 2.4", 0.7, "#3f2f2c"),
  legs: { length: 5, width: 2.5, apart: 6.4, colour: "#54403a" },
  neck: [7, -5],
  stoop: 0.5,
  spring: [0.4, 2.6],
  head(pen, coat, alarmed) {
    pen.shape("M-2 -5Q3 -7 7 -2L11.6 0V4Q4 7 -1 4.6Q-3.6 0 -2 -5Z", coat, 1.6);
    pen.shape("M-1 -3.6L-1.4 -9.4L3 -5Z", "#54403a", 0);
    pen.shape(oval(11.6, 2, 1.3, 2.3), "#d99a90", 0);
    pen.shape("M6 4.4Q10 4 9.4 -1.6Q8 2 5.6 2.4Z", PAINT.white, 0);
    drawEye(pen, 4.2, -1.4, alarmed);
  },
  tail: (pen, coat, lift) =>
    pen.at(-10.6, -6, { turn: lift * 1.6 }, () => pen.limb("M0 0Q-3 0 -3 4.6", coat, 0.8)),
};
