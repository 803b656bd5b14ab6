import type { Colour } from "#stage/colour";
import type { Pen } from "#stage/sprites/pen";
import type { Glyph } from "#ui";

const GRID = 24;
/** Bolder than in the panels, since it is smaller. */
const LINE_WIDTH = 2.3;

/** One of the panels' icons, so many units across, about a point. */
export function drawGlyph(pen: Pen, glyph: Glyph, x: number, y: number, size: number, colour: Colour): void {
  pen.at(x - size / 2, y - size / 2, { scale: size / GRID }, () => {
    if (glyph.wash) pen.dab(glyph.wash, colour, 0.55);
    for (const path of [glyph.wash, glyph.line]) if (path) pen.line(path, LINE_WIDTH, colour);
    if (glyph.solid) pen.dab(glyph.solid, colour);
  });
}
