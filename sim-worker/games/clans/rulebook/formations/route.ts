// The way that a formation's point takes.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy } from "#core/maths";
import { isWater } from "../../content/ground";
import type { Formation } from "../../state/formations";
import type { Board } from "../../view/types";
import { soldierAt } from "../board";
import { groundAt } from "../ground";
import { type PathStep, Ways } from "../paths";
import { Gait } from "../steps";
import { fullMoves, hasAbility } from "../traits";
import { leaderOf, membersOf } from "./members";

/** It goes round a friend unless that would take this many turns more. It then waits behind them. */
const MOST_DETOUR = 4;

/**
 * From its leader's hex to the goal, or to dry ground `within` so many hexes of it. Undefined if it knows of no way.
 * A hasty search is far quicker, and may miss a better way by road.
 */
export function routeTo(
  board: Board,
  formation: Formation,
  goal: Hex,
  within = 0,
  isHasty = false,
): Hex[] | undefined {
  const { hex: start } = leaderOf(board, formation);
  if (hexDistance(board, start, goal) <= within && (start === goal || !isWater(groundAt(board, start))))
    return [start];
  const slowest = leastBy(membersOf(board, formation), (unit) =>
    hasAbility(unit, "flying")
      ? board.hexes.length
      : fullMoves(unit) + Number(hasAbility(unit, "sureFooted")),
  )!;
  // With no moves left the search begins next turn, when it takes no account of friends.
  const walker = { ...slowest, hex: start, moves: 0 };
  if (within === 0 && !new Gait(board, walker).canEnter(goal)) return undefined;
  const isTaken = (hex: Hex): boolean => {
    const soldier = soldierAt(board, hex);
    return hex !== goal && soldier !== undefined && soldier.formation !== formation.id;
  };
  const search = (limits: { turns?: number; shuns?(hex: Hex): boolean }): PathStep[] | undefined => {
    const ways = new Ways(board, walker, { goal, within, isHasty, ...limits });
    return ways.found === undefined ? undefined : ways.pathTo(ways.found);
  };
  const direct = search({});
  const detour = direct?.some(({ hex }) => isTaken(hex))
    ? search({ turns: direct.at(-1)!.turn + 1 + MOST_DETOUR, shuns: isTaken })
    : undefined;
  const steps = detour ?? direct;
  return steps && [start, ...steps.map(({ hex }) => hex)];
}
