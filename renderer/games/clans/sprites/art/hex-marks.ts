// What is drawn on the ground of one hex, about its middle.
import { CORNERS, SIDES } from "#core/hex";
import type { Vector } from "#core/vector";
import type { Colour } from "#stage/colour";
import { TILE_SIZE, between } from "#stage/geometry";
import { art, extent, variants } from "#stage/sprites/art";
import { drawRimmed } from "#stage/sprites/marks";
import { PAINT } from "#stage/sprites/palette";
import { type SvgPath, oval, polyline } from "#stage/sprites/svg-paths";

const WHOLE_HEX = extent(TILE_SIZE / 2 + 4, 32);

function corner(index: number, share: number): Vector {
  const { x, y } = CORNERS[(index + 6) % 6]!;
  return { x: x * TILE_SIZE * share, y: y * TILE_SIZE * share };
}

/** Towards the corners on each side of one, by this share of the way. */
function arms(index: number, share: number, length: number): [Vector, Vector] {
  const toward = (other: number): Vector => between(corner(index, share), corner(other, share), length);
  return [toward(index - 1), toward(index + 1)];
}

function roundedHex(share: number): SvgPath {
  const corners = SIDES.map((index) => {
    const [[from, to], tip] = [arms(index, share, 0.16), corner(index, share)];
    return `${index ? "L" : "M"}${from.x} ${from.y}Q${tip.x} ${tip.y} ${to.x} ${to.y}`;
  });
  return `${corners.join("")}Z`;
}

/** One of many that make up an area. */
export const hexWashArt = variants(WHOLE_HEX, (pen, colour: Colour) => {
  pen.dab(roundedHex(0.94), colour, 0.2);
  pen.line(roundedHex(0.94), 0.7, colour, 0.5);
});

/** One that an enemy could strike. It is hatched, so that it does not rest on colour alone. */
export const hexHatchArt = variants(WHOLE_HEX, (pen, colour: Colour) => {
  const strokes = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => `M${step * 11 - 30} 30l60 -60`);
  pen.within(roundedHex(0.94), () => pen.line(strokes.join(""), 2.2, colour, 0.6));
});

/** One that stands out. */
export const hexRingArt = variants(WHOLE_HEX, (pen, colour: Colour) => {
  pen.dab(roundedHex(0.9), colour, 0.22);
  drawRimmed(pen, roundedHex(0.9), 1.6, colour);
});

/** One that is to come. */
export const hexDashesArt = variants(WHOLE_HEX, (pen, colour: Colour) => {
  pen.dab(roundedHex(0.88), colour, 0.16);
  pen.ctx.setLineDash([3.4, 5]);
  drawRimmed(pen, roundedHex(0.88), 1.4, colour);
});

export const hexEdgeArt = variants(WHOLE_HEX, (pen, colour: Colour, side: number) =>
  drawRimmed(pen, polyline([corner(side, 1), corner(side + 1, 1)]), 1.3, colour),
);

/** Only the corners, so that all that is on the hex still shows. */
export const hexCornersArt = variants(WHOLE_HEX, (pen, colour: Colour, width: number) => {
  const brackets = SIDES.map((index) => {
    const [from, to] = arms(index, 0.98, 0.26);
    return polyline([from, corner(index, 0.98), to]);
  });
  drawRimmed(pen, brackets.join(""), width, colour);
});

/** What the advisers would choose. */
export const STAR = art(extent(15), (pen) => {
  const points = Array.from({ length: 10 }, (_, point) => {
    const [angle, reach] = [(point * Math.PI) / 5, point % 2 ? 4.4 : 10];
    return { x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach };
  });
  pen.glow(0, 0, 15, PAINT.gold, 0.6);
  pen.outlined(() => pen.shape(`${polyline(points)}Z`, PAINT.gold, 1.6));
});

/** A dwarf's head, for a hex that is worked. */
export const citizenArt = variants(extent(13), (pen, colour: Colour) => {
  pen.outlined(() => pen.shape(oval(0, 0, 10), colour, 1));
  pen.shape("M-5.4 -1H5.4Q6.6 5 0 8.6Q-6.6 5 -5.4 -1Z", "#b4622d", 1);
  pen.shape("M-4.4 -2H4.4V1.4Q0 3.4 -4.4 1.4Z", "#f2c49b", 0);
  pen.shape("M-6.2 -1.6Q-6 -8 0 -8Q6 -8 6.2 -1.6Z", PAINT.steel, 1.4);
  pen.dab(oval(-2, 0.3, 0.8) + oval(2, 0.3, 0.8), PAINT.hollow);
});
