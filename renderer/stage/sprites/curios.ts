// Parts of the small things that a game shows in its panels, such as relics and treasures.
import type { Colour } from "../colour";
import { drawFlame } from "./fire";
import { PAINT } from "./palette";
import type { Pen } from "./pen";
import { box, oval, twinkle } from "./svg-paths";

export const SCRIPT = "#7a5a3a";
export const GLASS = "#bfeaf7";

export function drawFire(pen: Pen, x: number, y: number, height: number): void {
  pen.glow(x, y - height * 0.4, height * 0.8, PAINT.lamplight, 0.7);
  pen.at(x, y, {}, () => drawFlame(pen, height, 0.1));
}

export function drawGlint(pen: Pen, x: number, y: number, size = 4): void {
  pen.dab(twinkle(x, y, size, 0.18), PAINT.white);
}

/** A sheet with a roll at its head and foot. */
export function drawScroll(pen: Pen, half: number, tall: number, ends: Colour): void {
  pen.shape(box(-half, -tall, half * 2, tall * 2), PAINT.parchment, 2);
  for (const y of [-tall, tall]) {
    for (const x of [-half - 2.6, half + 2.6]) pen.shape(oval(x, y, 1.9), ends, 0);
    pen.shape(box(-half - 1.6, y - 2.4, half * 2 + 3.2, 4.8, 2), "#e6d3a4", 1);
  }
}

/** A closed book, seen from its cover. */
export function drawBook(pen: Pen, cover: Colour): void {
  pen.shape(box(-12, -12, 26, 30, 2), cover, 1);
  pen.shape(box(-11, -13, 23.4, 29, 1), PAINT.parchment, 1);
  pen.shape(box(-14, -17, 25, 30.4, 2), cover, 2.4);
  pen.line("M-10 -17V13", 0.9);
}
