// The poster in the pieces from which it is inked on screen. Each plate is the whole page, and boxes are in millimetres.
import type { Box } from "#core/vector";
import type { Layout } from "../layout";

/** A cloud's picture is this many times its radius from the middle to each side. */
export const CLOUD_REACH = 1.45;

/** What is shown before any land. It is quick to draw. */
export interface Cover {
  layout: Layout;
  /** The page with nothing in its frame but fog. */
  fog: ImageBitmap;
  clouds: ImageBitmap[];
}

export interface Plates {
  /** The page before anything was built or named. */
  land: ImageBitmap;
  /** The names and the towers, on nothing. */
  marks: ImageBitmap;
  whole: ImageBitmap;
  /** The room of each letter of each name. */
  names: Box[][];
  towers: { box: Box; builtAt: number }[];
}
