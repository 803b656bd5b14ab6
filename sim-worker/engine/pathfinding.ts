// Searches over a four-neighbour grid. They share scratch arrays, stamped by search so that none needs
// clearing; a callback must therefore not start another search.
import FlatQueue from "flatqueue";
import { type Grid, type Tile, stepsBetween, tileCount, xOf, yOf } from "../protocol/grid";

/** The cost of stepping on to a tile. Infinity bars it. */
export type StepCost = (tile: Tile) => number;

/** Small enough never to outweigh a real difference in cost. */
const TIE_BREAK = 1e-6;

const frontier = new FlatQueue<Tile>();
let costs = new Float64Array(0);
let parents = new Int32Array(0);
let reachedIn = new Uint32Array(0);
let settledIn = new Uint32Array(0);
let search = 0;

/** Settles tiles in order of cost plus estimate, until `visit` returns true. */
function expand(
  grid: Grid,
  start: Tile,
  stepCost: StepCost,
  estimate: (tile: Tile) => number,
  visit: (tile: Tile, cost: number) => boolean,
): void {
  const size = tileCount(grid);
  if (costs.length < size) {
    costs = new Float64Array(size);
    parents = new Int32Array(size);
    reachedIn = new Uint32Array(size);
    settledIn = new Uint32Array(size);
  }
  const reach = (from: Tile, tile: Tile): void => {
    if (settledIn[tile] === search) return;
    const cost = costs[from]! + stepCost(tile);
    if (cost === Infinity || (reachedIn[tile] === search && cost >= costs[tile]!)) return;
    reachedIn[tile] = search;
    costs[tile] = cost;
    parents[tile] = from;
    frontier.push(tile, cost + estimate(tile));
  };

  search++;
  costs[start] = 0;
  frontier.clear();
  for (let tile: Tile | undefined = start; tile !== undefined; tile = frontier.pop()) {
    if (settledIn[tile] === search) continue;
    settledIn[tile] = search;
    if (visit(tile, costs[tile]!)) return;
    const x = tile % grid.width;
    if (tile >= grid.width) reach(tile, tile - grid.width);
    if (x < grid.width - 1) reach(tile, tile + 1);
    if (tile < size - grid.width) reach(tile, tile + grid.width);
    if (x > 0) reach(tile, tile - 1);
  }
}

function retrace(start: Tile, end: Tile): Tile[] {
  const path: Tile[] = [];
  for (let tile = end; tile !== start; tile = parents[tile]!) path.push(tile);
  return path.reverse();
}

/**
 * The cheapest path, without its start. `cheapestStep` must be no more than any step's cost.
 * Among equal paths it takes the one nearest the straight line, which is the one a player expects.
 */
export function findPath(
  grid: Grid,
  start: Tile,
  goal: Tile,
  stepCost: StepCost,
  cheapestStep: number,
): Tile[] | undefined {
  const goalX = xOf(grid, goal);
  const goalY = yOf(grid, goal);
  const lineX = xOf(grid, start) - goalX;
  const lineY = yOf(grid, start) - goalY;
  const offLine = (tile: Tile): number =>
    Math.abs((xOf(grid, tile) - goalX) * lineY - (yOf(grid, tile) - goalY) * lineX);

  let found = false;
  expand(
    grid,
    start,
    stepCost,
    (tile) => stepsBetween(grid, tile, goal) * cheapestStep + offLine(tile) * TIE_BREAK,
    (tile) => (found = tile === goal),
  );
  return found ? retrace(start, goal) : undefined;
}

/**
 * The path to the tile with the lowest score, looking outward from `start`. A score may never be
 * below the cost of getting there, which lets the search stop as soon as nothing further can win.
 */
export function findBestPath(
  grid: Grid,
  start: Tile,
  stepCost: StepCost,
  scoreOf: (tile: Tile, cost: number) => number,
): Tile[] | undefined {
  let best: Tile | undefined;
  let bestScore = Infinity;
  expand(
    grid,
    start,
    stepCost,
    () => 0,
    (tile, cost) => {
      if (cost >= bestScore) return true;
      const score = scoreOf(tile, cost);
      if (score < bestScore) [best, bestScore] = [tile, score];
      return false;
    },
  );
  return best === undefined ? undefined : retrace(start, best);
}
