// What can be seen across mountains.
import { type Grid, type Tile, disc, nearestTile, xOf, yOf } from "#core/grid";
import { SUMMIT_FIRE } from "../content/natures";
import { Terrain } from "../content/terrain";

type Relief = Grid & { terrain: Uint8Array };

/** The tiles on the straight line, both ends included. It is the same line from either end. */
export function lineBetween(grid: Grid, from: Tile, to: Tile): Tile[] {
  if (from > to) return lineBetween(grid, to, from).reverse();
  const [x, y] = [xOf(grid, from), yOf(grid, from)];
  const [east, south] = [xOf(grid, to) - x, yOf(grid, to) - y];
  const steps = Math.max(1, Math.abs(east), Math.abs(south));
  return Array.from({ length: steps + 1 }, (_, step) =>
    nearestTile(grid, x + (east * step) / steps, y + (south * step) / steps),
  );
}

/** Light looks over the ridge that it stands on, and stops at the face of the next. */
export function tilesInSight(relief: Relief, from: Tile, radius: number): Tile[] {
  const isHigh = (tile: Tile): boolean => relief.terrain[tile] === Terrain.mountain;
  return disc(relief, from, radius, (to) => {
    const way = lineBetween(relief, from, to).slice(0, -1);
    const foot = way.findIndex((tile) => !isHigh(tile));
    return foot < 0 || !way.slice(foot).some(isHigh);
  });
}

/** Two summits see each other across one valley, with no third ridge in it. */
export function seeEachOther(relief: Relief, one: Tile, other: Tile): boolean {
  const isLow = lineBetween(relief, one, other).map((tile) => relief.terrain[tile] !== Terrain.mountain);
  const valley = isLow.slice(isLow.indexOf(true), isLow.lastIndexOf(true) + 1);
  return valley.length >= SUMMIT_FIRE.leastValley && valley.every(Boolean);
}
