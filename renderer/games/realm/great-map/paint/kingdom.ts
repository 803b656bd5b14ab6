// The kingdom as it was first drawn. It is the same for every player.
import { type Box, type Vector, apart } from "#core/vector";
import type { RegionId } from "#games/realm/content/regions";
import { ramp } from "#stage/maths";
import { Field } from "#stage/paint/field";
import { fractal, hash, noise } from "#stage/paint/noise";
import { A2 } from "#stage/print/paper";
import { STYLES } from "../../poster/paint/styles";
import { FORD_STOP, NAME_SPOTS, STOPS } from "../journey";
import type { Lie } from "./engraving";

export const SALT = 1207;

/** How common each kind of ground is. At zero it covers half of a region. */
const COVER: Record<RegionId, Record<"water" | "forest" | "mountain", number>> = {
  heartlands: { water: -0.8, forest: -0.12, mountain: -0.8 },
  crimsonPeaks: { water: -0.9, forest: -0.1, mountain: 0.06 },
  verdantWilds: { water: -0.65, forest: 0.24, mountain: -0.6 },
  azureExpanse: { water: 0.08, forest: -0.1, mountain: -0.7 },
  goldenExpanse: { water: -0.8, forest: -0.55, mountain: -0.28 },
  obsidianDomain: { water: -0.6, forest: -0.05, mountain: 0 },
};

/** The open water in which the rose and the serpent lie. */
export const GULF: Vector = { x: 428, y: 218 };
export const WESTERN_SEA: Vector = { x: 72, y: 178 };
const SEAS = [
  { ...GULF, reach: 36 },
  { ...WESTERN_SEA, reach: 48 },
  { x: 20, y: 130, reach: 70 },
  { x: 590, y: 400, reach: 60 },
];

/** Each region spreads from its stops, and from these. */
const SEATS = [
  ...STOPS,
  FORD_STOP,
  ...Object.entries(NAME_SPOTS).map(([region, spot]) => ({ ...spot, region: region as RegionId })),
  { ...GULF, region: "azureExpanse" as const },
  { x: 110, y: 170, region: "heartlands" as const },
  { x: 60, y: 370, region: "obsidianDomain" as const },
];
const CELL = 4;

export function nearest<Spot extends Vector>(spots: readonly Spot[], point: Vector): Spot {
  return spots.reduce((best, spot) => (apart(spot, point) < apart(best, point) ? spot : best));
}

/** Moves a point about, so that no border is straight. */
export function wandered(x: number, y: number): Vector {
  return { x: x + 15 * noise(x / 41, y / 41, SALT), y: y + 15 * noise(x / 41, y / 41, SALT + 1) };
}

/** The river runs down from the peaks, through the ford, and into the gulf. */
function river(x: number, y: number): number {
  const along = x - FORD_STOP.x;
  if (along < -92 || x > GULF.x) return -1;
  const course =
    FORD_STOP.y + 7 * Math.sin(along / 11) + 4 * Math.sin(along / 23) - Math.min(0, along) ** 2 / 130;
  return (2.8 * ramp(-100, 40, along) + 0.6 - Math.abs(y - course)) / 8;
}

export function kingdomLie(clearings: Box[]): Lie {
  const [columns, rows] = [Math.ceil(A2.width / CELL) + 1, Math.ceil(A2.height / CELL) + 1];
  const seats = new Field(columns, rows).fill((x, y) =>
    SEATS.indexOf(nearest(SEATS, wandered(x * CELL, y * CELL))),
  );
  const regionAt = (column: number, row: number): RegionId => SEATS[seats.at(column, row)]!.region;
  const extent = (kind: "water" | "forest" | "mountain", salt: number, size: number): Lie["water"] => {
    const cover = new Field(columns, rows).fill((x, y) => COVER[regionAt(x, y)][kind]).soften(8);
    return (x, y) => cover.between(x / CELL, y / CELL) + fractal(x / size, y / size, SALT + salt, 3);
  };
  const seas = new Field(columns, rows).fill((column, row) => {
    const point = { x: column * CELL, y: row * CELL };
    return Math.max(...SEAS.map((sea) => 2.4 * ramp(sea.reach + 26, sea.reach - 26, apart(sea, point))));
  });
  const lakes = extent("water", 10, 34);
  return {
    ...A2,
    salt: SALT,
    unit: 6.2,
    clearings,
    water: (x, y) => Math.max(lakes(x, y) + seas.between(x / CELL, y / CELL), river(x, y)),
    forest: extent("forest", 20, 40),
    mountain: extent("mountain", 30, 44),
    styleAt(x, y) {
      // Neighbouring regions are stippled into each other.
      const stray = (axis: number): number => 4 * (hash(Math.round(x), Math.round(y), axis) - 0.5);
      return STYLES[regionAt(Math.round(x / CELL + stray(0)), Math.round(y / CELL + stray(1)))];
    },
  };
}
