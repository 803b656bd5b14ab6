import type { Hex } from "#core/hex";
import { WILD } from "../content/seats";
import { isSoldier, stanceBetween } from "../rulebook/board";
import { statOf } from "../rulebook/effects";
import { groundAt } from "../rulebook/ground";
import { pathTo, swapPartner } from "../rulebook/paths";
import { Gait } from "../rulebook/steps";
import type { Unit } from "../state/entities";
import type { World } from "../state/world";
import type { Board } from "../view/types";
import { boardOf, isClansView } from "../view/view";
import { clearLair, enterVillage } from "./discoveries";
import { leave, regroup } from "./formations/links";
import { show, witnessesOf } from "./news";
import { type Sighting, lookFrom, sightBonus } from "./sight";
import { cancelOrders } from "./units";

/** One step, to a neighbouring hex. */
export function tread(world: World, unit: Unit, to: Hex, bonus: number): Sighting {
  const { id, seat, kind, hex: from } = unit;
  Object.assign(unit, { hex: to, fortified: 0, job: null });
  show(world, witnessesOf(world, from, to), { type: "stepped", unit: id, seat, kind, from, to });
  return lookFrom(world, unit, bonus);
}

/** Returns whether the unit has found a village or a lair where it stands. */
export function discover(world: World, unit: Unit): boolean {
  const { works } = groundAt(world, unit.hex);
  if (unit.seat === WILD || (works !== "village" && works !== "lair")) return false;
  if (works === "village") enterVillage(world, unit);
  else clearLair(world, unit);
  return true;
}

/** One step, and whatever is found there. */
export function stepTo(world: World, unit: Unit, to: Hex, bonus = sightBonus(world, unit.seat)): Sighting {
  const sighting = tread(world, unit, to, bonus);
  return discover(world, unit) ? { ...sighting, isChanged: true } : sighting;
}

/** `barred` is when there is no longer a way. `alarmed` is when an enemy has come into sight. */
type JourneyEnd = "arrived" | "resting" | "barred" | "alarmed";

/** Walks as far as the way that it knows holds good. Null if it has learnt something, and must think again. */
function walk(world: World, unit: Unit, goal: Hex, board = boardOf(world, unit.seat)): JourneyEnd | null {
  const gait = new Gait(board, unit);
  const path = pathTo(board, unit, goal);
  if (!path) return "barred";
  const today = path
    .filter(({ turn }) => turn === 0)
    .map(({ hex, movesLeft }) => ({ hex, movesLeft, isFree: !gait.friendAt(hex) }));
  const bonus = isClansView(board) ? statOf(board, "sight") : 0;
  const strangers: Unit[] = [];
  let isChanged = false;
  for (const { hex, movesLeft, isFree } of today.slice(0, today.findLastIndex((step) => step.isFree) + 1)) {
    unit.moves = movesLeft;
    const sighting = stepTo(world, unit, hex, bonus);
    strangers.push(...sighting.strangers);
    isChanged ||= sighting.isChanged;
    // It cannot stop on a friend's hex, whose neighbours the friend has already seen.
    if (!isFree || hex === goal) continue;
    if (strangers.some((other) => isSoldier(other) && stanceBetween(world, unit.seat, other.seat) === "war"))
      return "alarmed";
    if (isChanged || strangers.length > 0) return null;
  }
  if (unit.hex === goal) return "arrived";
  return path.length === today.length ? "barred" : "resting";
}

/** How far from a goal that has turned out to be closed it looks for another. */
export const NEAR_ENOUGH = 3;

/** A goal in the fog may be a mountain, the sea or another clan's land. The nearest open ground will then do. */
function settleForNearby(world: World, unit: Unit): boolean {
  const gait = new Gait(boardOf(world, unit.seat), unit);
  const nearby = gait.admits(unit.goal!) ? undefined : gait.roomNear(unit.goal!, NEAR_ENOUGH);
  if (nearby === undefined || nearby === unit.hex) return false;
  unit.goal = nearby;
  return true;
}

/**
 * Goes towards the unit's goal for as long as it has moves. Unless it is only resting, the goal is then dropped.
 * `start` is its seat's board as it sets out, from a caller who has one.
 */
export function journey(world: World, unit: Unit, start?: Board): JourneyEnd {
  leave(world, unit);
  let end: JourneyEnd | null = null;
  for (let board = start; end === null; board = undefined) {
    end = unit.moves > 0 ? walk(world, unit, unit.goal!, board) : "resting";
    if (end === "barred" && unit.order === null && settleForNearby(world, unit)) end = null;
  }
  if (end !== "resting") unit.goal = null;
  return end;
}

function swap(world: World, unit: Unit, friend: Unit): void {
  const board = boardOf(world, unit.seat);
  const steps = [
    { walker: unit, to: friend.hex },
    { walker: friend, to: unit.hex },
  ].map(({ walker, to }) => ({ walker, to, cost: new Gait(board, walker).cost(walker.hex, to) }));
  for (const { walker, to, cost } of steps) {
    walker.moves = Math.max(0, walker.moves - cost);
    if (walker.goal === to) walker.goal = null;
    stepTo(world, walker, to);
  }
  // Two members of one formation only change places in it.
  if (unit.formation === friend.formation) return;
  leave(world, unit);
  regroup(world, friend.formation);
}

export function move(world: World, unit: Unit, to: Hex, board = boardOf(world, unit.seat)): void {
  const friend = swapPartner(board, unit, to);
  cancelOrders(unit);
  if (friend) return swap(world, unit, friend);
  unit.goal = to;
  journey(world, unit, board);
}
