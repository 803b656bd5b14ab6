import { type Grid, type Tile, neighbours } from "./grid";

/** Every tile that can be reached through `admits`, nearest first, each with the tile that it was reached from. */
export function spread(grid: Grid, starts: Tile[], admits: (tile: Tile) => boolean): Map<Tile, Tile> {
  const cameFrom = new Map(starts.map((start) => [start, start]));
  for (const tile of cameFrom.keys()) {
    for (const next of neighbours(grid, tile))
      if (!cameFrom.has(next) && admits(next)) cameFrom.set(next, tile);
  }
  return cameFrom;
}

export function connectedAreas(grid: Grid, tiles: Tile[]): Tile[][] {
  const left = new Set(tiles);
  const areas: Tile[][] = [];
  for (const start of left) {
    const area = [...spread(grid, [start], (tile) => left.has(tile)).keys()];
    for (const tile of area) left.delete(tile);
    areas.push(area);
  }
  return areas;
}
