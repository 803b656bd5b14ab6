// Who may attack what, and what will come of it. The preview and the fight both ask `outcomeOf`.
import { type Hex, hexDistance } from "#core/hex";
import { power, sumBy } from "#core/maths";
import { FORMATION_SHAPES, scaleOf } from "../content/formations";
import { WILD } from "../content/seats";
import { DAMAGE, SIEGE } from "../content/war";
import type { City, Unit } from "../state/entities";
import type { Board } from "../view/types";
import { cityAt, isEnemy, isSoldier, soldierAt, unitsAt } from "./board";
import { formationOf, membersOf } from "./formations/members";
import { type Refusal, firstRefusal } from "./refusals";
import { Gait, isEmbarked } from "./steps";
import { type Combatant, type Strength, cityStrength, isCity, strengthTogether } from "./strength";
import { hasAbility, hasAttackLeft, rangeOf, shoots } from "./traits";
import { type Band, shareWounds } from "./wounds";

/** A city takes the blows for all who are in it, and a soldier for a civilian. */
export function defenderAt(board: Board, hex: Hex): Combatant | undefined {
  return cityAt(board, hex) ?? soldierAt(board, hex) ?? unitsAt(board, hex)[0];
}

/** A civilian on its own is not fought, but seized from the next hex. */
export function isHelpless(defender: Combatant): defender is Unit {
  return !isCity(defender) && !isSoldier(defender);
}

export interface Forecast {
  /** Who leads the attack, and who is struck. */
  attacker: Combatant;
  defender: Combatant;
  attackers: Band;
  defenders: Band;
  isShot: boolean;
  attack: Strength;
  defence: Strength;
  /** How many times one soldier's blow each side strikes. */
  attackScale: number;
  defenceScale: number;
  /** Whether bringing a city to no health would take it. If not, it keeps its last point. */
  canCapture: boolean;
}

function alone(front: Combatant): Band {
  return { front, members: [front], strikers: [front], shape: null };
}

/** Whoever is struck, with all who are linked to them. */
export function bandOf(board: Board, front: Combatant): Band {
  const formation = isCity(front) ? undefined : formationOf(board, front);
  if (!formation) return alone(front);
  const members = membersOf(board, formation);
  return { front, members, strikers: members, shape: formation.shape };
}

export function forecastBetween(board: Board, attackers: Band, defenders: Band): Forecast {
  const [attacker, defender] = [attackers.front, defenders.front];
  const isShot = isCity(attacker) || shoots(attacker);
  const strengthOf = ({ front, strikers, shape }: Band, foes: Band, isAttacking: boolean): Strength =>
    isCity(front)
      ? cityStrength(board, front, isAttacking)
      : strengthTogether(board, strikers as Unit[], front.hex, {
          foe: foes.front,
          isAttacking,
          isShot,
          shape,
          foeShape: foes.shape,
        });
  const attackScale = scaleOf(attackers.strikers.length);
  return {
    attacker,
    defender,
    attackers,
    defenders,
    isShot,
    attack: strengthOf(attackers, defenders, true),
    defence: strengthOf(defenders, attackers, false),
    attackScale,
    // Walls meet all who climb them, or a city could not hurt a formation.
    defenceScale: isCity(defender) ? attackScale : scaleOf(defenders.strikers.length),
    canCapture: !isShot && !hasAbility(attacker as Unit, "flying"),
  };
}

/** For a city, or a unit that strikes on its own. That may be a copy, put on a hex that it could move to. */
export function forecast(board: Board, attacker: Combatant, defender: Combatant): Forecast {
  return forecastBetween(board, alone(attacker), bandOf(board, defender));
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
  /** By all the members of each side together. */
  dealt: number;
  taken: number;
  /** What each member loses, in the order of its band. */
  defenderWounds: number[];
  attackerWounds: number[];
  /** Of the one who is struck, and the one who leads the attack. */
  defenderFalls: boolean;
  attackerFalls: boolean;
}

function frontFalls({ members, front }: Band, wounds: number[]): boolean {
  return members.some(({ id, health }, at) => id === front.id && wounds[at] === health);
}

/** If both would fall, the attacker is left standing. */
export function outcomeOf(fight: Forecast, luck: Luck): Outcome {
  const { attackers, defenders, attack, defence, isShot } = fight;
  const blow = (from: Strength, on: Strength, scale: number, percent: number): number =>
    Math.max(1, Math.round((scale * meanDamage(from.total, on.total) * (100 + percent)) / 100));
  const defenderWounds = shareWounds(defenders, blow(attack, defence, fight.attackScale, luck.attacker), {
    focus: attackers.shape && !isShot ? FORMATION_SHAPES[attackers.shape].focus : 0,
    isFrontSpared: isCity(fight.defender) && !fight.canCapture,
  });
  const defenderFalls = frontFalls(defenders, defenderWounds);
  const reply = isShot ? 0 : blow(defence, attack, fight.defenceScale, luck.defender);
  const attackerWounds = shareWounds(attackers, reply, { isFrontSpared: defenderFalls });
  return {
    dealt: sumBy(defenderWounds, Number),
    taken: sumBy(attackerWounds, Number),
    defenderWounds,
    attackerWounds,
    defenderFalls,
    attackerFalls: frontFalls(attackers, attackerWounds),
  };
}

/** A remembered city is no target until it is seen again. */
export function targetRefusal(board: Board, hex: Hex): Refusal | null {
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
