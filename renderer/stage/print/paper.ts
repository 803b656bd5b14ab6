// A print is laid out in millimetres, so that its preview and its full size are the same drawing.
import type { Box } from "#core/vector";
import type { Size } from "../geometry";

export const A2: Size = { width: 594, height: 420 };
export const WHOLE_PAGE: Box = { left: 0, top: 0, right: A2.width, bottom: A2.height };
export const MM_PER_INCH = 25.4;
export const PRINT_DPI = 300;
/** At any coarser resolution, the hairlines turn to mud. */
export const PREVIEW_DPI = 80;

export function pixelsAt(dpi: number): Size {
  const pixels = (mm: number): number => Math.round((mm * dpi) / MM_PER_INCH);
  return { width: pixels(A2.width), height: pixels(A2.height) };
}
