// What the enemies in sight could do next turn.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { memoize } from "#core/memoize";
import { isWater } from "../content/ground";
import { UNITS } from "../content/units";
import { MODIFIERS, MOVE, SIEGE } from "../content/war";
import { cityAt, enemySoldiers, isEnemy, soldierAt } from "../rulebook/board";
import { LUCKS, forecast, meanDamage, outcomeOf, shotRefusal } from "../rulebook/combat";
import { total } from "../rulebook/effects";
import { groundAt } from "../rulebook/ground";
import { reachOf } from "../rulebook/paths";
import { cityStrength, coverAt } from "../rulebook/strength";
import { fullMoves, hasAbility, mightOf, rangeOf } from "../rulebook/traits";
import type { City, Unit } from "../state/entities";
import type { ClansView } from "../view/types";

export interface Threat {
  id: number;
  hex: Hex;
  /** How far off it could strike, over open ground. */
  reach: number;
  strength: number;
  /** A city or a lair's keeper, which stays where it is and takes no prisoners. */
  isRooted: boolean;
}

const threatsIn = memoize((view: ClansView): Threat[] => [
  ...enemySoldiers(view).map((unit) => {
    const { id, hex, kind } = unit;
    const isRooted = groundAt(view, hex).works === "lair";
    const march = isRooted ? 0 : fullMoves(unit) / MOVE.open - 1;
    return {
      id,
      hex,
      reach: march + rangeOf(unit),
      strength: UNITS[kind].shot ?? UNITS[kind].strength,
      isRooted,
    };
  }),
  ...view.cities
    .filter(({ seat }) => isEnemy(view, seat))
    .map((city) => {
      const { total: strength } = cityStrength(view, city, true);
      return { id: city.id, hex: city.hex, reach: SIEGE.range, strength, isRooted: true };
    }),
]);

export function threatsTo(view: ClansView, hex: Hex): Threat[] {
  return threatsIn(view).filter((threat) => hexDistance(view, threat.hex, hex) <= threat.reach);
}

/** The damage that a soldier would take there if all who could strike it did, but for one that will have fallen. */
export function exposureAt(view: ClansView, unit: Unit, hex: Hex, fallen?: number): number {
  const threats = threatsTo(view, hex).filter(({ id }) => id !== fallen);
  if (threats.length === 0 || cityAt(view, hex)) return 0;
  const afloat = isWater(groundAt(view, hex)) && !hasAbility(unit, "flying") ? MODIFIERS.embarked : 0;
  const cover = hasAbility(unit, "exposed") ? 0 : total(coverAt(view, hex));
  const defence = (UNITS[unit.kind].strength * (100 + cover + afloat)) / 100;
  return sumBy(threats, ({ strength }) => meanDamage(strength, defence));
}

/** Whether an enemy in sight could march on the hex next turn. */
export function isInReach(view: ClansView, hex: Hex): boolean {
  return threatsTo(view, hex).some(({ isRooted }) => !isRooted);
}

/** Whether a civilian there could be seized. */
export function isUnsafe(view: ClansView, hex: Hex): boolean {
  const isSheltered = cityAt(view, hex) !== undefined || soldierAt(view, hex)?.seat === view.seat;
  return !isSheltered && isInReach(view, hex);
}

export function distanceHome(view: ClansView, hex: Hex): number {
  return view.ownCities.reduce(
    (least, city) => Math.min(least, hexDistance(view, city.hex, hex)),
    view.width,
  );
}

/** In hexes from home, for each who could reach it. */
const PERIL = 100;

/** Where a civilian should run to. Undefined if it is safe where it is. */
export function refugeFor(view: ClansView, unit: Unit): Hex | undefined {
  if (!isUnsafe(view, unit.hex)) return undefined;
  const peril = (hex: Hex): number => (isUnsafe(view, hex) ? PERIL * threatsTo(view, hex).length : 0);
  return leastBy(reachOf(view, unit), ({ hex }) => peril(hex) + distanceHome(view, hex))?.hex;
}

/** The shot that would take the most might off the field. */
export function adviseShot(view: ClansView, city: City): Hex | undefined {
  return leastBy(enemySoldiers(view), (enemy) => {
    if (shotRefusal(view, city, enemy.hex) || cityAt(view, enemy.hex)) return Infinity;
    const { dealt, defenderFalls } = outcomeOf(forecast(view, city, enemy), LUCKS.even);
    return -mightOf({ ...enemy, health: defenderFalls ? 2 * dealt + enemy.health : dealt });
  })?.hex;
}
