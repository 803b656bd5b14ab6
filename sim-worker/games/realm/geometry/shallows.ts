import { connectedAreas } from "#core/areas";
import { type Tile, distance, neighbours, tilesWhere } from "#core/grid";
import { leastBy } from "#core/maths";
import { findPath } from "#core/pathfinding";
import { TIDE } from "../content/natures";
import { Terrain } from "../content/terrain";
import type { Country } from "./country";

/** The water that the ebb uncovers: every shore, and causeways that join each island to the camp's. */
export function findShallows(country: Country): Uint8Array {
  const isLand = (tile: Tile): boolean => country.terrain[tile] !== Terrain.water;
  const fromCamp = (tile: Tile): number => distance(country, tile, country.camp);
  const shallows = country.terrain.map(
    (_, tile) => +(!isLand(tile) && neighbours(country, tile).some(isLand)),
  );
  const stepCost = (tile: Tile): number => (isLand(tile) || shallows[tile] ? 1 : TIDE.causewayCost);
  for (const island of connectedAreas(country, tilesWhere(country, isLand))) {
    if (island.length < TIDE.leastIsland) continue;
    const causeway = findPath(country, leastBy(island, fromCamp)!, country.camp, stepCost, 1) ?? [];
    for (const tile of causeway) if (!isLand(tile)) shallows[tile] = 1;
  }
  return shallows;
}
