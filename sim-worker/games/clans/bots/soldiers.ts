// Raising an army, and keeping it in trim.
import { leastBy, sumBy } from "#core/maths";
import { PROMOTIONS, type PromotionId } from "../content/traits";
import { TREASURES } from "../content/treasures";
import { UNIT, UNITS, UNIT_IDS, type UnitId, isCivilian } from "../content/units";
import { ownUnits } from "../rulebook/board";
import { costOf, queuingRefusal } from "../rulebook/production";
import { isOwedPromotion, mightOf, promotionsOpenTo } from "../rulebook/traits";
import type { City } from "../state/entities";
import type { ClansView } from "../view/types";
import { isFighter } from "./campaign";
import { type Orders, type Senses, attempt, eachUnit } from "./orders";

/** The shares of an army that it aims at, when it means to take cities and when only to keep them. */
const MIX = {
  attack: { melee: 0.36, ranged: 0.32, siege: 0.22, mounted: 0.1 },
  defence: { melee: 0.42, ranged: 0.48, siege: 0, mounted: 0.1 },
} as Record<"attack" | "defence", Record<string, number>>;

/** The soldiers that a clan has, and has queued. */
export function armyOf(view: ClansView): UnitId[] {
  const queued = view.ownCities.flatMap(({ queue }) =>
    UNIT_IDS.filter((kind) => queue.some(({ id }) => id === kind)),
  );
  return [...ownUnits(view).map(({ kind }) => kind), ...queued].filter(
    (kind) => !isCivilian(kind) && UNITS[kind].role !== "scout",
  );
}

export const mightOfKind = (kind: UnitId): number => mightOf({ kind, health: UNIT.health });

/** The strongest of the role that the army most lacks. */
export function adviseSoldier(view: ClansView, city: City, aim: keyof typeof MIX): UnitId | undefined {
  const army = armyOf(view);
  const open = UNIT_IDS.filter((kind) => MIX[aim][UNITS[kind].role] && !queuingRefusal(view, city, kind));
  const best = Math.max(...open.map(mightOfKind));
  return leastBy(open, (kind) => {
    const { role } = UNITS[kind];
    const held = sumBy(army, (each) => Number(UNITS[each].role === role));
    const lack = MIX[aim][role]! * (army.length + 1) - held;
    const might = mightOfKind(kind) * (role === "siege" ? 1.5 : 1);
    return -(lack + (5 * might) / best) + costOf(view, kind) / 1000;
  });
}

/** It takes the highest rank that it can, and of those the first in the table. */
const rankOf = (id: PromotionId): number => -PROMOTIONS[id].rank;

export function* trim(senses: Senses): Orders {
  for (const unit of eachUnit(senses, isOwedPromotion))
    yield { type: "promote", unit: unit.id, promotion: leastBy(promotionsOpenTo(unit), rankOf)! };
  for (const { id } of eachUnit(senses, isFighter)) yield* attempt(senses, { type: "upgrade", unit: id });
  for (const treasure of senses.view.clan.treasures.filter((id) => TREASURES[id].trait)) {
    const units = ownUnits(senses.view);
    if (units.some((unit) => unit.treasure === treasure)) continue;
    const bearer = leastBy(units, (unit) => (isFighter(unit) && !unit.treasure ? -mightOf(unit) : Infinity));
    if (bearer) yield* attempt(senses, { type: "equip", unit: bearer.id, treasure });
  }
}
