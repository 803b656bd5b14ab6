import type { Box, Size } from "../../../stage/types";

/** A rectangle of the map as pixels: its corner is measured from the map's. All are whole numbers. */
export interface Frame extends Size {
  left: number;
  top: number;
  tilePixels: number;
}

/** In tiles. */
export function areaOf({ left, top, width, height, tilePixels }: Frame): Box {
  return {
    left: left / tilePixels,
    top: top / tilePixels,
    right: (left + width) / tilePixels,
    bottom: (top + height) / tilePixels,
  };
}

export function covers(outer: Frame, inner: Frame): boolean {
  return (
    outer.tilePixels === inner.tilePixels &&
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.left + outer.width >= inner.left + inner.width &&
    outer.top + outer.height >= inner.top + inner.height
  );
}
