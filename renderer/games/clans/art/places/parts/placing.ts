// Places are drafted at about the size of the realm's buildings, and shrunk to fit a hex.
import type { Colour } from "#stage/colour";
import type { Pen } from "#stage/sprites/pen";

export type Drawing = (pen: Pen) => void;

/** Where a drawing's foot goes, and how large it is there. */
export type Spot = readonly [x: number, y: number, scale: number];

const OUTLINE_WIDTH = 1.9;

/** Gives a drawing a silhouette of its own, which is as bold at any scale. */
export function stand(pen: Pen, [x, y, scale]: Spot, draw: Drawing): void {
  pen.at(x, y, { scale }, () => pen.outlined(() => draw(pen), pen.finish.ink, OUTLINE_WIDTH / scale));
}

/** Draws one thing as a part of another, within that one's silhouette. */
export function put(pen: Pen, [x, y, scale]: Spot, draw: Drawing): void {
  pen.at(x, y, { scale }, () => draw(pen));
}

/** Draws the right half of something, and its reflection. */
export function mirrored(pen: Pen, draw: () => void): void {
  for (const flip of [true, false]) pen.at(0, 0, { flip }, draw);
}

const YARD = "M-24 2Q-26 -9 -14 -13Q-2 -19 11 -14Q25 -11 24 1Q27 14 13 18Q1 24 -12 18Q-26 15 -24 2Z";

/** Trodden or paved ground, which fades into the land round it. */
export function drawYard(pen: Pen, colour: Colour, scale = 1): void {
  for (const share of [1, 0.93, 0.85])
    pen.at(0, 4, { scale: scale * share }, () => pen.dab(YARD, colour, 0.42));
}
