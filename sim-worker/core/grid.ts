import { clamp } from "./maths";

/** A tile is one number, `y * width + x`, in the simulation, in snapshots and in saves. */
export type Tile = number;

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export function xOf(grid: Grid, tile: Tile): number {
  return tile % grid.width;
}

export function yOf(grid: Grid, tile: Tile): number {
  return (tile / grid.width) | 0;
}

export function tileAt(grid: Grid, x: number, y: number): Tile {
  return y * grid.width + x;
}

export function contains(grid: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export function tileCount(grid: Grid): number {
  return grid.width * grid.height;
}

/** The straight distance, in tiles. */
export function distance(grid: Grid, from: Tile, to: Tile): number {
  const dx = xOf(grid, from) - xOf(grid, to);
  const dy = yOf(grid, from) - yOf(grid, to);
  return Math.sqrt(dx * dx + dy * dy);
}

/** The fewest steps between two tiles. */
export function stepsBetween(grid: Grid, from: Tile, to: Tile): number {
  return Math.abs(xOf(grid, from) - xOf(grid, to)) + Math.abs(yOf(grid, from) - yOf(grid, to));
}

/** 0 on the outermost tiles. */
export function distanceToEdge(grid: Grid, tile: Tile): number {
  const x = xOf(grid, tile);
  const y = yOf(grid, tile);
  return Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
}

export function neighbours(grid: Grid, tile: Tile): Tile[] {
  const x = xOf(grid, tile);
  const found: Tile[] = [];
  if (tile >= grid.width) found.push(tile - grid.width);
  if (x < grid.width - 1) found.push(tile + 1);
  if (tile < tileCount(grid) - grid.width) found.push(tile + grid.width);
  if (x > 0) found.push(tile - 1);
  return found;
}

/** Each row of a disc, north to south, from its first tile up to but not including `end`. */
export function eachRowOfDisc(
  grid: Grid,
  centre: Tile,
  radius: number,
  visit: (first: Tile, end: Tile) => void,
): void {
  const { width, height } = grid;
  const cx = xOf(grid, centre);
  const cy = yOf(grid, centre);
  const reach = Math.floor(radius);
  for (let y = Math.max(0, cy - reach); y <= Math.min(height - 1, cy + reach); y++) {
    const halfWidth = Math.floor(Math.sqrt(radius * radius - (y - cy) * (y - cy)));
    visit(y * width + Math.max(0, cx - halfWidth), y * width + Math.min(width, cx + halfWidth + 1));
  }
}

/** The tiles whose centres are within `radius`: 1 is a cross, and 1.5 is three by three. */
export function disc(grid: Grid, centre: Tile, radius: number, matches?: (tile: Tile) => boolean): Tile[] {
  const found: Tile[] = [];
  eachRowOfDisc(grid, centre, radius, (first, end) => {
    for (let tile = first; tile < end; tile++) if (!matches || matches(tile)) found.push(tile);
  });
  return found;
}

export function fillDisc(
  grid: Grid,
  cells: Uint8Array | Uint16Array,
  centre: Tile,
  radius: number,
  value: number,
): void {
  eachRowOfDisc(grid, centre, radius, (first, end) => {
    for (let tile = first; tile < end; tile++) cells[tile] = value;
  });
}

export function tilesWhere(grid: Grid, matches: (tile: Tile) => boolean): Tile[] {
  const found: Tile[] = [];
  const size = tileCount(grid);
  for (let tile = 0; tile < size; tile++) if (matches(tile)) found.push(tile);
  return found;
}

/** A point off the map gives the nearest tile on it. */
export function nearestTile(grid: Grid, x: number, y: number): Tile {
  return tileAt(grid, clamp(Math.round(x), 0, grid.width - 1), clamp(Math.round(y), 0, grid.height - 1));
}
