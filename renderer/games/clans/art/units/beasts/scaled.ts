import { type Colour, shaded } from "#stage/colour";
import { drawFlame } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";
import { STUFF, drawMarked } from "../../motifs";
import { type Curve, beside, ribbon, rungs, scales, spines } from "../../shapes";
import type { Part } from "../figure";
import { drawOnLegs } from "../legs";
import { MAW, drawGlare, drawTeeth, drawWing } from "./features";

interface Hide {
  back: Colour;
  belly: Colour;
  /** Of its spines, frills and wings. */
  crest: Colour;
  eye: Colour;
}

const BASILISK: Hide = { back: "#8aa82c", belly: "#f1e6a0", crest: "#d9432f", eye: "#fff25a" };
const DRAKE: Hide = { back: "#d1502a", belly: "#ffd98a", crest: "#f5a33c", eye: "#fff25a" };
const HYDRA: Hide = { back: "#2f7470", belly: "#cfe3a4", crest: "#a8489a", eye: "#d8ff4a" };
const WYRM: Hide = { back: "#4a3a68", belly: "#e8b856", crest: "#b02c3c", eye: "#ffb02a" };

function drawHead(pen: Pen, { back, belly, eye }: Hide, maw: Colour = MAW): void {
  pen.shape("M1 0H14.4L12 7L0 5Z", maw, 0);
  drawTeeth(pen, 5, 4.8, 3, -1.8, 0.7);
  pen.shape("M-3 2L3 3.8L13 6.8Q13 9.2 9.6 9L0 7.4Q-4 6 -3 2Z", belly, 0.8);
  pen.shape(
    "M-5 0Q-5 -6 1 -6Q5 -6.4 7 -3.6L12.6 -3.2Q14 -5 15.6 -3.6Q17.4 -1 15.6 1.4L4 1.4Q1 5 -3 4.4Z",
    back,
    1.2,
  );
  drawTeeth(pen, 5.4, 1.5, 4, 2.1);
  pen.dab(oval(14.2, -2, 0.7), INK);
  drawGlare(pen, 3, -2.2, eye, 1.05);
}

function drawHorns(pen: Pen, length: number): void {
  pen.shape(
    ribbon(`2 -4, 0 -9, -3 -10, ${-length * 0.5} ${-length * 1.05}`, 1.8, 0),
    shaded(STUFF.bone, 0.15),
    0,
  );
  pen.shape(ribbon(`-1 -3, -6 -7, -9 -5, ${-length} ${-length * 0.75}`, 2.3, 0), STUFF.bone, 0.8);
}

/** A neck, or with `side` at -1 a tail: spines on its back, and plates on its belly. */
function drawCoil(pen: Pen, hide: Hide, curve: Curve, from: number, to: number, side = 1): void {
  const belly = [-side, -side * 0.3] as const;
  pen.shape(spines(curve, side * (from + 3.6), side * (to + 2.4), 7), hide.crest, 0);
  drawMarked(pen, ribbon(curve, from, to), hide.back, 1, () => {
    pen.dab(ribbon(curve, from, to, belly), hide.belly);
    pen.line(rungs(curve, from, to, 9, belly), 0.45, shaded(hide.belly, 0.6));
  });
}

function drawTrunk(pen: Pen, { back, belly }: Hide, trunk: SvgPath, underside: SvgPath): void {
  drawMarked(pen, trunk, back, 2, () => {
    pen.line(scales(-24, -36, 48, 32, 4.4), 0.5, shaded(back, 0.45));
    pen.dab(underside, belly);
  });
}

function atEnd(pen: Pen, curve: Curve, turn: number, scale: number, draw: () => void, flip = false): void {
  pen.at(...beside(curve, 1), { turn, scale, flip }, draw);
}

export const SCALED = {
  basilisk(pen, figure) {
    const neck = `6 -10, 14 -10, 10 -18, 14 ${-22 + figure.lift}`;
    pen.groundShadow(0, 0, 25, 6);
    drawOnLegs(
      pen,
      { build: "heavy", colour: BASILISK.back, length: 8.6, hips: [-13, -4, 5] },
      figure,
      () => {
        drawCoil(pen, BASILISK, `-12 -10, -32 -6, -29 -26, ${-18 + figure.lift} -26`, 4.6, 0.4, -1);
        pen.shape(spines("-16 -12, -10 -16, -2 -16, 7 -13", 6, 8, 5), BASILISK.crest, 0.8);
        drawCoil(pen, BASILISK, neck, 5.4, 4);
        drawTrunk(pen, BASILISK, oval(-3, -10.6, 14.6, 6.4), oval(-2, -3, 15, 3.6));
      },
      () =>
        atEnd(pen, neck, 0.08, 0.92, () => {
          drawMarked(
            pen,
            "M5 -5L6 -14L1.6 -11L-2 -17L-4.6 -11L-11.6 -13L-9.6 -6L-15 -3L-9.6 0L-11 7L-2 4Z",
            BASILISK.crest,
            1,
            () => pen.line("M0 0L6 -14M0 0L-2 -17M0 0L-11.6 -13M0 0L-15 -3M0 0L-11 7", 0.8, PAINT.gold),
          );
          drawHead(pen, BASILISK);
          pen.glow(3, -2.4, 10, BASILISK.eye, 0.7);
          pen.shape(oval(3, -2.4, 2.9, 2.6), BASILISK.eye, 0);
          pen.dab(oval(3.3, -2.4, 0.7, 2.2), INK);
        }),
    );
  },
  drake(pen, figure) {
    const { lift } = figure;
    const neck = `4 -15, 14 -17, 7 -27, 14 ${-31 + lift}`;
    const tail = `-9 -15, -20 -14, -21 -2, -28 ${-12 + lift * 2}`;
    pen.groundShadow(0, 0, 22);
    drawOnLegs(
      pen,
      { build: "lean", colour: DRAKE.back, length: 13, hips: [-8, 5] },
      figure,
      () => {
        pen.at(3, -20, { turn: 0.3 - lift * 0.1, scale: 0.72 }, () =>
          drawWing(pen, shaded(DRAKE.back), shaded(DRAKE.crest)),
        );
        drawCoil(pen, DRAKE, tail, 4, 0.6, -1);
        atEnd(pen, tail, -0.6, 1, () => pen.shape("M0 -5L3 1.6L0 0.4L-3 1.6Z", DRAKE.crest, 0));
        drawCoil(pen, DRAKE, neck, 5.4, 3.2);
        drawTrunk(pen, DRAKE, oval(-2, -15.4, 12, 6.6), oval(1, -7.6, 13, 4));
      },
      () => {
        pen.at(-1, -19, { turn: lift * 0.14 - 0.14, scale: 0.82 }, () =>
          drawWing(pen, DRAKE.back, DRAKE.crest),
        );
        atEnd(pen, neck, 0.15, 0.85, () => {
          drawHorns(pen, 12);
          drawHead(pen, DRAKE);
        });
      },
    );
  },
  ancientHydra(pen, figure) {
    const sway = figure.lift * 1.4;
    const drawNeck = (curve: Curve, turn: number, back: Colour, flip = false): void => {
      const hide = { ...HYDRA, back };
      drawCoil(pen, hide, curve, 4.4, 2.6, flip ? -1 : 1);
      atEnd(
        pen,
        curve,
        turn,
        0.72,
        () => {
          pen.shape("M3 -5L-2 -12L-4 -7L-11 -8L-8 -2L-12 3L-3 3Z", hide.crest, 0);
          drawHead(pen, hide);
        },
        flip,
      );
    };
    pen.groundShadow(0, 0, 28, 8);
    drawOnLegs(pen, { build: "heavy", colour: HYDRA.back, length: 13, hips: [-14, 4] }, figure, () => {
      drawCoil(pen, HYDRA, `-14 -13, -26 -4, -35 -8, ${-30 + sway} -22`, 6, 0.4, -1);
      drawNeck(`-8 -18, -8 -32, -10 -38, ${-19 + sway} -39`, -0.1, shaded(HYDRA.back, 0.2), true);
      drawNeck(`-3 -18, 2 -34, -12 -48, ${-3 - sway} -54`, -0.2, shaded(HYDRA.back, 0.2));
      drawNeck(`2 -18, 10 -30, 3 -44, ${15 + sway} -46`, 0, HYDRA.back);
      drawNeck(`5 -16, 16 -20, 11 -32, ${22 - sway} -33`, 0.1, HYDRA.back);
      drawNeck(`6 -13, 15 -7, 16 -19, 23 ${-18 + sway}`, 0.25, HYDRA.back);
      drawTrunk(
        pen,
        HYDRA,
        "M-21 -13Q-20 -25 -4 -25Q13 -25 13 -13Q11 -5 -4 -5Q-20 -5 -21 -13Z",
        oval(2, -3, 18, 6),
      );
    });
  },
  elderWyrm(pen, figure) {
    const { lift, phase } = figure;
    const neck = `5 -19, 27 -24, 3 -45, 18 ${-52 + lift}`;
    pen.groundShadow(0, 0, 32, 9);
    drawOnLegs(
      pen,
      { build: "heavy", colour: WYRM.back, length: 17, hips: [-14, 7] },
      figure,
      () => {
        pen.at(2, -28, { turn: 0.3 - lift * 0.06, scale: 1.2 }, () =>
          drawWing(pen, shaded(WYRM.back), shaded(WYRM.crest)),
        );
        drawCoil(pen, WYRM, `-14 -19, -44 -18, -42 4, ${-20 + lift * 2} 1`, 7, 0.6, -1);
        drawCoil(pen, WYRM, neck, 9, 4.6);
        drawTrunk(
          pen,
          WYRM,
          "M-22 -18Q-20 -30 -4 -31Q12 -32 14 -19Q12 -8 -3 -9Q-20 -8 -22 -18Z",
          oval(2, -6, 18, 6),
        );
      },
      () => {
        pen.at(-4, -25, { turn: lift * 0.08 - 0.16, scale: 1.25 }, () =>
          drawWing(pen, WYRM.back, WYRM.crest),
        );
        atEnd(pen, neck, 0.22, 1.2, () => {
          drawHorns(pen, 15);
          pen.shape("M-3 3L-8 8L-2 7L-3 12L2 8L4 13L7 8Z", STUFF.bone, 0);
          drawHead(pen, WYRM, PAINT.flame);
          pen.shape("M10 -3L12.6 -8.4L13 -3.2Z", STUFF.bone, 0);
          pen.glow(14, 5, 8, PAINT.flame, 0.7);
          pen.at(12, 4.4, { turn: 2 }, () => drawFlame(pen, 9, phase));
        });
      },
    );
  },
} satisfies Record<string, Part>;
