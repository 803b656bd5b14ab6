import type { Box } from "#core/vector";
import { type Size, scaled } from "../geometry";
import type { Stage } from "../types";

/** A rectangle of the map as pixels: its corner is measured from the map's. All are whole numbers. */
export interface MapRect extends Size {
  left: number;
  top: number;
  tilePixels: number;
}

/** While zooming out, the picture is painted this much smaller, so that it lasts for several frames. */
const ZOOM_AHEAD = 0.75;
const WHOLE_MAP = { pixels: 480, margin: 128 };

/** What the camera shows, in device pixels. */
export function rectInView({ app, camera }: Stage): MapRect {
  const tilePixels = Math.round(camera.tilePixels * app.renderer.resolution);
  const { left, top } = scaled(camera.bounds(), tilePixels);
  const { width, height } = app.canvas;
  return { left: Math.round(left), top: Math.round(top), width, height, tilePixels };
}

/** In tiles. */
export function areaOf({ left, top, width, height, tilePixels }: MapRect): Box {
  return {
    left: left / tilePixels,
    top: top / tilePixels,
    right: (left + width) / tilePixels,
    bottom: (top + height) / tilePixels,
  };
}

/** The parts of the view that a picture leaves bare, in tiles: at most one strip along each side. */
export function gapsRound(picture: MapRect | null, view: MapRect): Box[] {
  const whole = areaOf(view);
  if (!picture) return [whole];
  const held = areaOf(picture);
  const [top, bottom] = [Math.max(whole.top, held.top), Math.min(whole.bottom, held.bottom)];
  return [
    { ...whole, bottom: Math.min(whole.bottom, held.top) },
    { ...whole, top: Math.max(whole.top, held.bottom) },
    { top, bottom, left: whole.left, right: Math.min(whole.right, held.left) },
    { top, bottom, left: Math.max(whole.left, held.right), right: whole.right },
  ].filter((gap) => gap.left < gap.right && gap.top < gap.bottom);
}

function grown(rect: MapRect, by: number): MapRect {
  const { left, top, width, height } = rect;
  return { ...rect, left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** What to paint so that the next few views, if the camera carries on or sets off, need only slide or stretch it. */
export function rectAhead(view: MapRect, last: MapRect, lead: number, margin: number): MapRect {
  const around = grown(view, margin);
  const { left, top, width, height } = around;
  if (view.tilePixels < last.tilePixels) {
    const tilePixels = Math.floor(view.tilePixels * ZOOM_AHEAD);
    const scale = tilePixels / view.tilePixels;
    const start = (from: number, length: number): number =>
      Math.round((from + length / 2) * scale - length / 2);
    return { left: start(left, width), top: start(top, height), width, height, tilePixels };
  }
  if (view.tilePixels > last.tilePixels) return around;
  const [across, down] = [view.left - last.left, view.top - last.top];
  return {
    ...around,
    left: across < 0 ? left - lead : left,
    top: down < 0 ? top - lead : top,
    width: across === 0 ? width : width + lead,
    height: down === 0 ? height : height + lead,
  };
}

/** Where a panning view will be after so many more frames. */
export function rectLater(view: MapRect, last: MapRect, frames: number): MapRect {
  if (view.tilePixels !== last.tilePixels) return view;
  const { left, top } = view;
  return { ...view, left: left + (left - last.left) * frames, top: top + (top - last.top) * frames };
}

/** The map and the fog round it, small. */
export function wholeMap(map: Size): MapRect {
  const tilePixels = Math.ceil(WHOLE_MAP.pixels / map.width);
  const [width, height] = [map.width * tilePixels, map.height * tilePixels];
  return grown({ left: 0, top: 0, width, height, tilePixels }, WHOLE_MAP.margin);
}
