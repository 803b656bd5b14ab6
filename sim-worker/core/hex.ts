// A grid of hexes that stand on a point, with odd rows pushed half a hex east. It does not wrap.
import { type Grid, contains, tileAt, tileCount, xOf, yOf } from "./grid";
import { leastBy } from "./maths";
import { type Vector, apart } from "./vector";

/** As a tile is, a hex is one number, `y * width + x`. */
export type Hex = number;
export const NO_HEX = -1;

/** Clockwise from east. Side `n` runs from corner `n` to the next. */
export const SIDES = [0, 1, 2, 3, 4, 5] as const;

/** In axial coordinates, for each side. */
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

/** Neighbouring centres are one unit apart, so rows are this far apart. */
export const ROW_HEIGHT = Math.sqrt(3) / 2;
const RADIUS = ROW_HEIGHT / 1.5;

/** From a hex's centre, clockwise from the north-east. */
export const CORNERS: readonly Vector[] = [
  { x: 0.5, y: -RADIUS / 2 },
  { x: 0.5, y: RADIUS / 2 },
  { x: 0, y: RADIUS },
  { x: -0.5, y: RADIUS / 2 },
  { x: -0.5, y: -RADIUS / 2 },
  { x: 0, y: -RADIUS },
];

/** The other axial coordinate is the row. */
function columnOf(grid: Grid, hex: Hex): number {
  return xOf(grid, hex) - (yOf(grid, hex) >> 1);
}

function shifted(grid: Grid, hex: Hex, columns: number, rows: number): Hex {
  const y = yOf(grid, hex) + rows;
  const x = columnOf(grid, hex) + columns + (y >> 1);
  return contains(grid, x, y) ? tileAt(grid, x, y) : NO_HEX;
}

/** `NO_HEX` at the edge of the map. */
export function hexBeside(grid: Grid, hex: Hex, side: number): Hex {
  const [columns, rows] = STEPS[side % 6]!;
  return shifted(grid, hex, columns, rows);
}

export function oppositeSide(side: number): number {
  return (side + 3) % 6;
}

/** The side of `from` that its neighbour lies on. */
export function sideFacing(grid: Grid, from: Hex, neighbour: Hex): number {
  const columns = columnOf(grid, neighbour) - columnOf(grid, from);
  const rows = yOf(grid, neighbour) - yOf(grid, from);
  return STEPS.findIndex((step) => step[0] === columns && step[1] === rows);
}

/** The fewest steps between two hexes. */
export function hexDistance({ width }: Grid, from: Hex, to: Hex): number {
  const fromRow = (from / width) | 0;
  const toRow = (to / width) | 0;
  const rows = fromRow - toRow;
  const columns = from - to - rows * width - (fromRow >> 1) + (toRow >> 1);
  return (Math.abs(columns) + Math.abs(rows) + Math.abs(columns + rows)) >> 1;
}

/** Searches ask for the same few lists millions of times, so those of the grid last used are kept. */
let kept = { width: 0, height: 0, neighbours: [] as Hex[][], discs: [] as Hex[][][] };

function keptFor({ width, height }: Grid): typeof kept {
  if (kept.width !== width || kept.height !== height) kept = { width, height, neighbours: [], discs: [] };
  return kept;
}

export function hexNeighbours(grid: Grid, hex: Hex): readonly Hex[] {
  const { neighbours } = keptFor(grid);
  if (neighbours.length === 0) {
    for (let at = 0; at < tileCount(grid); at++)
      neighbours.push(SIDES.map((side) => hexBeside(grid, at, side)).filter((next) => next !== NO_HEX));
  }
  return neighbours[hex]!;
}

/** Nearest first, so the centre comes first. */
export function hexesWithin(grid: Grid, centre: Hex, radius: number): readonly Hex[] {
  const discs = (keptFor(grid).discs[radius] ??= new Array(tileCount(grid)));
  if (discs[centre]) return discs[centre];
  const found = new Set([centre]);
  for (const hex of found) {
    if (hexDistance(grid, centre, hex) < radius) for (const next of hexNeighbours(grid, hex)) found.add(next);
  }
  return (discs[centre] = [...found]);
}

/** How many steps each hex that can be reached through `admits` is from the nearest start. Nearest first. */
export function hexSpread(
  grid: Grid,
  starts: Iterable<Hex>,
  admits: (hex: Hex) => boolean,
): Map<Hex, number> {
  const steps = new Map<Hex, number>();
  const isTried = new Uint8Array(tileCount(grid));
  for (const start of starts) {
    isTried[start] = 1;
    steps.set(start, 0);
  }
  steps.forEach((far, hex) => {
    for (const next of hexNeighbours(grid, hex)) {
      if (isTried[next]) continue;
      isTried[next] = 1;
      if (admits(next)) steps.set(next, far + 1);
    }
  });
  return steps;
}

/** The size of the box from the origin that holds every hex. */
export function hexExtent({ width, height }: Grid): Grid {
  return { width: width + 0.5, height: (height - 1) * ROW_HEIGHT + 2 * RADIUS };
}

export function hexCentre(grid: Grid, hex: Hex): Vector {
  const row = yOf(grid, hex);
  return { x: xOf(grid, hex) + 0.5 + (row & 1) / 2, y: row * ROW_HEIGHT + RADIUS };
}

/** A point off the map gives the nearest hex on it. */
export function hexAtPoint(grid: Grid, point: Vector): Hex {
  const inside = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));
  const above = (point.y - RADIUS) / ROW_HEIGHT;
  const candidates = [above, above + 1].map((row) => {
    const y = inside(row, grid.height);
    return tileAt(grid, inside(point.x - (y & 1) / 2, grid.width), y);
  });
  return leastBy(candidates, (hex) => apart(hexCentre(grid, hex), point))!;
}
