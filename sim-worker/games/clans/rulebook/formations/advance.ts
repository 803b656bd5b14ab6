// The way that a formation takes when it is to fight through whatever stands in it.
import type { Hex } from "#core/hex";
import { UNIT } from "../../content/units";
import type { Formation } from "../../state/formations";
import type { Board } from "../../view/types";
import { isEnemy } from "../board";
import { defenderAt } from "../combat";
import { shoots } from "../traits";
import { membersOf } from "./members";
import { routeTo } from "./route";

/** Whether an enemy holds the hex, as far as is known. */
export function isHeld(board: Board, hex: Hex): boolean {
  const holder = defenderAt(board, hex);
  return holder !== undefined && isEnemy(board, holder.seat);
}

/** It ends within reach of whoever holds the goal. It goes through enemies only if there is no way round them. */
export function advanceRoute(board: Board, formation: Formation, goal: Hex): Hex[] | undefined {
  const reach = membersOf(board, formation).every(shoots) ? UNIT.range : 1;
  const within = isHeld(board, goal) ? reach : 0;
  const cleared = (): Board => ({ ...board, units: board.units.filter(({ seat }) => !isEnemy(board, seat)) });
  return routeTo(board, formation, goal, within) ?? routeTo(cleared(), formation, goal, within);
}
