import { type Colour, shaded, sunlit } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { oval, puff } from "#stage/sprites/svg-paths";
import { STUFF, drawMarked } from "../../motifs";
import { shaggy, spines } from "../../shapes";
import type { Figure, Part } from "../figure";
import { drawOnLegs } from "../legs";
import { MAW, drawGlare, drawTeeth } from "./features";

const ICE = "#86d8fa";
const BEAR = "#7d4f30";

interface Pelt {
  coat: Colour;
  ruff: Colour;
  eye: Colour;
}

function drawWolfHead(pen: Pen, { coat, eye }: Pelt): void {
  pen.shape("M-1 -4L1 -11L4 -4Z", shaded(coat), 0);
  pen.shape("M0 1H11L8.6 6.4L0 5Z", MAW, 0);
  drawTeeth(pen, 3.6, 5.2, 2, -1.8, 0.6);
  pen.shape("M-2 3L9.6 6.2Q9.4 8.4 6.4 8.2L-2 6.6Z", sunlit(coat), 0);
  pen.shape(
    "M-5 -2L-5.4 -11L0 -5.4Q4 -5.6 6 -2.8L12.6 -1.4Q13.4 1.6 10.6 2.2L2.4 2L-1 6.6L-3 5L-7 5.6L-5.6 2.6L-8 1Z",
    coat,
    1.2,
  );
  drawTeeth(pen, 3.6, 2.2, 3, 2);
  pen.dab(oval(12.2, -0.8, 1.4, 1.2), INK);
  drawGlare(pen, 2.8, -1.8, eye, 0.9);
}

function drawWolf(pen: Pen, figure: Figure, pelt: Pelt, back: () => void, fangs?: () => void): void {
  const { coat, ruff } = pelt;
  drawOnLegs(
    pen,
    { build: "lean", colour: coat, length: 13, hips: [-11, 4] },
    figure,
    () => {
      pen.at(-13, -18, { turn: figure.lift * 0.15 }, () =>
        pen.shape("M1 -2Q-8 -5 -12 7L-8.6 5.6L-8 9Q-1 7 2 1Z", ruff, 1.2),
      );
      back();
      pen.shape(
        "M-16 -15Q-16 -21 -8 -20.6L3 -23Q11 -20 10 -12Q6 -7 -1 -9.6Q-6 -12 -10 -10Q-16 -10 -16 -15Z",
        coat,
        2,
      );
    },
    () => {
      pen.shape(shaggy(6, -18.4, 8.6, 8.6, 11), ruff, 1.4);
      pen.at(12, -19.6, { turn: 0.1 + figure.lift * 0.05 }, () => {
        drawWolfHead(pen, pelt);
        fangs?.();
      });
    },
  );
}

function drawBearHead(pen: Pen): void {
  pen.shape(oval(2, -7, 2.6), shaded(BEAR), 0);
  pen.shape("M2 1H12L10 8.6L1 6Z", MAW, 0);
  drawTeeth(pen, 5, 7, 2, -2.4, 0.7);
  pen.shape("M-1 4L10.6 8.4Q10 11 6.4 10.6L-2 8Z", "#c9a074", 0);
  drawMarked(
    pen,
    "M-7 -2Q-6 -8 1 -7.4Q6 -7 7.4 -3.6L13 -2.4Q14.6 2 11.4 2.8L4 2.6L0 8L-3 7L-6 8L-8 4Z",
    BEAR,
    1.4,
    () => pen.dab(oval(11, 1, 6, 4), "#c9a074"),
  );
  drawTeeth(pen, 4.6, 2.8, 3, 2.4);
  pen.shape(oval(-4.6, -6.6, 2.9), BEAR, 0);
  pen.dab(oval(-4.4, -6.4, 1.3) + oval(12.6, -1.4, 1.8, 1.5), INK);
  drawGlare(pen, 3.4, -2.8, "#ff5a3a", 0.9);
}

export const FURRED = {
  direWolf(pen, figure) {
    const pelt = { coat: "#7f8092", ruff: "#4f4d60", eye: PAINT.gold };
    pen.groundShadow(0, 0, 19);
    pen.at(0, 0, { scale: 0.92 }, () =>
      drawWolf(pen, figure, pelt, () =>
        pen.shape(spines("-15 -17, -10 -20, -5 -20, 2 -22", 3.6, 5, 5), pelt.ruff, 0),
      ),
    );
  },
  frostfangAlpha(pen, figure) {
    const pelt = { coat: "#eef5fc", ruff: "#b4cdea", eye: "#19b4ff" };
    const drawShards = (): void => {
      pen.glow(-2, -24, 14, ICE, 0.6);
      for (const [x, turn, scale] of [
        [-11, -0.8, 0.62],
        [-6, -0.6, 0.85],
        [5, -0.05, 1],
        [0, -0.38, 1.15],
      ] as const) {
        pen.at(x, -19, { turn, scale }, () =>
          drawMarked(pen, "M-2.4 0L-3 -10L0 -16L3 -10L2.4 0Z", ICE, 0, () =>
            pen.dab("M-3 0V-16H0V0Z", PAINT.white, 0.65),
          ),
        );
      }
    };
    pen.groundShadow(0, 0, 22);
    pen.at(0, 0, { scale: 1.12 }, () =>
      drawWolf(pen, figure, pelt, drawShards, () => pen.shape("M7.4 2H10.4Q10.6 8 7.4 11.6Z", ICE, 0)),
    );
    pen.light(() => pen.dab(puff(29, -14 + figure.lift, 3.6, 2.6, 5), PAINT.white, 0.7));
  },
  direBear(pen, figure) {
    pen.groundShadow(0, 0, 23);
    drawOnLegs(
      pen,
      { build: "heavy", colour: BEAR, length: 14.6, hips: [-13, 4] },
      figure,
      () => {
        pen.shape(spines("-15 -24, -8 -27, -2 -32, 8 -28", 4.4, 9, 5), STUFF.bone, 0.8);
        pen.shape(oval(-21, -20, 2.6), BEAR, 0);
        pen.shape(
          "M-21 -17Q-22 -28 -9 -28Q-2 -34 7 -30Q15 -26 14 -15L11 -8L7 -9L3 -6.6L-1 -8.4L-5 -6.6L-8 -8.6Q-20 -7 -21 -17Z",
          BEAR,
          3,
        );
        pen.line("M-9 -25l3.6 6M-6 -26l3.6 6M-3 -27l3.4 5.6", 0.9, "#e8b49a");
      },
      () => {
        pen.shape(shaggy(11, -21, 8, 9.6, 10), shaded(BEAR, 0.2), 1);
        pen.at(14.6, -21, { turn: figure.lift * 0.06 }, () => drawBearHead(pen));
      },
    );
  },
} satisfies Record<string, Part>;
