// What the enemies in sight could do next turn.
import { type Hex, hexDistance } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { memoizeInPlace } from "#core/memoize";
import { FORMATION_SHAPES, type FormationShape, scaleOf } from "../content/formations";
import { UNITS } from "../content/units";
import { MODIFIERS, MOVE, SIEGE } from "../content/war";
import { cityAt, enemySoldiers, isEnemy, soldierAt } from "../rulebook/board";
import { LUCKS, forecast, meanDamage, outcomeOf, shotRefusal } from "../rulebook/combat";
import { total } from "../rulebook/effects";
import { fellowsOf, formationOf, membersOf } from "../rulebook/formations/members";
import { groundAt } from "../rulebook/ground";
import { reachOf } from "../rulebook/paths";
import { isEmbarked } from "../rulebook/steps";
import { cityStrength, coverAt } from "../rulebook/strength";
import { fullMoves, hasAbility, mightOf, rangeOf, shoots } from "../rulebook/traits";
import type { City, Unit } from "../state/entities";
import type { ClansView } from "../view/types";

interface Threat {
  /** Those who would charge together have their formation's. */
  id: number;
  hex: Hex;
  /** How far off it could strike, over open ground. */
  reach: number;
  strength: number;
  /** How many times one soldier's blow it strikes. */
  scale: number;
  /** How much it could bear in return. A shot is not answered, and has null. */
  health: number | null;
  /** A city or a lair's keeper, which stays where it is and takes no prisoners. */
  isRooted: boolean;
}

/** Marksmen are reckoned as loose, since they may leave their formation and then deal more. */
function threatOf(view: ClansView, unit: Unit): Threat {
  const { id, hex, kind, formation } = unit;
  const isRooted = groundAt(view, hex).works === "lair";
  const reach = (isRooted ? 0 : fullMoves(unit) / MOVE.open - 1) + rangeOf(unit);
  const { shot } = UNITS[kind];
  if (shot) return { id, hex, reach, strength: shot, scale: 1, health: null, isRooted };
  const fellows = fellowsOf(view, unit);
  const chargers = fellows.filter((each) => !shoots(each));
  const [strength, scale] = [meanStrengthOf(chargers), scaleOf(chargers.length)];
  return {
    id: formation ?? id,
    hex,
    reach,
    strength,
    scale,
    health: sumBy(fellows, ({ health }) => health),
    isRooted,
  };
}

function meanStrengthOf(units: readonly Unit[]): number {
  return sumBy(units, ({ kind }) => UNITS[kind].strength) / units.length;
}

const threatsIn = memoizeInPlace((view: ClansView): Threat[] => [
  ...enemySoldiers(view).map((unit) => threatOf(view, unit)),
  ...view.cities
    .filter(({ seat }) => isEnemy(view, seat))
    .map((city) => {
      const { total: strength } = cityStrength(view, city, true);
      return {
        id: city.id,
        hex: city.hex,
        reach: SIEGE.range,
        strength,
        scale: 1,
        health: null,
        isRooted: true,
      };
    }),
]);

/** Those who could strike the hex, or would if it were `margin` hexes nearer. A formation's charge is counted once. */
export function threatsTo(view: ClansView, hex: Hex, margin = 0): Threat[] {
  const found: Threat[] = [];
  for (const threat of threatsIn(view))
    if (
      hexDistance(view, threat.hex, hex) <= threat.reach + margin &&
      !found.some(({ id }) => id === threat.id)
    )
      found.push(threat);
  return found;
}

/** What one enemy could do. */
interface Exposure {
  damage: number;
  /** What it would take in return. */
  reply: number;
}

/** For soldiers who stand as one, or one alone. Each enemy picks the worst ground, and none charges to a certain death. */
export function exposuresOf(
  view: ClansView,
  members: readonly Unit[],
  shape: FormationShape | null,
  fallen?: number,
): Exposure[] {
  const worst = new Map<number, Exposure>();
  for (const unit of members) {
    const { hex } = unit;
    const threats = threatsTo(view, hex).filter(({ id }) => id !== fallen);
    if (threats.length === 0 || cityAt(view, hex)) continue;
    const afloat = isEmbarked(view, unit) ? MODIFIERS.embarked : 0;
    const cover = hasAbility(unit, "exposed") ? 0 : total(coverAt(view, hex));
    const order = shape ? (FORMATION_SHAPES[shape].defending ?? 0) : 0;
    const defence = (meanStrengthOf(members) * Math.max(MODIFIERS.least, 100 + cover + afloat + order)) / 100;
    for (const { id, strength, scale, health } of threats) {
      const damage = scale * meanDamage(strength, defence);
      const reply = health === null ? 0 : scaleOf(members.length) * meanDamage(defence, strength);
      const isSuicide = shape !== null && health !== null && reply >= health;
      if (!isSuicide && damage > (worst.get(id)?.damage ?? 0)) worst.set(id, { damage, reply });
    }
  }
  return [...worst.values()];
}

/** The damage that a soldier would take there if all who could strike it did. On its own hex, it is still in its formation. */
export function exposureAt(view: ClansView, unit: Unit, hex: Hex): number {
  const formation = hex === unit.hex ? formationOf(view, unit) : undefined;
  const members = formation ? membersOf(view, formation) : [{ ...unit, hex }];
  return sumBy(exposuresOf(view, members, formation?.shape ?? null), ({ damage }) => damage) / members.length;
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

/** A wound that kills counts this many times over. */
const KILL = 3;

/** The shot that would take the most might off the field. */
export function adviseShot(view: ClansView, city: City): Hex | undefined {
  return leastBy(enemySoldiers(view), (enemy) => {
    if (shotRefusal(view, city, enemy.hex) || cityAt(view, enemy.hex)) return Infinity;
    const fight = forecast(view, city, enemy);
    const { defenderWounds } = outcomeOf(fight, LUCKS.even);
    return -sumBy(defenderWounds.entries(), ([at, wound]) => {
      const { kind, health } = fight.defenders.members[at] as Unit;
      return mightOf({ kind, health: wound === health ? KILL * wound : wound });
    });
  })?.hex;
}
