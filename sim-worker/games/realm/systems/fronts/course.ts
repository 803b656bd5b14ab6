import { type Grid, type Tile, distance, nearestTile, neighbours, stepsBetween, xOf, yOf } from "#core/grid";
import { leastBy } from "#core/maths";
import { minus, moved } from "#core/vector";

/** A way of single steps that bows to one side by a share of its length. Fog heeds no terrain. */
export function bowedPath(grid: Grid, from: Tile, to: Tile, bow: number): Tile[] {
  // A front always has a step to take, even to a camp on the very edge that it comes from.
  if (from === to) return [neighbours(grid, to)[0]!, to];
  const start = { x: xOf(grid, from), y: yOf(grid, from) };
  const line = minus({ x: xOf(grid, to), y: yOf(grid, to) }, start);
  const samples = stepsBetween(grid, from, to);
  const path = [from];
  for (let sample = 1; sample <= samples; sample++) {
    const along = sample / samples;
    const { x, y } = moved(
      moved(start, line, along),
      { x: -line.y, y: line.x },
      2 * bow * along * (1 - along),
    );
    const next = nearestTile(grid, x, y);
    while (path.at(-1) !== next)
      path.push(leastBy(neighbours(grid, path.at(-1)!), (tile) => distance(grid, tile, next))!);
  }
  return path;
}
