// The marks of the player's orders and selection. All have a dark rim, to show on fog and on meadow alike.
import type { Colour } from "../colour";
import { TILE_SIZE } from "../geometry";
import { TURN } from "../maths";
import { art, extent, sizedVariants, variants } from "./art";
import type { Pen } from "./pen";
import { type SvgPath, box, oval, twinkle } from "./svg-paths";

const RIM = "#16101f";
const PALE = "#fff6e0";
const HALF = TILE_SIZE / 2;

export function drawRimmed(pen: Pen, path: SvgPath, width: number, colour: Colour): void {
  pen.line(path, width + 2.2, RIM, 0.75);
  pen.line(path, width, colour);
}

export const dotArt = variants(extent(4), (pen, colour: Colour) => drawRimmed(pen, "M0 0h0.01", 4.2, colour));

export const dashArt = variants(extent(7, 3), (pen, colour: Colour) =>
  drawRimmed(pen, "M-3.6 0h7.2", 2.6, colour),
);

export const chevronArt = variants(extent(7), (pen, colour: Colour) =>
  drawRimmed(pen, "M-2.4 -4.2L2.4 0L-2.4 4.2", 2.2, colour),
);

/** The cross has a pale edge too, since it is mostly red and so is some ground. */
export const crossArt = sizedVariants((colour: Colour, size: number) =>
  art(extent(size + 5), (pen) => {
    const cross = `M${-size} ${-size}Q1 -1 ${size} ${size}M${size} ${-size}Q-1 -1 ${-size} ${size}`;
    const width = 1.6 + size * 0.2;
    drawRimmed(pen, cross, width + 2, PALE);
    pen.line(cross, width, colour);
  }),
);

/** A barred circle: it cannot be done here. */
export const forbiddenArt = variants(extent(15), (pen, colour: Colour) => {
  pen.dab(oval(0, 0, 11), PALE, 0.9);
  drawRimmed(pen, `${oval(0, 0, 11)}M-7.6 -7.6L7.6 7.6`, 3.4, colour);
});

/** Where a walk ends. */
export const goalArt = variants(extent(17, 13), (pen, colour: Colour) => {
  drawRimmed(pen, oval(0, 0, 13, 9), 1.8, colour);
  drawRimmed(pen, twinkle(0, 0, 4.6), 1.2, colour);
  pen.dab(twinkle(0, 0, 4.6), colour);
});

export const RING_FRAMES = 12;

/** A compass ring at an actor's feet. With `points`, its four points turn with the frame. */
export const ringArt = sizedVariants((colour: Colour, radius: number, points: boolean, frame: number) =>
  art(extent(radius + 9, radius * 0.55 + 7), (pen) => {
    const ring = oval(0, 0, radius, radius * 0.52);
    pen.dab(ring, colour, 0.14);
    drawRimmed(pen, ring, points ? 2 : 1.4, colour);
    for (const quarter of points ? [0, 1, 2, 3] : []) {
      const angle = ((quarter + frame / RING_FRAMES) / 4) * TURN;
      const at = (turn: number, reach: number): string =>
        `${Math.cos(angle + turn / radius) * reach} ${Math.sin(angle + turn / radius) * reach * 0.52}`;
      const point = `M${at(-3.4, radius)}L${at(0, radius + 7)}L${at(3.4, radius)}Z`;
      pen.line(point, 2, RIM, 0.75);
      pen.dab(point, colour);
    }
  }),
);

export const tileCornersArt = variants(extent(HALF + 2), (pen, colour: Colour) => {
  const edge = HALF - 1.5;
  pen.line(box(-edge, -edge, edge * 2, edge * 2, 5), 0.8, colour, 0.4);
  pen.dab(box(-edge, -edge, edge * 2, edge * 2, 5), colour, 0.08);
  for (const quarter of [0, 1, 2, 3]) {
    pen.at(0, 0, { turn: (quarter / 4) * TURN }, () =>
      drawRimmed(pen, `M${-edge} ${11 - edge}v-6q0 -5 5 -5h6`, 1.8, colour),
    );
  }
});

/** A soft stain that runs into its neighbours, to shade an area without showing the grid. */
export const washArt = variants(extent(HALF + 8), (pen, colour: Colour) => {
  // Safari's canvas has no blur filter. So the square is drawn out of sight, and only its shadow falls here.
  const [aside, density] = [2 * TILE_SIZE, pen.ctx.getTransform().a];
  const shadowColor = pen.finish.wash(colour);
  Object.assign(pen.ctx, { shadowColor, shadowBlur: 6 * density, shadowOffsetX: aside * density });
  pen.dab(box(-HALF - aside, -HALF, TILE_SIZE, TILE_SIZE), colour);
});

export const pointerArt = variants(extent(9, 14, 3), (pen, colour: Colour) =>
  pen.outlined(() => pen.shape("M0 0L-6.4 -11Q0 -8 6.4 -11Z", colour, 1.4)),
);
