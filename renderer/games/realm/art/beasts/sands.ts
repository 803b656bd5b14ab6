// The animals of the Golden Expanse.
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Beast, CREAM, drawEye } from "./frame";

const SABLE = "#3d2e2c";

export const oryx: Beast = {
  coat: "#faf5ea",
  trunk: "M-11 -5Q-11 -11 -4 -10Q2 -10 6 -12Q12 -9 10 -2Q8 2.6 0 1.6Q-10 2.6 -11 -5Z",
  markings: (pen) => pen.line("M-9 0Q0 -2.4 9 0", 2, SABLE),
  legs: { length: 11, width: 1.7, apart: 7, colour: "#5a4540" },
  neck: [7, -6],
  stoop: 1.5,
  spring: [0.5, 5],
  tall: true,
  head(pen, coat, alarmed) {
    const head = "M-3 -2Q0 -5 1 -9Q3 -13 7 -11L12 -5.6Q11 -3 6.4 -5Q5 0 3 3.6Z";
    pen.limb("M4 -11Q0 -19 -8 -25M5.6 -11Q3 -20 -4 -27", SABLE, 0.6);
    pen.shape("M2.4 -9Q-1 -8 -3.4 -11Q1 -12 3 -10.6Z", coat, 0);
    pen.shape(head, coat, 1.2);
    pen.within(head, () => pen.dab("M7 -12L11 -7.4L9 -6.4ZM4 -8L6 -4L7.6 -5Z", SABLE));
    drawEye(pen, 5.4, -8.8, alarmed);
  },
  tail: (pen, _coat, lift) =>
    pen.at(-10.6, -7, { turn: lift * 1.2 }, () => pen.shape("M0 0Q-5 4 -3 11Q0 7 0 0Z", SABLE, 0)),
};

export const fennec: Beast = {
  coat: "#fbe6bc",
  trunk: "M-6.4 -2.6Q-6.4 -6.4 -2 -6H3Q7 -6 6.4 -1.6Q5 1.4 1 0.6Q-6 1.4 -6.4 -2.6Z",
  markings: (pen) => pen.dab(oval(-1, -6, 6, 2.2), "#e0a860"),
  legs: { length: 4.4, width: 1.3, apart: 4, colour: "#f2d6a4" },
  neck: [4.6, -4],
  stoop: 0.7,
  spring: [0.6, 4],
  head(pen, coat, alarmed) {
    for (const turn of alarmed ? [-0.5, -1.2] : [0.4, -0.6]) {
      pen.at(2, -4, { turn }, () => {
        pen.shape("M-2 0Q-5.6 -7 0 -13Q5.6 -7 2 0Z", coat, 0);
        pen.dab("M0 -1.6Q-3 -6.4 0 -10.4Q3 -6.4 0 -1.6Z", "#e8968a");
      });
    }
    pen.shape("M-1.6 -2Q-1.4 -6 2.6 -5.6Q5 -5 5.6 -3L8.4 -1.6Q6 1.4 2 1.4Q-1 1 -1.6 -2Z", coat, 0.8);
    pen.dab(oval(8, -1.6, 0.8), INK);
    drawEye(pen, 3.6, -2.8, alarmed);
  },
  tail(pen, coat, lift) {
    const brush = "M1 0Q-4 -4 -11 0Q-5 5 1 0Z";
    pen.at(-6, -3.6, { turn: lift * 0.7 - 0.4 }, () => {
      pen.shape(brush, coat, 1);
      pen.within(brush, () => pen.dab(oval(-11, 0, 3.4), SABLE));
    });
  },
};

const HIDE = "#a9ad72";

export const tortoise: Beast = {
  coat: "#8a5f30",
  trunk: "M-11.6 0.6L-10 -2Q-9 -13 0 -13T10 -2L11.6 0.6Q0 2.6 -11.6 0.6Z",
  markings(pen) {
    for (const plate of [
      "M-3 -10H3L4.6 -6L2.6 -3H-2.6L-4.6 -6Z",
      "M-9 -3L-7.6 -8L-6 -6L-4.6 -3Z",
      "M9 -3L7.6 -8L6 -6L4.6 -3Z",
    ])
      pen.shape(plate, PAINT.straw, 0);
    pen.line("M-11 -1.4Q0 0 11 -1.4", 0.7, CREAM);
  },
  legs: { length: 3.6, width: 3, apart: 6, colour: HIDE },
  neck: [9.6, -2],
  stoop: 0.6,
  spring: [0, 0.6],
  head: (pen, _coat, alarmed) =>
    pen.at(alarmed ? -2.6 : 0, alarmed ? 1 : 0, {}, () => {
      pen.shape("M0 -2Q2 -3 3 -5Q8 -7 8.6 -2.6Q7 -0.4 4.6 -0.6L0 2Z", HIDE, 0.8);
      drawEye(pen, 5.8, -3.8, alarmed);
    }),
  tail: (pen) => pen.shape("M-10 -1.6L-14.6 1.6L-9 1Z", HIDE, 0),
};
