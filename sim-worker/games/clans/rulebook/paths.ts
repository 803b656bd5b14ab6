// The quickest ways for a unit, counted in turns, over what its seat knows.
import { tileCount } from "#core/grid";
import { type Hex, hexDistance, hexNeighbours } from "#core/hex";
import { NO_TILE, TileQueue } from "#core/tile-queue";
import { isWater } from "../content/ground";
import { MOVE } from "../content/war";
import type { Unit } from "../state/entities";
import type { Board } from "../view/types";
import { groundAt } from "./ground";
import { Gait, type Walker } from "./steps";
import { fullMoves } from "./traits";

export interface PathStep {
  hex: Hex;
  /** 0 for this turn. */
  turn: number;
  /** In thirds, on arriving. */
  movesLeft: number;
}

type Traveller = Walker & Pick<Unit, "hex" | "moves">;

interface Search {
  /** Stop on reaching it. */
  goal?: Hex;
  /** Or on reaching any dry hex this near it, where the unit could stand. */
  within?: number;
  /** Make straight for the goal. It is far quicker, and may miss a better way by road. */
  isHasty?: boolean;
  /** How many turns to look, this one among them. */
  turns?: number;
  shuns?(hex: Hex): boolean;
}

interface Visit {
  time: number;
  /** The time at the last hex on the way here where the unit could have stopped. */
  freeAt: number;
  from: Hex;
  isSettled: boolean;
}

/** Each hex can be queued once from each side. One search ends before the next begins, so they share a queue. */
let kept = { size: 0, queue: new TileQueue(0) };

function emptyQueue(size: number): TileQueue {
  if (kept.size < size) kept = { size, queue: new TileQueue(6 * size) };
  kept.queue.clear();
  return kept.queue;
}

/** A search outward from a unit. Time is counted in thirds of a move from the start of this turn. */
export class Ways {
  /** Soonest first. The unit's own hex is among them. */
  readonly reached: Hex[] = [];
  /** Where it stopped, if it reached its goal. */
  readonly found: Hex | undefined;
  private readonly visits = new Map<Hex, Visit>();
  private readonly perTurn: number;
  private readonly gait: Gait;

  constructor(
    board: Board,
    private readonly unit: Traveller,
    { goal, within = 0, isHasty, turns = Infinity, shuns }: Search = {},
  ) {
    const gait = (this.gait = new Gait(board, unit));
    const perTurn = (this.perTurn = fullMoves(unit));
    const { visits } = this;
    const queue = emptyQueue(tileCount(board));
    const leftFrom = (hex: Hex): number => (goal === undefined ? 0 : hexDistance(board, hex, goal));
    const isNearEnough = (hex: Hex): boolean =>
      within > 0 && leftFrom(hex) <= within && !gait.friendAt(hex) && !isWater(groundAt(board, hex));
    const leastPerHex = isHasty ? MOVE.open + 1 : MOVE.road;
    const start = Math.max(0, perTurn - unit.moves);
    visits.set(unit.hex, { time: start, freeAt: start, from: unit.hex, isSettled: false });
    queue.push(unit.hex, 0);
    for (let hex; (hex = queue.pop()) !== NO_TILE;) {
      const here = visits.get(hex)!;
      if (here.isSettled) continue;
      here.isSettled = true;
      this.reached.push(hex);
      if (hex === goal || isNearEnough(hex)) {
        this.found = hex;
        return;
      }
      if (here.time >= turns * perTurn) continue;
      const left = perTurn - (here.time % perTurn);
      for (const next of hexNeighbours(board, hex)) {
        const known = visits.get(next);
        // Every step takes time, so a hex that is reached as soon as this one cannot be bettered from here.
        if (known ? known.isSettled || known.time <= here.time : !gait.canEnter(next) || shuns?.(next))
          continue;
        const cost = gait.cost(hex, next);
        const isTaken = here.time < perTurn && gait.friendAt(next) !== undefined;
        // This turn cannot end on a friend, so the unit waits behind them, who may have moved on by the next.
        const waits = isTaken && cost >= left;
        const time = waits
          ? perTurn + Math.min(perTurn, here.time - here.freeAt + cost)
          : here.time + Math.min(left, cost);
        if (time >= (known?.time ?? Infinity) || time > turns * perTurn) continue;
        visits.set(next, { time, freeAt: isTaken ? here.freeAt : time, from: hex, isSettled: false });
        queue.push(next, time + leastPerHex * leftFrom(next));
      }
    }
  }

  /** Undefined for a hex that the search did not reach. */
  stepAt(hex: Hex): PathStep | undefined {
    const visit = this.visits.get(hex);
    if (!visit?.isSettled) return undefined;
    const turn = Math.max(0, Math.ceil(visit.time / this.perTurn) - 1);
    return { hex, turn, movesLeft: (turn + 1) * this.perTurn - visit.time };
  }

  /** Without the unit's own hex. */
  pathTo(goal: Hex): PathStep[] | undefined {
    if (!this.stepAt(goal)) return undefined;
    const path: PathStep[] = [];
    for (let hex = goal; hex !== this.unit.hex; hex = this.visits.get(hex)!.from) {
      const step = this.stepAt(hex)!;
      const isWaitedFor = step.turn === 0 && path.at(-1)?.turn === 1 && this.gait.friendAt(hex);
      path.push(isWaitedFor ? { ...step, turn: 1 } : step);
    }
    return path.reverse();
  }
}

export function pathTo(board: Board, unit: Traveller, goal: Hex): PathStep[] | undefined {
  return new Gait(board, unit).canEnter(goal) ? new Ways(board, unit, { goal }).pathTo(goal) : undefined;
}

/** Whether there is any way, which is far quicker to learn than the best. */
export function hasWay(board: Board, unit: Unit, goal: Hex): boolean {
  return (
    new Gait(board, unit).canEnter(goal) && new Ways(board, unit, { goal, isHasty: true }).found === goal
  );
}

/** Where the unit could end this turn, its own hex first. */
export function reachOf(board: Board, unit: Unit): PathStep[] {
  const gait = new Gait(board, unit);
  const ways = new Ways(board, unit, { turns: 1 });
  return ways.reached.filter((hex) => !gait.friendAt(hex)).map((hex) => ways.stepAt(hex)!);
}

/** The friend next to the unit with whom a move there would change places. */
export function swapPartner(board: Board, unit: Unit, to: Hex): Unit | undefined {
  if (unit.moves === 0 || hexDistance(board, unit.hex, to) !== 1) return undefined;
  const gait = new Gait(board, unit);
  const friend = gait.canEnter(to) ? gait.friendAt(to) : undefined;
  return friend && friend.moves > 0 && new Gait(board, friend).admits(unit.hex) ? friend : undefined;
}
