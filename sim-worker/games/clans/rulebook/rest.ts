// What a turn of rest does for a unit or a city.
import { UNIT } from "../content/units";
import { HEALING, SIEGE } from "../content/war";
import type { CityFacts, Unit } from "../state/entities";
import type { Board, ClansView } from "../view/types";
import { isEnemy, isFriend, isSoldier, soldiersBeside } from "./board";
import { statOf } from "./effects";
import { groundAt } from "./ground";
import { isEmbarked } from "./steps";
import { bonusOf, fullMoves, hasAbility } from "./traits";

/** Whether it has neither moved nor fought this turn. */
export function isResting(unit: Unit): boolean {
  return unit.attacks === 0 && unit.moves >= fullMoves(unit);
}

export function canDigIn(board: Board, unit: Unit): boolean {
  return isSoldier(unit) && !hasAbility(unit, "exposed") && !isEmbarked(board, unit);
}

/** For a turn of rest where it stands. Nobody heals afloat. */
export function healingOf(view: ClansView, unit: Unit): number {
  if (isEmbarked(view, unit)) return 0;
  const { works, owner } = groundAt(view, unit.hex);
  const place = works === "city" ? "city" : owner !== null && isFriend(view, owner) ? "home" : "abroad";
  const menders = soldiersBeside(view, unit.hex).filter(({ seat }) => seat === unit.seat);
  const mending = Math.max(0, ...menders.map((mender) => bonusOf(mender, "mending")));
  return HEALING[place] + statOf(view, "healing") + bonusOf(unit, "healing") + mending;
}

export function healed(unit: Unit, amount: number): number {
  return Math.min(UNIT.health, unit.health + amount);
}

/** One of the board's own cities, which does not heal while it is. */
export function isBesieged(board: Board, city: CityFacts): boolean {
  return soldiersBeside(board, city.hex).filter(({ seat }) => isEnemy(board, seat)).length >= SIEGE.besiegers;
}
