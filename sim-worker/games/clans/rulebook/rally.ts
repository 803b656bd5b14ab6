// Where a city sends the soldiers that it raises.
import type { Hex } from "#core/hex";
import { isWater } from "../content/ground";
import { RALLY } from "../content/patrols";
import type { City, Unit } from "../state/entities";
import type { Board } from "../view/types";
import { isFriend } from "./board";
import { groundAt, isOnMap } from "./ground";
import { type PathStep, pathTo } from "./paths";
import { type Refusal, firstRefusal } from "./refusals";
import { Gait, type Walker } from "./steps";
import { fullMoves } from "./traits";

/** The plainest soldier, who stands for any that a city may raise. */
const RECRUIT: Walker = { id: -1, kind: "warrior", promotions: [], treasure: null };

/** The way that a soldier on foot would take, with its turns. */
export function rallyPath(board: Board, city: City, hex: Hex): PathStep[] | undefined {
  return pathTo(board, { ...RECRUIT, hex: city.hex, moves: fullMoves(RECRUIT) }, hex);
}

/** Null clears the rally point. */
export function rallyRefusal(board: Board, city: City, hex: Hex | null): Refusal | null {
  if (hex === city.rally) return { reason: "alreadyDone" };
  if (hex === null) return null;
  if (!isOnMap(board, hex)) return { reason: "offMap" };
  const ground = groundAt(board, hex);
  const { owner } = ground;
  if (owner !== null && !isFriend(board, owner) && !new Gait(board, RECRUIT).admits(hex))
    return { reason: "foreignLand" };
  return firstRefusal(isWater(ground) && "badGround", !rallyPath(board, city, hex) && "noWay");
}

/** The rally point itself, or else the nearest free hex. */
export function placeAtRally(board: Board, soldier: Unit, rally: Hex): Hex | undefined {
  return new Gait(board, soldier).roomNear(rally, RALLY.radius);
}
