import type { Tile } from "#core/grid";
import { findPath } from "#core/pathfinding";
import { FORD_MAP, FORGOTTEN_MARKS, RIVER_MARKS, fordTerrain } from "../content/ford";
import { Terrain } from "../content/terrain";
import { type World, emptyWorld } from "./surveyor";

const GRID = { width: FORD_MAP[0].length, height: FORD_MAP.length };
const MARKS = [...FORD_MAP.join("")];

const tilesOf = (marks: string): Tile[] => [...marks].map((mark) => MARKS.indexOf(mark));

/** Where each of the forgotten comes to stand. */
export const GATHERING = tilesOf(FORGOTTEN_MARKS);

export function drawFord(): World {
  const terrain = fordTerrain();
  const goals = tilesOf(RIVER_MARKS);
  const downstream = (tile: Tile): number => (terrain[tile] === Terrain.water ? 1 : Infinity);
  const stretches = goals.slice(1).flatMap((mark, at) => findPath(GRID, goals[at]!, mark, downstream, 1)!);
  const land = { ...GRID, camp: MARKS.indexOf("@"), terrain, deep: new Uint8Array(terrain.length) };
  return { ...emptyWorld(land), goals, road: [goals[0]!, ...stretches] };
}
