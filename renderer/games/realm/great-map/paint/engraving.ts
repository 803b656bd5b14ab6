// A stretch of country in the poster's manner, but quick: it is drawn from a few smooth fields, in millimetres.
import type { Box, Vector } from "#core/vector";
import { mixRgb, pixel, rgb } from "#stage/colour";
import { type Size, boxAround } from "#stage/geometry";
import { clamp01, ramp } from "#stage/maths";
import { PixelBuffer } from "#stage/paint/canvas";
import { contours } from "#stage/paint/contours";
import { Field, signedDistance } from "#stage/paint/field";
import { type Random, noise, oneOf, randomFrom } from "#stage/paint/noise";
import { rounded } from "#stage/paint/paths";
import { BARE, type Nib } from "#stage/print/nib";
import { OccupancyGrid } from "#stage/print/occupancy-grid";
import { drawHill, drawPeak } from "../../poster/paint/mountains";
import type { Style } from "../../poster/paint/styles";
import { TREES, drawTree } from "../../poster/paint/trees";

/** Above zero inside. */
type Extent = (x: number, y: number) => number;

export interface Lie extends Size, Record<"water" | "forest" | "mountain", Extent> {
  salt: number;
  /** The height of a tree. */
  unit: number;
  styleAt(x: number, y: number): Style;
  /** The room that trees and peaks must leave clear. */
  clearings: Box[];
}

interface Prop {
  foot: Vector;
  scale?: number;
  draw(): void;
}

/** In units, widest first. */
const PEAK_WIDTHS = [5, 3.6, 2.6];
/** Millimetres from the shore. */
const LINING = [1.1, 2.5, 4.4, 7, 10.5];
const WASH_CELL = 2;

/** The outline of all that is above `level`, in a field with one sample to the millimetre. */
export function outlineOf(field: Field, level = 0): Path2D {
  return rounded(contours(field, level, { left: 0, top: 0, right: field.width, bottom: field.height }));
}

class Engraving {
  private readonly random: Random;
  private readonly depth: Field;
  private readonly coast: Path2D;
  private readonly taken = new OccupancyGrid();

  constructor(
    private readonly nib: Nib,
    private readonly lie: Lie,
  ) {
    const water = new Field(lie.width + 1, lie.height + 1).fill(lie.water);
    this.random = randomFrom(lie.salt);
    this.depth = signedDistance(water);
    this.coast = outlineOf(water);
    for (const clearing of lie.clearings) this.taken.take(clearing);
  }

  inkWaters(): void {
    const { nib, coast, depth } = this;
    nib.line(coast, 0.9);
    nib.scraping(() => nib.fill(coast));
    LINING.forEach((from, ring) => nib.line(outlineOf(depth, from), 0.2, 0.6 - ring * 0.1));
  }

  raiseRelief(): void {
    const props = [...this.peaks(), ...this.hills(), ...this.trees()];
    for (const { foot, scale, draw } of props.sort((a, b) => a.foot.y - b.foot.y))
      this.nib.at(foot, draw, { scale });
  }

  /** Each coat lies beneath those before it. */
  layWashes(): void {
    const { nib, lie, coast } = this;
    const wash = (pixelAt: (x: number, y: number) => number): void => {
      const cells = new PixelBuffer(Math.ceil(lie.width / WASH_CELL), Math.ceil(lie.height / WASH_CELL));
      cells.fill((column, row) => pixelAt((column + 0.5) * WASH_CELL, (row + 0.5) * WASH_CELL));
      nib.ctx.drawImage(cells.toCanvas(), 0, 0, lie.width, lie.height);
    };
    nib.blending("destination-over", () => {
      nib.within(coast, () => wash((x, y) => this.waterWash(x, y)));
      nib.fill(coast, BARE);
      wash((x, y) => this.landWash(x, y));
    });
  }

  private waterWash(x: number, y: number): number {
    const strength = 0.44 + 0.2 * ramp(9, 0, this.depth.between(x, y));
    return pixel(...rgb(this.lie.styleAt(x, y).washes.water), 255 * strength);
  }

  private landWash(x: number, y: number): number {
    const { lie } = this;
    const { meadow, lush, forest, rock } = lie.styleAt(x, y).washes;
    const bloom = noise(x / 19, y / 13, lie.salt + 1);
    const open = mixRgb(rgb(meadow), rgb(lush), clamp01(0.35 + 0.5 * bloom));
    const wooded = mixRgb(open, rgb(forest), ramp(-0.3, 0.3, lie.forest(x, y)));
    const colour = mixRgb(wooded, rgb(rock), ramp(-0.4, 0.3, lie.mountain(x, y)));
    return pixel(...colour, 255 * (0.52 + 0.08 * bloom));
  }

  private *peaks(): Generator<Prop> {
    const { nib, lie, random } = this;
    for (const size of PEAK_WIDTHS) {
      for (const foot of this.spots(lie.unit * 0.7)) {
        const { x, y } = foot;
        const width = size * lie.unit * random(0.9, 1.1);
        const isRock = (dx: number, dy: number): boolean => lie.mountain(x + dx * width, y + dy * width) > 0;
        if (!isRock(-0.22, -0.05) || !isRock(0.22, -0.05) || !isRock(0, -0.28)) continue;
        const body = boxAround({ x, y: y - width * 0.15 }, width * 0.3, width * 0.15);
        if (!this.hasRoom(foot, body, width * 0.2)) continue;
        this.taken.take(body);
        yield { foot, draw: () => drawPeak(nib, width, lie.styleAt(x, y), random) };
      }
    }
  }

  /** At the foot of a range, and all over a land of dunes. */
  private *hills(): Generator<Prop> {
    const { nib, lie, random } = this;
    for (const foot of this.spots(lie.unit * 1.5)) {
      const { x, y } = foot;
      const chance = lie.mountain(x, y) > -0.15 ? 0.8 : lie.styleAt(x, y).ground === "dunes" ? 0.22 : 0.02;
      const width = lie.unit * random(1.3, 2);
      const room = boxAround(foot, width * 0.4, width * 0.15);
      if (random() > chance || lie.forest(x, y) > 0 || !this.hasRoom(foot, room, width / 2)) continue;
      this.taken.take(room);
      yield { foot, draw: () => drawHill(nib, width, random) };
    }
  }

  private *trees(): Generator<Prop> {
    const { nib, lie, random } = this;
    for (const foot of this.spots(lie.unit * 0.78)) {
      const { x, y } = foot;
      const scale = lie.unit * random(0.85, 1.12);
      if (random() > 0.008 + ramp(-0.1, 0.2, lie.forest(x, y - scale / 3))) continue;
      if (!this.hasRoom(foot, boxAround({ x, y: y - scale / 2 }, scale * 0.25), scale * 0.3)) continue;
      const { trees, washes } = lie.styleAt(x, y);
      const stand = clamp01(0.5 + 0.7 * noise(x / 30, y / 30, lie.salt + 2) + random(-0.15, 0.15));
      const tree = TREES[oneOf(trees, stand * 0.999)](random);
      yield { foot, scale, draw: () => drawTree(nib, tree, washes.leaves, random(0.55, 0.85)) };
    }
  }

  private hasRoom({ x, y }: Vector, room: Box, fromWater: number): boolean {
    return this.depth.between(x, y - fromWater / 2) < -fromWater && this.taken.isFree(room);
  }

  /** Points about `gap` apart, in no order. */
  private spots(gap: number): Vector[] {
    const { lie, random } = this;
    const found: (Vector & { turn: number })[] = [];
    for (let row = 1; row * gap * 0.8 < lie.height + gap; row++) {
      for (let column = (row % 2) / 2; column * gap < lie.width; column++) {
        const [x, y] = [(column + random(-0.3, 0.3)) * gap, (row + random(-0.3, 0.3)) * gap * 0.8];
        found.push({ x, y, turn: random() });
      }
    }
    return found.sort((a, b) => a.turn - b.turn);
  }
}

/** On a clear canvas. */
export function engrave(nib: Nib, lie: Lie): void {
  const engraving = new Engraving(nib, lie);
  engraving.inkWaters();
  engraving.raiseRelief();
  engraving.layWashes();
}
