// The edge of any set of tiles, as smooth closed lines that do not show the grid.
import { type Grid, type Tile, contains, tileAt, xOf, yOf } from "#core/grid";
import { type Vector, moved } from "#core/vector";
import { between, inWorld } from "#stage/geometry";
import { flowing } from "#stage/sprites/polyline";

/** Clockwise round a tile: the corner that each side starts from, the way that it runs, and the way out across it. */
const SIDES = [
  { corner: { x: 0, y: 0 }, along: { x: 1, y: 0 }, out: { x: 0, y: -1 } },
  { corner: { x: 1, y: 0 }, along: { x: 0, y: 1 }, out: { x: 1, y: 0 } },
  { corner: { x: 1, y: 1 }, along: { x: -1, y: 0 }, out: { x: 0, y: 1 } },
  { corner: { x: 0, y: 1 }, along: { x: 0, y: -1 }, out: { x: -1, y: 0 } },
] as const;

type Edge = [from: Vector, to: Vector];

const nameOf = ({ x, y }: Vector): string => `${x} ${y}`;

function edgesOf(grid: Grid, tiles: ReadonlySet<Tile>): Edge[] {
  const isInside = ({ x, y }: Vector): boolean => contains(grid, x, y) && tiles.has(tileAt(grid, x, y));
  return [...tiles].flatMap((tile) => {
    const at = { x: xOf(grid, tile), y: yOf(grid, tile) };
    return SIDES.filter(({ out }) => !isInside(moved(at, out))).map(({ corner, along }): Edge => {
      const from = moved(at, corner);
      return [from, moved(from, along)];
    });
  });
}

/** In world units. Each line ends where it began. */
export function outlinesOf(grid: Grid, tiles: Iterable<Tile>): Vector[][] {
  const leaving = new Map<string, Edge[]>();
  for (const edge of edgesOf(grid, new Set(tiles)))
    leaving.set(nameOf(edge[0]), [...(leaving.get(nameOf(edge[0])) ?? []), edge]);
  const lines: Vector[][] = [];
  for (const unused of leaving.values()) {
    while (unused.length > 0) {
      const middles: Vector[] = [];
      for (let edge = unused.pop(); edge; edge = leaving.get(nameOf(edge[1]))?.pop())
        middles.push(inWorld(between(...edge, 0.5)));
      lines.push(flowing([...middles, middles[0]!]));
    }
  }
  return lines;
}
