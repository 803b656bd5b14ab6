// Searches over a four-neighbour grid. They share scratch arrays, stamped by search so that none needs
// clearing; a callback must therefore not start another search.
import FlatQueue from "flatqueue";
import { type Grid, type Tile, tileCount } from "../protocol/grid";

/** The cost of stepping on to a tile. Infinity bars it. */
export type StepCost = (tile: Tile) => number;

/**
 * Ties are broken by these and not by the queue's whim, so that skipping part of a search changes no path.
 * Each is too small to outweigh a real difference in cost.
 */
const TIE = { perStepLeft: 1e-5, perOffLine: 1e-9, perTile: 1e-11 } as const;

const SIDES = 4;
const EAST = [0, 1, 0, -1];
const SOUTH = [-1, 0, 1, 0];

let frontier = new FlatQueue<Tile>();
let costs = new Float64Array(0);
let parents = new Int32Array(0);
let reachedIn = new Int32Array(0);
let settledIn = new Int32Array(0);
let search = 0;

function begin(grid: Grid, start: Tile): void {
  const size = tileCount(grid);
  if (costs.length < size) {
    frontier = new FlatQueue<Tile>(SIDES * size, Float64Array, Int32Array);
    costs = new Float64Array(size);
    parents = new Int32Array(size);
    reachedIn = new Int32Array(size);
    settledIn = new Int32Array(size);
  }
  frontier.clear();
  reachedIn[start] = ++search;
  costs[start] = 0;
}

/** Notes the step if it is the cheapest way to that tile so far, and says whether it was. */
function relax(from: Tile, tile: Tile, stepCost: StepCost): boolean {
  const isNew = reachedIn[tile] !== search;
  if (!isNew && costs[tile]! <= costs[from]!) return false;
  const cost = costs[from]! + stepCost(tile);
  if (cost >= (isNew ? Infinity : costs[tile]!)) return false;
  reachedIn[tile] = search;
  costs[tile] = cost;
  parents[tile] = from;
  return true;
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
  const { width, height } = grid;
  const goalX = goal % width;
  const goalY = (goal / width) | 0;
  const lineX = (start % width) - goalX;
  const lineY = ((start / width) | 0) - goalY;
  const perStepLeft = cheapestStep + TIE.perStepLeft;

  begin(grid, start);
  for (let tile: Tile | undefined = start; tile !== undefined; tile = frontier.pop()) {
    if (tile === goal) return retrace(start, goal);
    if (settledIn[tile] === search) continue;
    settledIn[tile] = search;
    const fromY = (tile / width) | 0;
    const fromX = tile - fromY * width;
    for (let side = 0; side < SIDES; side++) {
      const x = fromX + EAST[side]!;
      const y = fromY + SOUTH[side]!;
      const next = y * width + x;
      if (x < 0 || y < 0 || x >= width || y >= height || settledIn[next] === search) continue;
      if (!relax(tile, next, stepCost)) continue;
      const stepsLeft = Math.abs(x - goalX) + Math.abs(y - goalY);
      const offLine = Math.abs((x - goalX) * lineY - (y - goalY) * lineX);
      frontier.push(next, costs[next]! + stepsLeft * perStepLeft + offLine * TIE.perOffLine);
    }
  }
  return undefined;
}

/**
 * The path to the tile with the lowest score, looking outward from `start`. `leastScore` says how low a
 * score could be anywhere beyond a tile, and the search goes nowhere that cannot win.
 */
export function findBestPath(
  grid: Grid,
  start: Tile,
  stepCost: StepCost,
  scoreOf: (tile: Tile, cost: number) => number,
  leastScore: (tile: Tile, cost: number) => number = (_, cost) => cost,
): Tile[] | undefined {
  const { width, height } = grid;
  const rankOf = (tile: Tile): number => costs[tile]! + tile * TIE.perTile;
  let best = start;
  let bestScore = scoreOf(start, 0);

  begin(grid, start);
  for (let tile: Tile | undefined = start; tile !== undefined; tile = frontier.pop()) {
    if (leastScore(tile, costs[tile]!) > bestScore) continue;
    const fromY = (tile / width) | 0;
    const fromX = tile - fromY * width;
    for (let side = 0; side < SIDES; side++) {
      const x = fromX + EAST[side]!;
      const y = fromY + SOUTH[side]!;
      const next = y * width + x;
      // A step costs the same from every side, so the first way to reach a tile is the cheapest.
      if (x < 0 || y < 0 || x >= width || y >= height || reachedIn[next] === search) continue;
      if (!relax(tile, next, stepCost)) continue;
      frontier.push(next, rankOf(next));
      // Scored when reached and not when its turn comes, since a dear last step would keep it waiting long.
      const score = scoreOf(next, costs[next]!);
      if (score < bestScore || (score === bestScore && rankOf(next) < rankOf(best)))
        [best, bestScore] = [next, score];
    }
  }
  return bestScore < Infinity ? retrace(start, best) : undefined;
}
