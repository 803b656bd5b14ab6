import type { Box, Size } from "../../../stage/types";

/** A rectangle of the map as pixels: its corner is measured from the map's. All are whole numbers. */
export interface Frame extends Size {
  left: number;
  top: number;
  tilePixels: number;
}

/** While zooming out, the picture is painted this much smaller, so that it lasts for several frames. */
const ZOOM_AHEAD = 0.75;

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
  const [around, within] = [areaOf(outer), areaOf(inner)];
  return (
    around.left <= within.left &&
    around.top <= within.top &&
    around.right >= within.right &&
    around.bottom >= within.bottom
  );
}

/** What to paint so that the next few views, if the camera carries on, need only slide or stretch it. */
export function frameAhead(view: Frame, last: Frame, lead: number): Frame {
  const { left, top, width, height } = view;
  if (view.tilePixels < last.tilePixels) {
    const tilePixels = Math.floor(view.tilePixels * ZOOM_AHEAD);
    const scale = tilePixels / view.tilePixels;
    const start = (from: number, length: number): number =>
      Math.round((from + length / 2) * scale - length / 2);
    return { left: start(left, width), top: start(top, height), width, height, tilePixels };
  }
  if (view.tilePixels > last.tilePixels || (left === last.left && top === last.top)) return view;
  const behind = (step: number): number => (step < 0 ? lead : step > 0 ? 0 : lead >> 1);
  return {
    ...view,
    left: left - behind(left - last.left),
    top: top - behind(top - last.top),
    width: width + lead,
    height: height + lead,
  };
}
