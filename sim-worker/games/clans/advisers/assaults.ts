// What a formation with a standing order attacks.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { MOVE } from "../content/war";
import { isEnemy } from "../rulebook/board";
import { LUCKS, isHelpless, targetRefusal } from "../rulebook/combat";
import { type Assault, assaultOn, blowsOf } from "../rulebook/formations/assault";
import { membersOf } from "../rulebook/formations/members";
import { isCity } from "../rulebook/strength";
import { hasAttackLeft, rangeOf } from "../rulebook/traits";
import { deathsIn } from "../rulebook/wounds";
import type { Unit } from "../state/entities";
import type { Formation } from "../state/formations";
import type { ClansView } from "../view/types";

/** The odds of a charge are good if it deals this many times what it takes. */
const GOOD_ODDS = 1.25;
/** An enemy bars the way who is on or beside one of this many hexes of it. */
const WAY_AHEAD = 4;

/** The enemies that some of these soldiers might strike this turn, if the ground were open. */
export function targetsNear(view: ClansView, soldiers: readonly Unit[]): Hex[] {
  const able = soldiers.filter(hasAttackLeft);
  const isNear = (hex: Hex): boolean =>
    able.some((unit) => hexDistance(view, unit.hex, hex) <= unit.moves / MOVE.open + rangeOf(unit) + 1);
  const near = new Set<Hex>();
  for (const things of [view.units, view.cities])
    for (const { seat, hex } of things) if (isEnemy(view, seat) && isNear(hex)) near.add(hex);
  return [...near].filter((hex) => !targetRefusal(view, hex));
}

function damageOf(view: ClansView, assault: Assault): number {
  return sumBy(blowsOf(view, assault, LUCKS.even), ({ outcome }) => outcome.dealt);
}

/** The volley that deals the most, of those that it need not stir for. */
export function adviseVolley(view: ClansView, formation: Formation): Assault | undefined {
  const members = membersOf(view, formation);
  const volleys = targetsNear(view, members).flatMap(
    (hex) => assaultOn(view, formation, hex, "volley", true) ?? [],
  );
  return leastBy(volleys, (assault) => -damageOf(view, assault) || Infinity);
}

/** It never charges where the worst luck would cost it a soldier. */
function isWorthCharging(view: ClansView, assault: Assault, odds: number): boolean {
  const [worst, even] = [LUCKS.worst, LUCKS.even].map((luck) => blowsOf(view, assault, luck).at(-1));
  if (!worst || !even) return true;
  const { dealt, taken, defenderFalls } = even.outcome;
  return (
    deathsIn(worst.fight.attackers, worst.outcome.attackerWounds) === 0 &&
    (defenderFalls || dealt >= odds * taken)
  );
}

function assaultAtOdds(view: ClansView, formation: Formation, hex: Hex, odds: number): Assault | undefined {
  const full = assaultOn(view, formation, hex, "charge");
  const chosen =
    !full || isWorthCharging(view, full, odds) ? full : assaultOn(view, formation, hex, "volley");
  return chosen && (isHelpless(chosen.target) || damageOf(view, chosen) > 0) ? chosen : undefined;
}

/** On the goal if it can, at any odds that lose nobody. Otherwise on whoever bars the route, at good odds. */
export function adviseAdvance(
  view: ClansView,
  formation: Formation,
  goal: Hex,
  route: Hex[],
): Assault | undefined {
  const targets = targetsNear(view, membersOf(view, formation));
  const onGoal = targets.includes(goal) ? assaultAtOdds(view, formation, goal, 0) : undefined;
  if (onGoal) return onGoal;
  const ahead = route.slice(1, 1 + WAY_AHEAD);
  const barring = targets
    .filter((hex) => ahead.some((step) => hexDistance(view, step, hex) <= 1))
    .flatMap((hex) => assaultAtOdds(view, formation, hex, GOOD_ODDS) ?? [])
    .filter(({ target }) => !isCity(target));
  return leastBy(barring, (assault) => -damageOf(view, assault));
}
