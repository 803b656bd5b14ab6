// The animals of the Azure Expanse.
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Beast, CREAM, drawEye } from "./frame";

export const heron: Beast = {
  coat: "#eef1f4",
  trunk: "M-10 0Q-6 -9 2 -9Q7 -8 6 -3Q2 2 -10 0Z",
  markings: (pen) => pen.shape("M-11 0Q-6 -10 2 -8Q3 -1 -11 0Z", "#8c9cb4", 1),
  legs: { length: 14, width: 0.7, apart: 0.5, colour: "#c9a04a", pairs: [1] },
  neck: [4, -6],
  stoop: 1.5,
  spring: [0.3, 6],
  tall: true,
  wing: ["#8c9cb4", 19],
  head(pen, coat, alarmed) {
    pen.limb("M0 0C7 -4 -3 -9 2 -14", coat, 2.2);
    pen.shape("M5 -15.8L14 -13.6L5 -13Z", PAINT.gold, 0);
    pen.shape(oval(3.2, -14.6, 3, 2.2), coat, 0);
    pen.line("M3 -16.2Q-1 -17 -4.6 -14", 1.1, INK);
    drawEye(pen, 4, -14.6, alarmed);
  },
  tail: (pen, _coat, lift) =>
    pen.at(-8, -1, { turn: lift * 0.4 }, () => pen.shape("M1 -2L-5 2.4L2 1Z", "#4c586e", 0)),
};

/** It faces the viewer, and goes sideways. Its claws are its tail: up when it is alarmed. */
export const crab: Beast = {
  coat: "#e8553a",
  trunk: "M-8.6 -4Q-7 -9 0 -9T8.6 -4Q6 1.4 0 1.4T-8.6 -4Z",
  markings(pen) {
    pen.dab(oval(0, 1.4, 6, 2.4), "#fbd2a8");
    pen.dab(oval(-3.6, -5.6, 0.8) + oval(0, -6.6, 0.8) + oval(3.6, -5.6, 0.8), "#fbd2a8");
  },
  legs: { length: 3.6, width: 1.1, apart: 6, colour: "#d9482f", pairs: [-1, -0.6, 0.6, 1], splay: 5 },
  neck: [0, -8],
  stoop: 0.1,
  spring: [0.4, 1],
  head(pen, coat, alarmed) {
    for (const x of [-2.2, 2.2]) {
      pen.limb(`M${x} 0v-3`, coat, 0.7);
      pen.shape(oval(x, -3.6, 1.5), PAINT.white, 0);
      drawEye(pen, x + 0.2, -3.6, alarmed);
    }
  },
  tail(pen, coat, lift) {
    for (const side of [-1, 1]) {
      pen.at(
        side * 6,
        -6,
        { flip: side < 0, turn: side * (0.35 - lift * 0.6), scale: 1 + side * 0.18 },
        () => {
          pen.limb("M0 0L4 -3", coat, 1.5);
          pen.shape("M4 -2Q-1 -6 3 -11L4.6 -6.4L7.4 -10.4Q10 -4 4 -2Z", coat, 1);
        },
      );
    }
  },
};

export const otter: Beast = {
  coat: "#8a5c3c",
  trunk: "M-10 -2Q-9 -9.6 -3 -9Q2 -8 5 -6.4L10 -6Q11 0 6 1Q0 -1 -4 0.6Q-9 2 -10 -2Z",
  markings: (pen) => pen.dab(oval(8, 0, 5, 2.6), "#ecd9b8"),
  legs: { length: 3, width: 2, apart: 6.4, colour: "#5f3f2c" },
  neck: [8, -3],
  stoop: 0.8,
  spring: [1.8, 4],
  head(pen, coat, alarmed) {
    const head = "M-2.6 -1Q-2 -9 3 -9Q8 -9 9 -5.6Q8 -3 4.6 -3Q3.4 0 2 2.6Z";
    pen.shape(oval(0.6, -8.4, 1.3), coat, 0);
    pen.shape(head, coat, 1);
    pen.within(head, () => pen.dab("M10 -5.6Q2 -6.4 1 3H6Z", CREAM));
    pen.dab(oval(8.4, -6.2, 1), INK);
    pen.line("M6.4 -4.6l3.6 2M6 -4.4l1.6 3", 0.4);
    drawEye(pen, 4.6, -6.8, alarmed);
  },
  tail: (pen, coat, lift) =>
    pen.at(-8.6, -3, { turn: lift * 0.5 }, () => pen.shape("M1 -3Q-5 1 -13 1.6Q-6 6.4 1 2.6Z", coat, 1)),
};
