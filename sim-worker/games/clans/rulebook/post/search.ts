import { type Grid, tileCount } from "#core/grid";
import { type Hex, NO_HEX, hexNeighbours } from "#core/hex";
import { NO_TILE, TileQueue } from "#core/tile-queue";
import type { Board } from "../../view/types";

/** What routes are worked out on: the world for the post itself, and a seat's view for its workers. */
export type Country = Pick<Board, "width" | "height" | "hexes" | "cities" | "units" | "relations">;

interface Search {
  starts: readonly Hex[];
  isGoal(hex: Hex): boolean;
  /** Infinity for a step that cannot be taken. */
  cost(from: Hex, to: Hex): number;
  /** The hexes that are one step on. Unless given, its neighbours. */
  onward?(hex: Hex): readonly Hex[];
  /** Never more than it would cost from there to a goal. */
  estimate?(hex: Hex): number;
}

/** From one of the starts to a goal, both included. */
export function cheapestRoute(grid: Grid, search: Search): Hex[] | undefined {
  const { starts, isGoal, cost, onward = (hex) => hexNeighbours(grid, hex), estimate } = search;
  const visits = new Map(starts.map((hex) => [hex, { spent: 0, from: NO_HEX, isSettled: false }]));
  const queue = new TileQueue(6 * tileCount(grid));
  for (const hex of starts) queue.push(hex, 0);
  for (let hex; (hex = queue.pop()) !== NO_TILE;) {
    const here = visits.get(hex)!;
    if (here.isSettled) continue;
    here.isSettled = true;
    if (isGoal(hex)) {
      const route = [];
      for (let back = hex; back !== NO_HEX; back = visits.get(back)!.from) route.push(back);
      return route.reverse();
    }
    for (const next of onward(hex)) {
      const known = visits.get(next);
      const spent = known?.isSettled ? Infinity : here.spent + cost(hex, next);
      if (spent >= (known?.spent ?? Infinity)) continue;
      visits.set(next, { spent, from: hex, isSettled: false });
      queue.push(next, spent + (estimate?.(next) ?? 0));
    }
  }
  return undefined;
}
