// Fitting a formation to the ground: a hex for each member that it can get to, with all of them joined as neighbours.
import type { Grid } from "#core/grid";
import { type Hex, hexDistance, hexNeighbours } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import type { Unit } from "../../state/entities";
import type { Board } from "../../view/types";
import { Gait } from "../steps";
import { holdsTogether } from "./members";

export interface Walk {
  hex: Hex;
  /** Without the hex that it starts from. */
  path: Hex[];
  /** In thirds. */
  cost: number;
}

/** One member, and where it could end. */
export interface Range {
  unit: Unit;
  walks: Map<Hex, Walk>;
}

interface Limits {
  /** In thirds. A step may be begun while any of it is left. */
  pace: number;
  allows(hex: Hex, steps: number): boolean;
}

/** Those of the company may not be where the board has them, and will make way for each other. */
export function rangesOf(board: Board, company: readonly Unit[], { pace, allows }: Limits): Range[] {
  const gaits = company.map((unit) => new Gait(board, unit));
  const onFoot = gaits.find(({ flies }) => !flies);
  return company.map((unit, at) => {
    const gait = gaits[at]!;
    const walks = new Map<Hex, Walk>([[unit.hex, { hex: unit.hex, path: [], cost: 0 }]]);
    const edge = [...walks.values()];
    for (const from of edge) {
      if (from.cost >= pace || walks.get(from.hex) !== from) continue;
      for (const hex of hexNeighbours(board, from.hex)) {
        const best = walks.get(hex)?.cost ?? Infinity;
        if (best <= from.cost || !allows(hex, from.path.length + 1) || !gait.canEnter(hex)) continue;
        const cost = from.cost + gait.cost(from.hex, hex);
        if (cost >= best) continue;
        const walk = { hex, path: [...from.path, hex], cost };
        walks.set(hex, walk);
        edge.push(walk);
      }
    }
    for (const hex of walks.keys()) {
      const friend = gait.friendAt(hex);
      // A flier stops only where the rest could step up into its place.
      const isApart = gait.flies && hex !== unit.hex && onFoot?.admits(hex) === false;
      if (isApart || (friend && !company.some(({ id }) => id === friend.id))) walks.delete(hex);
    }
    return { unit, walks };
  });
}

interface Arrangement {
  /** In the order of the ranges. */
  walks: Walk[];
  misfit: number;
}

interface Wishes {
  /** One member must stand here. */
  point: Hex;
  mayLead?(unit: Unit, walk: Walk): boolean;
  /** Less is better. */
  misfit(unit: Unit, walk: Walk): number;
}

/** Each member's misfit on one hex, which is Infinity where it cannot stand there. */
type Bids = number[];

/** The members for these hexes, in their order, with the least misfit. Undefined if some hex would be left empty. */
function cast(bids: Bids[], cheapest: boolean): number[] | undefined {
  let [best, least]: [number[] | undefined, number] = [undefined, Infinity];
  const chosen: number[] = [];
  const extend = (sum: number): void => {
    if (chosen.length === bids.length)
      return void ([best, least] = [[...chosen], cheapest ? sum : -Infinity]);
    bids[chosen.length]!.forEach((bid, member) => {
      if (sum + bid >= least || chosen.includes(member)) return;
      chosen.push(member);
      extend(sum + bid);
      chosen.pop();
    });
  };
  extend(0);
  return best;
}

/** Adds the best hex beside those that it has, for as long as every one of them can be manned. */
function grow(
  grid: Grid,
  point: Hex,
  bidsOn: (hex: Hex) => Bids,
  rank: (hex: Hex) => number,
): Hex[] | undefined {
  const hexes = [point];
  const edge = new Map<Hex, number>();
  while (hexes.length < bidsOn(point).length) {
    for (const hex of hexNeighbours(grid, hexes.at(-1)!))
      if (!edge.has(hex) && hex !== point) edge.set(hex, rank(hex));
    for (let next; next === undefined || !hexes.includes(next);) {
      next = leastBy(edge.keys(), (hex) => edge.get(hex)!);
      if (next === undefined) return undefined;
      edge.set(next, Infinity);
      if (cast([...hexes, next].map(bidsOn), false)) hexes.push(next);
    }
  }
  return hexes;
}

/** Each member but the one on the point takes any better hex that leaves the rest joined. */
function refine(grid: Grid, ranges: Range[], walks: Walk[], { point, misfit }: Wishes): void {
  ranges.forEach(({ unit, walks: open }, at) => {
    if (walks[at]!.hex === point) return;
    let least = misfit(unit, walks[at]!);
    for (const walk of open.values()) {
      const bid = misfit(unit, walk);
      if (bid >= least || walks.some(({ hex }) => hex === walk.hex)) continue;
      if (holdsTogether(grid, walks.with(at, walk))) [walks[at], least] = [walk, bid];
    }
  });
}

/**
 * It tries for the best hexes first. Failing that it keeps to the hexes that the members have now, which makes a file:
 * each steps up into the place of the one before. So wherever the point can go one step, the rest can follow.
 */
export function reflow(grid: Grid, ranges: Range[], wishes: Wishes): Arrangement | undefined {
  const { point, mayLead, misfit } = wishes;
  const known = new Map<Hex, Bids>();
  const bidsOn = (hex: Hex): Bids => {
    if (known.has(hex)) return known.get(hex)!;
    const bids = ranges.map(({ unit, walks }) => {
      const walk = walks.get(hex);
      return walk && (hex !== point || (mayLead?.(unit, walk) ?? true)) ? misfit(unit, walk) : Infinity;
    });
    known.set(hex, bids);
    return bids;
  };
  const bestBid = (hex: Hex): number => Math.min(...bidsOn(hex));
  if (bestBid(point) === Infinity) return undefined;
  const offFile = (hex: Hex): number =>
    Math.min(...ranges.map(({ unit }) => hexDistance(grid, unit.hex, hex)));
  const hexes = grow(grid, point, bidsOn, bestBid) ?? grow(grid, point, bidsOn, offFile);
  if (!hexes) return undefined;
  const members = cast(hexes.map(bidsOn), true)!;
  const walks = ranges.map((range, member) => range.walks.get(hexes[members.indexOf(member)]!)!);
  refine(grid, ranges, walks, wishes);
  return { walks, misfit: sumBy(walks.entries(), ([at, walk]) => misfit(ranges[at]!.unit, walk)) };
}
