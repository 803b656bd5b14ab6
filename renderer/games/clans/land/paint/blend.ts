// Turns what each hex is into smooth fields, whose contours are the coasts and the edges of biomes and woods.
import { tileAt } from "#core/grid";
import { type Hex, ROW_HEIGHT, hexCentre } from "#core/hex";
import { clamp } from "#core/maths";
import type { Box, Vector } from "#core/vector";
import type { Ground } from "#games/clans/content/ground";
import { TILE_SIZE } from "#stage/geometry";
import { contours } from "#stage/paint/contours";
import { Field } from "#stage/paint/field";
import { rounded } from "#stage/paint/paths";
import { type Landscape, knownGround } from "../landscape";
import { pushAt } from "./meander";

/** How far a hex's influence reaches, squared. At 1 coasts show their hexes, and at 1.5 a lone hex all but vanishes. */
const REACH_SQUARED = 1.15;
const MOST_INFLUENCES = 7;
/** Samples go this far past the area, in hexes, so that where a contour is cut off never shows. */
const OVERLAP = 0.4;

/** How much say a hex has at a point this far from its centre. */
export function influence(dx: number, dy: number): number {
  return Math.max(0, 1 - (dx * dx + dy * dy) / REACH_SQUARED) ** 2;
}

/** Samples over one area. They are fixed to the map, so that areas painted apart still meet. */
export class Blend {
  /** Those that have a say anywhere in the area. */
  readonly hexes: Hex[] = [];
  /** The first sample, counted from the map's corner. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Each sample's hexes, as places in `hexes`, and their weights. A weight of 0 ends the list. */
  private readonly places: Uint16Array;
  private readonly weights: Float32Array;

  constructor(
    private readonly land: Landscape,
    area: Box,
    readonly samplesPerHex: number,
  ) {
    this.left = Math.floor((area.left - OVERLAP) * samplesPerHex);
    this.top = Math.floor((area.top - OVERLAP) * samplesPerHex);
    this.width = Math.ceil((area.right + OVERLAP) * samplesPerHex) + 1 - this.left;
    this.height = Math.ceil((area.bottom + OVERLAP) * samplesPerHex) + 1 - this.top;
    this.places = new Uint16Array(this.width * this.height * MOST_INFLUENCES);
    this.weights = new Float32Array(this.places.length);
    this.weigh();
  }

  /** The known kinds of ground in the area. */
  grounds(): Ground[] {
    return this.hexes.flatMap((hex) => knownGround(this.land, hex) ?? []);
  }

  /** The weighted mean of the hexes' values. A hex with none has no say, and where none has a say it is 0. */
  mean(valueOf: (hex: Hex) => number | null): Field {
    const { places, weights } = this;
    const values = Float32Array.from(this.hexes, (hex) => valueOf(hex) ?? NaN);
    const field = new Field(this.width, this.height);
    for (let sample = 0; sample < field.values.length; sample++) {
      let sum = 0;
      let weight = 0;
      for (let at = sample * MOST_INFLUENCES, end = at + MOST_INFLUENCES; at < end && weights[at]; at++) {
        const value = values[places[at]!]!;
        if (Number.isNaN(value)) continue;
        sum += value * weights[at]!;
        weight += weights[at]!;
      }
      field.values[sample] = weight && sum / weight;
    }
    return field;
  }

  /** How much of the known ground that is `among` the kinds that count is of one kind, from 0 to 1. */
  share(is: (ground: Ground) => boolean, among: (ground: Ground) => boolean = () => true): Field {
    return this.mean((hex) => {
      const ground = knownGround(this.land, hex);
      return ground && among(ground) ? Number(is(ground)) : null;
    });
  }

  /** A field from a function of the map point, and of the sample's place in any other field of this blend. */
  field(valueAt: (x: number, y: number, sample: number) => number): Field {
    const { left, top, width, samplesPerHex } = this;
    return new Field(width, this.height).fill((column, row) =>
      valueAt((left + column) / samplesPerHex, (top + row) / samplesPerHex, row * width + column),
    );
  }

  /** Round where a field is above a level, in world units. */
  loops(field: Field, level: number): Vector[][] {
    const window = { left: 0, top: 0, right: this.width - 1, bottom: this.height - 1 };
    const scale = TILE_SIZE / this.samplesPerHex;
    return contours(field, level, window).map((loop) =>
      loop.map(({ x, y }) => ({ x: (this.left + x) * scale, y: (this.top + y) * scale })),
    );
  }

  above(field: Field, level: number): Path2D {
    return rounded(this.loops(field, level));
  }

  /** Past the map's edge, its outermost hexes go on. */
  private weigh(): void {
    const { land, places, weights, samplesPerHex } = this;
    const first = hexCentre(land, 0);
    const placeOf = new Int16Array(land.hexes.length).fill(-1);
    for (let sample = 0; sample < this.width * this.height; sample++) {
      const point = {
        x: (this.left + (sample % this.width)) / samplesPerHex,
        y: (this.top + Math.floor(sample / this.width)) / samplesPerHex,
      };
      const push = pushAt(point, land.salt);
      const y = point.y + push.y - first.y;
      const nearestRow = Math.round(y / ROW_HEIGHT);
      let at = sample * MOST_INFLUENCES;
      for (let row = nearestRow - 1; row <= nearestRow + 1; row++) {
        const x = point.x + push.x - first.x - (row & 1) / 2;
        for (let column = Math.round(x) - 1; column <= Math.round(x) + 1; column++) {
          const weight = influence(x - column, y - row * ROW_HEIGHT);
          if (weight === 0) continue;
          const hex = tileAt(land, clamp(column, 0, land.width - 1), clamp(row, 0, land.height - 1));
          if (placeOf[hex] === -1) placeOf[hex] = this.hexes.push(hex) - 1;
          places[at] = placeOf[hex]!;
          weights[at++] = weight;
        }
      }
    }
  }
}
