// Who may attack what, and what will come of it. The preview and the fight both ask `outcomeOf`.
import { type Hex, hexDistance } from "#core/hex";
import { power } from "#core/maths";
import { WILD } from "../content/seats";
import { DAMAGE, SIEGE } from "../content/war";
import type { City, Unit } from "../state/entities";
import type { Board } from "../view/types";
import { cityAt, isEnemy, isSoldier, soldierAt, unitsAt } from "./board";
import { type Refusal, firstRefusal } from "./refusals";
import { Gait, isEmbarked } from "./steps";
import { type Combatant, type Strength, cityStrength, isCity, unitStrength } from "./strength";
import { hasAbility, hasAttackLeft, rangeOf, shoots } from "./traits";

/** A city takes the blows for all who are in it, and a soldier for a civilian. */
export function defenderAt(board: Board, hex: Hex): Combatant | undefined {
  return cityAt(board, hex) ?? soldierAt(board, hex) ?? unitsAt(board, hex)[0];
}

/** A civilian on its own is not fought, but seized from the next hex. */
export function isHelpless(defender: Combatant): defender is Unit {
  return !isCity(defender) && !isSoldier(defender);
}

export interface Forecast {
  attacker: Combatant;
  defender: Combatant;
  isShot: boolean;
  attack: Strength;
  defence: Strength;
  /** Whether bringing a city to no health would take it. If not, it keeps its last point. */
  canCapture: boolean;
}

/** The attacker may be a copy of a unit, put on a hex that it could move to. */
export function forecast(board: Board, attacker: Combatant, defender: Combatant): Forecast {
  const isShot = isCity(attacker) || shoots(attacker);
  return {
    attacker,
    defender,
    isShot,
    attack: isCity(attacker)
      ? cityStrength(board, attacker, true)
      : unitStrength(board, attacker, { foe: defender, isAttacking: true, isShot }),
    defence: isCity(defender)
      ? cityStrength(board, defender)
      : unitStrength(board, defender, { foe: attacker, isAttacking: false, isShot }),
    canCapture: !isShot && !hasAbility(attacker as Unit, "flying"),
  };
}

/** The damage of a blow, on average. */
export function meanDamage(strength: number, against: number): number {
  const ratio = Math.max(strength, against) / Math.min(strength, against);
  const swing = (power((ratio + 3) / 4, 4) + 1) / 2;
  return strength >= against ? DAMAGE.even * swing : DAMAGE.even / swing;
}

/** Each blow's luck, in percent, within `DAMAGE.luck` of 0. */
export interface Luck {
  attacker: number;
  defender: number;
}

export const LUCKS = {
  worst: { attacker: -DAMAGE.luck, defender: DAMAGE.luck },
  even: { attacker: 0, defender: 0 },
  best: { attacker: DAMAGE.luck, defender: -DAMAGE.luck },
} satisfies Record<string, Luck>;

export interface Outcome {
  dealt: number;
  taken: number;
  defenderFalls: boolean;
  attackerFalls: boolean;
}

/** If both would fall, the attacker is left standing. */
export function outcomeOf(fight: Forecast, luck: Luck): Outcome {
  const { attacker, defender, attack, defence } = fight;
  const blow = (from: Strength, on: Strength, percent: number): number =>
    Math.max(1, Math.round((meanDamage(from.total, on.total) * (100 + percent)) / 100));
  const spared = isCity(defender) && !fight.canCapture ? 1 : 0;
  const dealt = Math.min(blow(attack, defence, luck.attacker), defender.health - spared);
  const defenderFalls = dealt === defender.health;
  const mostTaken = fight.isShot ? 0 : attacker.health - (defenderFalls ? 1 : 0);
  const taken = Math.min(blow(defence, attack, luck.defender), mostTaken);
  return { dealt, taken, defenderFalls, attackerFalls: taken === attacker.health };
}

/** A remembered city is no target until it is seen again. */
function targetRefusal(board: Board, hex: Hex): Refusal | null {
  const defender = defenderAt(board, hex);
  if (!defender || defender.seat === board.seat || board.sight?.[hex] === 0) return { reason: "noTarget" };
  return isEnemy(board, defender.seat) ? null : { reason: "atPeace", seat: defender.seat };
}

/** From where the unit stands. */
export function attackRefusal(board: Board, unit: Unit, target: Hex): Refusal | null {
  const unfit = firstRefusal(
    !isSoldier(unit) && "notForUnit",
    unit.moves === 0 && (unit.attacks > 0 ? "hasAttacked" : "noMoves"),
    !hasAttackLeft(unit) && "hasAttacked",
  );
  const refusal = unfit ?? targetRefusal(board, target);
  if (refusal) return refusal;
  const defender = defenderAt(board, target)!;
  const far = hexDistance(board, unit.hex, target);
  if (isHelpless(defender))
    return firstRefusal(far > 1 && "outOfRange", !new Gait(board, unit).admits(target) && "cannotReach");
  return firstRefusal(
    far > rangeOf(unit) && "outOfRange",
    shoots(unit) && isEmbarked(board, unit) && "embarked",
    unit.seat === WILD && isCity(defender) && "noTarget",
  );
}

export function shotRefusal(board: Board, city: City, target: Hex): Refusal | null {
  return firstRefusal(
    city.hasShot && "hasShot",
    city.unrest > 0 && "unrest",
    targetRefusal(board, target),
    !soldierAt(board, target) && "noTarget",
    hexDistance(board, city.hex, target) > SIEGE.range && "outOfRange",
  );
}
