// Two tiling cloud textures, made once. Scrolled over each other, they are all the fog in the game.
import { clamp01 } from "../maths";
import { fractal, hash, noise } from "./noise";

const SIZE = 256;
const WRAP = SIZE - 1;
const LAYERS = 3;

/** Common fog, from its hollows to its crests. */
export const SLATE_FOG = ["#101328", "#232948", "#414b75", "#7683ad", "#c2cce6"];

/** Each texel holds a height in its low half and how brightly it is lit in its high half, both from 0 to 255. */
export type CloudTexture = Int32Array;

/** Lights the heights from the upper left. `heightAt` takes and repeats over 0 to 1. */
function bake(relief: number, heightAt: (u: number, v: number) => number): CloudTexture {
  const heights = new Float32Array(SIZE * SIZE).map((_, at) =>
    heightAt((at & WRAP) / SIZE, Math.floor(at / SIZE) / SIZE),
  );
  const mean = heights.reduce((sum, height) => sum + height) / heights.length;
  const spread = Math.sqrt(heights.reduce((sum, height) => sum + (height - mean) ** 2, 0) / heights.length);
  return new Int32Array(heights.length).map((_, at) => {
    const towardLight = (steps: number): number =>
      heights[(((at >> 8) - 2 * steps) & WRAP) * SIZE + ((at - steps) & WRAP)]!;
    const here = heights[at]!;
    const rise = (3 * here - towardLight(1) - towardLight(2) - towardLight(3)) / spread;
    const height = 0.5 + 0.5 * Math.tanh((0.42 * (here - mean)) / spread);
    return (height * 255) | ((clamp01(0.5 + 0.5 * Math.tanh(rise * relief)) * 255) << 16);
  });
}

/** The highest of some domes, one to each of `cells` squared cells. */
function domes(u: number, v: number, cells: number): number {
  const [x, y] = [u * cells, v * cells];
  let nearest = 1;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const place = hash(column & (cells - 1), row & (cells - 1), cells);
      const dx = column + place - x;
      const dy = row + ((place * 256) % 1) - y;
      nearest = Math.min(nearest, dx * dx + dy * dy);
    }
  }
  return 1 - nearest;
}

/** Heaps upon heaps, with creases between them. */
function billowAt(u: number, v: number): number {
  const x = u + 0.016 * fractal(u * 8, v * 8, 11, 2, 8);
  const y = v + 0.016 * fractal(u * 8, v * 8, 23, 2, 8);
  return 0.42 * noise(x * 4, y * 4, 5, 4) + domes(x, y, 8) + 0.5 * domes(x, y, 16) + 0.17 * domes(x, y, 32);
}

/** Noise carried a few steps along a swirling flow, which draws it out into curls. */
function wispAt(u: number, v: number): number {
  for (let step = 0; step < 3; step++) {
    const here = noise(u * 8, v * 8, 41, 8);
    const du = noise(u * 8, v * 8 + 0.05, 41, 8) - here;
    const dv = here - noise(u * 8 + 0.05, v * 8, 41, 8);
    u += du * 0.17;
    v += dv * 0.17;
  }
  return fractal(u * 4, v * 8, 57, 3, 4) + 0.3 * fractal(u * 16, v * 32, 61, 2, 16);
}

let textures: { billows: CloudTexture; wisps: CloudTexture } | undefined;

export function clouds(): { billows: CloudTexture; wisps: CloudTexture } {
  return (textures ??= { billows: bake(0.3, billowAt), wisps: bake(0.3, wispAt) });
}

const LANES = 0x00ff00ff;

/** Blends the four nearest texels, both halves at once. The result is small enough never to be boxed.
 * Read it with `heightOf` and `lightOf`. */
export function sampleCloud(texture: CloudTexture, u: number, v: number): number {
  const x = (u * 128) | 0;
  const y = (v * 128) | 0;
  const across = x & 127;
  const down = y & 127;
  const left = (x >> 7) & WRAP;
  const right = (left + 1) & WRAP;
  const top = ((y >> 7) & WRAP) << 8;
  const bottom = (top + SIZE) & 0xffff;
  const upper = ((texture[top + left]! * (128 - across) + texture[top + right]! * across) >> 7) & LANES;
  const lower = ((texture[bottom + left]! * (128 - across) + texture[bottom + right]! * across) >> 7) & LANES;
  return ((upper * (128 - down) + lower * down) >> 1) & 0x3fff3fff;
}

export function heightOf(sample: number): number {
  return (sample & 0xffff) * (1 / (255 * 64));
}

export function lightOf(sample: number): number {
  return (sample >> 16) * (1 / (255 * 64));
}

/** Cuts the clouds into layers: bright at each one's edge, and sinking into the shadow of the next. */
export function crest(height: number): number {
  const within = (height + 1) * LAYERS - (((height + 1) * LAYERS) | 0);
  return Math.min(within * 6, (1 - within) * 1.2) - 0.5;
}
