// The legs of all that goes on four. Each is drawn about its hip, and reaches the ground at `LEG`.
import { type Colour, shaded } from "#stage/colour";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";
import { STUFF } from "../motifs";
import { type Figure, bobOf } from "./figure";

const LEG = 14;
const CLAWS = "M1.6 11.6Q4.6 11.6 5 14.2H1.6ZM4 11.4Q7.4 11.4 7.8 14.2H4.4Z";

const BUILDS = {
  hoofed: {
    fore: "M-3 -2H3Q2.6 5 1.6 8L2 14H-1.8L-1.6 8Q-3 4 -3 -2Z",
    hind: "M-4 -2H4Q4 4 0.6 7.4L2 14H-1.8L-3.2 7Q-4.6 3 -4 -2Z",
    foot: "M-2 11.4H2L3 14H-2Z",
    horn: "#3a2e30",
  },
  lean: {
    fore: "M-3.2 -2Q0 -5 3.2 -2Q2.6 5 1.6 11Q4.8 11 4.8 14H-1.8Q-2 6 -3.2 -2Z",
    hind: "M-4.6 -2Q0 -7 4.8 -2Q4.6 3.4 -0.6 7L0 11Q3.6 11 3.6 14H-3L-4.6 6.4Q-3 4 -4.6 -2Z",
    foot: null,
    horn: STUFF.bone,
  },
  heavy: {
    fore: "M-5 -2Q0 -7 5 -2Q4.6 5 3 10Q5.4 11 5 14H-3.6Q-3 9 -5 4Z",
    hind: "M-6 -2Q0 -9 6.6 -2Q6.6 5 2 9.6Q5.4 10.6 5 14H-4.4Q-3.6 9 -5.6 6Q-7 2 -6 -2Z",
    foot: CLAWS,
    horn: STUFF.bone,
  },
} satisfies Record<string, { fore: SvgPath; hind: SvgPath; foot: SvgPath | null; horn: Colour }>;

interface Legs {
  build: keyof typeof BUILDS;
  colour: Colour;
  length: number;
  /** Where each pair stands, from back to front. */
  hips: readonly number[];
}

function drawSide(
  pen: Pen,
  { build, colour, length, hips }: Legs,
  { swing, lift }: Figure,
  near: boolean,
): void {
  const { fore, hind, foot, horn } = BUILDS[build];
  hips.forEach((hip, pair) => {
    const side = near === (pair % 2 === 0) ? 1 : -1;
    const y = Math.min(0, lift * side) * 1.8 - length - (near ? 0 : 0.8);
    pen.at(hip + (near ? 0 : 4), y, { turn: -swing * side * 0.36, scale: length / LEG }, () => {
      pen.shape(pair === 0 ? hind : fore, near ? colour : shaded(colour, 0.32), near ? 1.2 : 0);
      if (near) pen.dab(oval(0, -3.4, pair === 0 ? 5.4 : 4.2, 3), colour);
      if (foot) pen.shape(foot, horn, 0);
    });
  });
}

/** The near legs go over `trunk`, and `over` goes over them. */
export function drawOnLegs(pen: Pen, legs: Legs, figure: Figure, trunk: () => void, over?: () => void): void {
  pen.outlined(() => {
    drawSide(pen, legs, figure, false);
    pen.at(0, bobOf(figure) * 0.6, {}, trunk);
    drawSide(pen, legs, figure, true);
    if (over) pen.at(0, bobOf(figure) * 0.6, {}, over);
  });
}
