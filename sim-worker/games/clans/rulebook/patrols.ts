// A patrol is a loop of waypoints, the next one first. Units and formations share it.
import { type Hex, hexDistance } from "#core/hex";
import type { Unit } from "../state/entities";
import type { Board, ClansView } from "../view/types";
import { enemySoldiers } from "./board";
import { statOf } from "./effects";
import { groundAt, isOnMap } from "./ground";
import { type PathStep, pathTo } from "./paths";
import { type Refusal, firstRefusal } from "./refusals";
import { fullMoves, sightOf } from "./traits";

/** The loop, once its next waypoint has been reached or given up. */
export function onward([reached, ...rest]: readonly Hex[]): Hex[] {
  return [...rest, reached!];
}

/** The way to each waypoint from the one before, and to the first from the last. Undefined where there is none. */
export function legsOf(board: Board, unit: Unit, waypoints: readonly Hex[]): (PathStep[] | undefined)[] {
  const moves = fullMoves(unit);
  return waypoints.map((to, at) => pathTo(board, { ...unit, hex: waypoints.at(at - 1)!, moves }, to));
}

export function loopRefusal(board: Board, unit: Unit, waypoints: readonly Hex[]): Refusal | null {
  if (!waypoints.every((hex) => isOnMap(board, hex))) return { reason: "offMap" };
  return firstRefusal(
    waypoints.some((hex, at) => hex === waypoints.at(at - 1)) && "alreadyThere",
    (!pathTo(board, unit, waypoints[0]!) || legsOf(board, unit, waypoints).includes(undefined)) && "noWay",
  );
}

/** Whether the unit itself can see an enemy. A beast that keeps its lair is no news, or no patrol could pass one. */
export function sightsEnemy(view: ClansView, unit: Unit): boolean {
  const sight = sightOf(unit, groundAt(view, unit.hex)) + statOf(view, "sight");
  return enemySoldiers(view).some(
    ({ hex }) => hexDistance(view, unit.hex, hex) <= sight && groundAt(view, hex).works !== "lair",
  );
}
