import type { Colour } from "#stage/colour";
import type { Pen } from "#stage/sprites/pen";
import { box } from "#stage/sprites/svg-paths";

/** A hand closed round something upright, seen from the fingers. */
export function drawFist(pen: Pen, skin: Colour): void {
  pen.shape(box(-6, -5, 12, 13, 4.4), skin, 1.2);
  for (const y of [4, 0.8, -2.4]) pen.shape(box(-6.6, y, 9, 3.4, 1.6), skin, 0);
  pen.shape("M5.6 -2Q5 -7.6 -1 -6.6Q-3.6 -5 -1.4 -3.2Q2 -3.6 2.6 -1", skin, 0);
}
