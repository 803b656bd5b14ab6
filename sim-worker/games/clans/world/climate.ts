// Height, latitude and wind give warmth and rain, and those give the biome.
import { type Grid, tileAt, yOf } from "#core/grid";
import type { Hex } from "#core/hex";
import type { Stream } from "#core/random";
import type { BiomeId } from "../content/land";
import { CLIMATE } from "../content/worlds";
import { type Field, fieldOf, noiseField, ranked, smoothed } from "./fields";

/** Each is a hex's rank among all the land, from 0 to 1. */
export interface Climate {
  height: number;
  warmth: number;
  moisture: number;
}

/** 0 at the equator, and 1 at either pole. */
function latitudeOf(grid: Grid, row: number): number {
  return Math.abs((2 * row) / (grid.height - 1) - 1);
}

/** The trade winds blow from the east, and all others from the west. */
export function blowsEast(grid: Grid, row: number): boolean {
  return latitudeOf(grid, row) > CLIMATE.tradeWindsBelow;
}

/** Air takes up water over the sea, and drops it as it climbs, so that a range has a dry side. Water has a height below 0. */
export function rainfall(grid: Grid, height: Field): Field {
  const rain = new Float64Array(height.length);
  for (let row = 0; row < grid.height; row++) {
    let water = 1;
    let last = 0;
    for (let step = 0; step < grid.width; step++) {
      const hex = tileAt(grid, blowsEast(grid, row) ? step : grid.width - 1 - step, row);
      const here = Math.max(0, height[hex]!);
      const falls = water * Math.min(1, CLIMATE.drizzle + CLIMATE.rainPerClimb * Math.max(0, here - last));
      rain[hex] = falls;
      water -= falls;
      water += (1 - water) * (height[hex]! < 0 ? CLIMATE.takenUpAtSea : CLIMATE.takenUpOnLand);
      last = here;
    }
  }
  return smoothed(grid, rain);
}

export function climateOf(grid: Grid, land: Hex[], height: Field, stream: Stream): (hex: Hex) => Climate {
  const [warmSpells, wetSpells] = [noiseField(grid, stream, 9), noiseField(grid, stream, 7)];
  const rain = ranked(rainfall(grid, height), land);
  const warmth = ranked(
    fieldOf(grid, (hex) => 0.12 * warmSpells[hex]! - latitudeOf(grid, yOf(grid, hex)) - 0.15 * height[hex]!),
    land,
  );
  const moisture = ranked(
    fieldOf(grid, (hex) => rain[hex]! + 0.3 * wetSpells[hex]!),
    land,
  );
  return (hex) => ({ height: height[hex]!, warmth: warmth[hex]!, moisture: moisture[hex]! });
}

export function biomeOf(climate: Climate): BiomeId {
  const holds = ([key, [least, most]]: [string, readonly [number, number]]): boolean =>
    climate[key as keyof Climate] >= least && climate[key as keyof Climate] <= most;
  return CLIMATE.biomes.find(([, bounds]) => Object.entries(bounds).every(holds))![0];
}
