// The animals of the Obsidian Domain. Each has something bright about it, to show on dark ground.
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Beast, CREAM, drawEye } from "./frame";

const SOOT = "#3a2630";

export const salamander: Beast = {
  coat: "#ff9a26",
  trunk: "M-9 -2Q-8 -6 0 -5.6Q8 -6 9 -2Q8 1.4 0 1.2Q-8 1.4 -9 -2Z",
  markings: (pen) =>
    pen.dab(oval(-5.4, -4, 2, 1.8) + oval(-0.4, -2.4, 1.6) + oval(4.4, -4.4, 2.2, 1.8), SOOT),
  legs: { length: 2.6, width: 1.5, apart: 5.4, colour: "#f2781f", splay: 2.4 },
  neck: [7.4, -2.6],
  stoop: 0.3,
  spring: [0, 1],
  head(pen, coat, alarmed) {
    pen.shape("M-1 -2.6Q3 -6 7 -4Q10 -2.6 9 -0.4Q4 2.6 -1 2.4Z", coat, 0.8);
    pen.shape(oval(4, -4.2, 1.7), PAINT.gold, 0);
    pen.line("M4.6 -0.4Q7 0 8.8 -1", 0.5);
    drawEye(pen, 4.2, -4.2, alarmed);
  },
  tail(pen, coat, lift) {
    const tail = `M1 -2.4Q-8 0 -12 ${-5 - lift * 4}Q-15 ${-9 - lift * 2} -16 -5Q-13 5 1 2.6Z`;
    pen.at(-8, -2.4, {}, () => {
      pen.shape(tail, coat, 1);
      pen.within(tail, () => pen.dab(oval(-4, -1, 1.8) + oval(-10, 0, 1.8), SOOT));
      pen.glow(-14, -6, 5, PAINT.lamplight, 0.7);
    });
  },
};

const SHEEN = "#a9b8ee";

export const raven: Beast = {
  coat: "#3c4066",
  trunk: "M-8 -1Q-4 -9 3 -9.6Q8 -8 6.4 -3Q3 2.4 -8 -1Z",
  markings: (pen) => pen.line("M-6 -2.6Q-2 -8 2.6 -7M-4 -1.6Q1 -2 3 -5", 0.9, SHEEN),
  legs: { length: 4.4, width: 0.8, apart: 0.5, colour: "#b4aebc", pairs: [1] },
  neck: [4, -6.6],
  stoop: 1.3,
  spring: [2.6, 11],
  tall: true,
  wing: ["#565c8c", 15],
  head(pen, coat) {
    pen.shape("M4 -5.6Q9 -5.6 11 -2.6L4 -2Z", "#c9c4d2", 0);
    pen.shape("M-3 0Q-3 -7 2 -7Q6 -6.6 5 -2L4.6 1.6L3 0.6L2.4 3.4Z", coat, 0.8);
    pen.line("M-1.4 -3.6Q-0.6 -6 2 -6", 0.8, SHEEN);
    drawEye(pen, 2.6, -4, true);
  },
  tail: (pen, coat, lift) =>
    pen.at(-6, -2, { turn: lift * 0.4 - 0.2 }, () => pen.shape("M1 -2L-8 -1L-9.6 1.4L-7 3L1 1.6Z", coat, 0)),
};

/** A row of scales, with their points to the rear. */
function scales(xs: number[], y: number): string {
  return xs.map((x) => `M${x} ${y - 2.2}q-5 2.2 0 4.4`).join("");
}

export const pangolin: Beast = {
  coat: "#d4a25e",
  trunk: "M-10 -1L-12 -6L-9 -6.6L-9.6 -11L-6 -10.6L-5 -14L-1.6 -12.4L1 -14Q9 -11 9 -2Q0 2.6 -10 -1Z",
  markings: (pen) =>
    pen.line(
      scales([-4, 0, 4], -10) + scales([-6, -2, 2, 6], -6) + scales([-4, 0, 4, 8], -2),
      0.7,
      "#6b4226",
    ),
  legs: { length: 3.6, width: 2.2, apart: 5, colour: "#b98a78" },
  neck: [7.4, -4],
  stoop: 0.4,
  spring: [0.3, 1.6],
  head(pen, coat, alarmed) {
    pen.shape("M-1 -3.4Q5 -3 10 3Q4 4 -1 2.6Z", CREAM, 0.8);
    pen.shape("M-1.6 -4Q4 -4 7 -0.4Q2 -1.4 -1.6 0.6Z", coat, 0);
    pen.dab(oval(9.6, 2.8, 0.8), INK);
    drawEye(pen, 4, 0.8, alarmed);
  },
  tail: (pen, coat, lift) =>
    pen.at(-9, -3, { turn: lift * 0.5 }, () => {
      pen.shape("M1 -4L-5 -3L-4.6 -1.4L-9.6 -0.6L-9 1L-15 3.6Q-6 6 1 3Z", coat, 1);
      pen.line(scales([-1, -5], 1.2), 0.7, "#6b4226");
    }),
};
