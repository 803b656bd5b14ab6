import { pixel } from "../colour";
import { PixelBuffer } from "./canvas";
import { fractal, hash } from "./noise";

/** The tooth of the paper, and pigment that has settled unevenly in it. It tiles, if `side` is a power of two. */
export function paperGrain(side: number): PixelBuffer {
  return new PixelBuffer(side, side).fill((x, y) => {
    const tooth =
      0.9 * (hash(x, y, 1) - 0.5) +
      0.75 * fractal(x / 4, y / 4, 2, 2, side / 4) +
      0.55 * fractal(x / 32, y / 32, 4, 3, side / 32);
    const strength = Math.min(1, Math.abs(tooth));
    return tooth > 0 ? pixel(255, 248, 224, strength * 30) : pixel(40, 30, 24, strength * 27);
  });
}
