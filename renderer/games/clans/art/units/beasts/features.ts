// What makes a beast frightening.
import { type Colour, shaded } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { drawMarked } from "../../motifs";

export const MAW = "#6e1424";

/** A slanted eye that shines. */
export function drawGlare(pen: Pen, x: number, y: number, colour: Colour, scale = 1): void {
  pen.at(x, y, { scale }, () => {
    pen.glow(0, 0, 4.4, colour, 0.6);
    pen.dab("M-2.2 -1.4L2.2 0.3Q-1.4 2.6 -2.2 -1.4Z", colour);
    pen.line("M-2.6 -1.7L2.5 0.2", 0.9);
    pen.line("M0 -0.4V0.7", 0.6, INK);
  });
}

/** A row of teeth that hang from a line, or stand on it if `length` is negative. */
export function drawTeeth(pen: Pen, x: number, y: number, count: number, length: number, slope = 0): void {
  const teeth = `M${x} ${y}${`l1.2 ${length}l1.2 ${slope - length}`.repeat(count)}Z`;
  pen.dab(teeth, PAINT.white);
  pen.line(teeth, 0.35);
}

/** A bat's wing, raised behind its shoulder. It spans about 28 each way. */
export function drawWing(pen: Pen, bone: Colour, web: Colour): void {
  const wing = "M2 0L5 -14L-2 -26Q-16 -29 -29 -20Q-22 -19 -24 -10Q-17 -12 -16 -3Q-10 -7 -7 2Z";
  drawMarked(pen, wing, web, 2, () =>
    pen.line("M-2 -26Q-16 -21 -24 -10M-2 -26Q-11 -16 -16 -3", 1, shaded(bone, 0.2)),
  );
  pen.shape("M-3.4 -26L0 -31L0 -25Z", PAINT.parchment, 0);
  pen.limb("M1 0L4.6 -14L-2 -26Q-16 -28.6 -28 -20.4", bone, 1.6);
}
