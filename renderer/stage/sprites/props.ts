// Small things that turn up in many pictures.
import { type Colour, shaded, sunlit } from "../colour";
import { PAINT } from "./palette";
import type { Pen } from "./pen";
import { box, oval } from "./svg-paths";

export const CUT_WOOD = "#e2b877";

export function drawNugget(pen: Pen, x: number, y: number, scale: number, colour: Colour): void {
  pen.at(x, y, { scale }, () => {
    pen.shape("M-3.6 1L-2.6 -2.4L1 -3.4L3.8 -0.8L2.8 2.4L-1.4 3Z", colour, 1.2);
    pen.dab("M-2 -1.8L0.6 -2.5L0 -0.6Z", PAINT.white, 0.85);
  });
}

export function drawCrystal(
  pen: Pen,
  x: number,
  y: number,
  height: number,
  turn: number,
  colour: Colour,
): void {
  const half = 1.4 + height * 0.12;
  const shoulder = -height * 0.72;
  pen.at(x, y, { turn }, () => {
    const outline = `M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-height}L${half} ${shoulder}L${half * 0.7} 0Z`;
    pen.shape(outline, colour, 0);
    pen.dab(`M0.4 0L0.6 ${shoulder}L0 ${-height}L${half} ${shoulder}L${half * 0.7} 0Z`, shaded(colour, 0.32));
    pen.line(`M${-half * 0.4} ${shoulder * 0.3}L${-half * 0.5} ${shoulder}`, 0.9, sunlit(colour, 0.75));
    pen.line(outline);
  });
}

export function drawLogEnd(pen: Pen, x: number, y: number, radius: number): void {
  pen.shape(oval(x, y, radius), PAINT.darkWood, 0);
  pen.dab(oval(x, y, radius * 0.74), CUT_WOOD);
  pen.line(oval(x, y, radius * 0.32), 0.5, PAINT.wood);
}

export function drawLeaf(pen: Pen, x: number, y: number, length: number, turn: number, colour: Colour): void {
  pen.at(x, y, { turn }, () => {
    const belly = length * 0.36;
    pen.shape(`M0 0Q${-belly} ${-length * 0.6} 0 ${-length}Q${belly} ${-length * 0.6} 0 0Z`, colour, 1);
  });
}

export function drawCoin(pen: Pen, x: number, y: number, radius: number): void {
  pen.shape(oval(x, y, radius), PAINT.gold, radius * 0.3);
  pen.line(oval(x, y, radius * 0.55), 0.6, "#b9801c");
}

export function drawCrate(pen: Pen, x: number, y: number, size: number): void {
  pen.shape(box(x - size / 2, y - size, size, size), "#c08d50");
  pen.line(`M${x - size / 2} ${y}l${size} ${-size}M${x - size / 2} ${y - size}l${size} ${size}`, 0.6);
}

export function drawBarrel(pen: Pen, x: number, y: number): void {
  pen.shape(`M${x - 3.6} ${y}q-1.8 -5 0 -10h7.2q1.8 5 0 10Z`, PAINT.wood, 2);
  pen.line(`M${x - 4.2} ${y - 2.8}h8.4M${x - 4.2} ${y - 7.2}h8.4`, 0.9, PAINT.iron);
}
