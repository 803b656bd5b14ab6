// A number for every hex.
import { createNoise2D } from "simplex-noise";
import { type Grid, tileCount } from "#core/grid";
import { type Hex, hexCentre, hexNeighbours } from "#core/hex";
import { sumBy } from "#core/maths";
import { type Stream, randomFraction } from "#core/random";

export type Field = Float64Array;

export function fieldOf(grid: Grid, valueAt: (hex: Hex) => number): Field {
  return new Float64Array(tileCount(grid)).map((_, hex) => valueAt(hex));
}

/** From about -1 to 1, with features some `scale` hexes across. */
export function noiseField(grid: Grid, stream: Stream, scale: number): Field {
  const noise = createNoise2D(() => randomFraction(stream));
  return fieldOf(grid, (hex) => {
    const { x, y } = hexCentre(grid, hex);
    return 0.72 * noise(x / scale, y / scale) + 0.28 * noise((2.9 * x) / scale + 40, (2.9 * y) / scale + 40);
  });
}

export function smoothed(grid: Grid, field: Field): Field {
  return fieldOf(grid, (hex) => {
    const around = hexNeighbours(grid, hex);
    return (field[hex]! + sumBy(around, (next) => field[next]!)) / (1 + around.length);
  });
}

/** For each of the hexes, the share of them that lie below it. Cutting by rank gives the same mix on every seed. */
export function ranked(field: Field, hexes: Hex[]): Field {
  const ranks = new Float64Array(field.length);
  hexes.toSorted((a, b) => field[a]! - field[b]!).forEach((hex, at) => (ranks[hex] = at / hexes.length));
  return ranks;
}
