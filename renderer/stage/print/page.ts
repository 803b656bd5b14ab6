// A print is laid out in millimetres, so that its preview and its full size are the same drawing.
import { contours } from "../paint/contours";
import { Field, signedDistance } from "../paint/field";
import { rounded } from "../paint/paths";
import type { Box, Point, Size } from "../types";

export const A2: Size = { width: 594, height: 420 };
export const WHOLE_PAGE: Box = { left: 0, top: 0, right: A2.width, bottom: A2.height };
export const MM_PER_INCH = 25.4;
export const PRINT_DPI = 300;

export function pixelsAt(dpi: number): Size {
  const pixels = (mm: number): number => Math.round((mm * dpi) / MM_PER_INCH);
  return { width: pixels(A2.width), height: pixels(A2.height) };
}

export function inset({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
}

export function boxAround({ x, y }: Point, across: number, down = across): Box {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function boxPath({ left, top, right, bottom }: Box, path = new Path2D()): Path2D {
  path.rect(left, top, right - left, bottom - top);
  return path;
}

/** A number for every point of the page. */
export class PageField {
  private samples: Field;

  constructor(
    valueAt: (x: number, y: number) => number,
    private readonly perMm = 1,
  ) {
    const samples = new Field(A2.width * perMm + 1, A2.height * perMm + 1);
    this.samples = samples.fill((x, y) => valueAt(x / perMm, y / perMm));
  }

  at(x: number, y: number): number {
    return this.samples.between(x * this.perMm, y * this.perMm);
  }

  soften(passes: number): this {
    this.samples.soften(passes);
    return this;
  }

  /** From here on it holds millimetres from where it crossed zero. */
  toDistance(): this {
    const distance = signedDistance(this.samples);
    this.samples = distance.fill((x, y) => distance.at(x, y) / this.perMm);
    return this;
  }

  above(level: number): Path2D {
    const { samples } = this;
    const all = { left: 0, top: 0, right: samples.width - 1, bottom: samples.height - 1 };
    return rounded(contours(samples, level, all), 1 / this.perMm);
  }
}
