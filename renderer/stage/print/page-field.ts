import { contours } from "../paint/contours";
import { Field, signedDistance } from "../paint/field";
import { rounded } from "../paint/paths";
import { A2 } from "./paper";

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
