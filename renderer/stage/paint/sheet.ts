import { hasGpu } from "../renderer-choice";
import type { Size } from "../types";
import { translucent, type Colour } from "./colour";

/** A canvas, held by its context. */
export type Sheet = OffscreenSheet | CanvasRenderingContext2D;
export type OffscreenSheet = OffscreenCanvasRenderingContext2D;

/** A `lasting` one is kept in main memory, where a GPU reset cannot wipe it. */
export function createSheet(
  width: number,
  height: number,
  { opaque = false, lasting = false } = {},
): OffscreenSheet {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  // Without a GPU the browser may still "accelerate" a canvas in software GL, which is far slower. This opts out.
  const sheet = canvas.getContext("2d", { alpha: !opaque, willReadFrequently: lasting || !hasGpu() })!;
  sheet.lineCap = sheet.lineJoin = "round";
  return sheet;
}

/** Clears it only if the size is new. */
export function resizeSheet(sheet: OffscreenSheet, { width, height }: Size): void {
  if (sheet.canvas.width === width && sheet.canvas.height === height) return;
  Object.assign(sheet.canvas, { width, height });
  sheet.lineCap = sheet.lineJoin = "round";
}

/** A small picture computed pixel by pixel, to be drawn enlarged. */
export class PixelSheet {
  readonly pixels: Uint32Array;
  private readonly image: ImageData;
  private readonly sheet: OffscreenSheet;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.sheet = createSheet(width, height);
  }

  fill(pixelAt: (x: number, y: number) => number): this {
    for (let y = 0, index = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.pixels[index++] = pixelAt(x, y);
    }
    return this;
  }

  /** The pixels as they are now. */
  develop(): OffscreenCanvas {
    this.sheet.putImageData(this.image, 0, 0);
    return this.sheet.canvas;
  }
}

/** A disc of light that falls away softly to nothing. */
export function createGlow(colour: Colour, size: number): OffscreenCanvas {
  const sheet = createSheet(size, size);
  const radius = size / 2;
  const falloff = sheet.createRadialGradient(radius, radius, 0, radius, radius, radius);
  for (let stop = 0; stop <= 1; stop += 1 / 8) {
    falloff.addColorStop(stop, translucent(colour, (1 - stop * stop) ** 2));
  }
  sheet.fillStyle = falloff;
  sheet.fillRect(0, 0, size, size);
  return sheet.canvas;
}
