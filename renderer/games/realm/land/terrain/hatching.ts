// Lost ground is struck out as a surveyor would do it: hatched, inside an inked line. Neither needs colour to be seen.
import { pixel, rgb } from "#stage/colour";
import { clamp01 } from "#stage/maths";
import { type Context2D, PixelBuffer, stroke } from "#stage/paint/canvas";
import { noise } from "#stage/paint/noise";
import type { Look } from "../looks/types";

/** A dark line on a pale one shows on any ground. Each is so many tiles wide, but never under so many pixels. */
const RIM = [
  { colour: "#f4f8ffdc", tiles: 0.11, pixels: 4 },
  { colour: "#1c2244e8", tiles: 0.04, pixels: 1.4 },
];
const [INK, CHALK] = [rgb("#141a3c"), rgb("#dce8ff")];
/** Strokes are lighter than the sketch's own lines. On stained paper ink alone would be faint, so chalk runs between. */
const WEIGHTS = { pale: { ink: 0.4, chalk: 0 }, stained: { ink: 0.62, chalk: 0.28 } };
/** How many strokes cross a side of the sheet, from each zoom in. */
const DENSITIES = [
  { fromTilePixels: 56, strokes: 18 },
  { fromTilePixels: 20, strokes: 28 },
  { fromTilePixels: 0, strokes: 36 },
];
/** A stroke's share of the gap from one to the next. */
const NIB = 0.2;

function strokesAt(tilePixels: number): number {
  return DENSITIES.find(({ fromTilePixels }) => tilePixels >= fromTilePixels)!.strokes;
}

/** One pixel of a sheet that tiles, if `side` is a power of two. The hand wavers, and bears unevenly on the pen. */
export function hatchAt(look: Look, side: number, tilePixels: number, x: number, y: number): number {
  const gap = side / strokesAt(tilePixels);
  const hand = noise(x / 16, y / 16, 61, side / 16);
  const across = ((x + y + 1.8 * hand + side) / gap) % 1;
  const covered = (offLine: number): number => clamp01(0.5 - (offLine - (NIB / 2) * (1 + 0.7 * hand)) * gap);
  const { ink, chalk } = WEIGHTS[look.stain ? "stained" : "pale"];
  const offInk = Math.abs(across - 0.5);
  return offInk < 0.25
    ? pixel(...INK, 255 * ink * covered(offInk))
    : pixel(...CHALK, 255 * chalk * covered(0.5 - offInk));
}

export class Hatching {
  private readonly sheets = new Map<number, ImageBitmap>();

  constructor(
    private readonly look: Look,
    private readonly side: number,
  ) {}

  /** `shape` is in pixels. Without one, the whole square is lost. */
  draw(ctx: Context2D, tilePixels: number, shape?: Path2D): void {
    ctx.save();
    if (shape) ctx.clip(shape);
    ctx.drawImage(this.sheetAt(tilePixels), 0, 0);
    ctx.restore();
    if (!shape) return;
    for (const { colour, tiles, pixels } of RIM)
      stroke(ctx, shape, colour, Math.max(pixels, tiles * tilePixels));
  }

  private sheetAt(tilePixels: number): ImageBitmap {
    const { look, side, sheets } = this;
    const strokes = strokesAt(tilePixels);
    const sheet =
      sheets.get(strokes) ??
      new PixelBuffer(side, side)
        .fill((x, y) => hatchAt(look, side, tilePixels, x, y))
        .toCanvas()
        .transferToImageBitmap();
    sheets.set(strokes, sheet);
    return sheet;
  }
}
