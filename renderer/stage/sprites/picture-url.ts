import { memoize } from "#core/memoize";
import { type Art, paintArt } from "./art";

/** Pixels to a unit: enough for a card on a dense screen. */
const DENSITY = 4;

/** A picture as the `src` of an `<img>`. It is painted the first time that it is asked for. */
export const pictureUrl = memoize((picture: Art): string => {
  const { left, right, up, down } = picture;
  const size = { width: (left + right) * DENSITY, height: (up + down) * DENSITY };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return "";
  paintArt(context, picture, left * DENSITY, up * DENSITY, DENSITY);
  return canvas.toDataURL();
});
