// A clan's income and its upkeep.
import { clamp, sumBy } from "#core/maths";
import { memoizeInPlace } from "#core/memoize";
import { BUILDINGS } from "../content/buildings";
import { CITY } from "../content/cities";
import { isBuilding } from "../content/items";
import { UNITS, UPKEEP, type UnitId } from "../content/units";
import type { City } from "../state/entities";
import type { ClansView } from "../view/types";
import { isSoldier, ownUnits } from "./board";
import { cityLedger } from "./city";
import { goldEachTurn } from "./deals";
import { type Line, raised, statOf, total } from "./effects";
import { arrearsOf } from "./relations";

export function upkeepOf(kind: UnitId): number {
  return UPKEEP[UNITS[kind].tier]!;
}

export function freeSoldiers(view: ClansView): number {
  return statOf(view, "freeSoldiers") + view.ownCities.length;
}

/** The cheapest serve for nothing. */
function soldierUpkeep(view: ClansView): number {
  const each = ownUnits(view)
    .filter(isSoldier)
    .map(({ kind }) => upkeepOf(kind));
  const paid = each.sort((a, b) => a - b).slice(freeSoldiers(view));
  return raised(sumBy(paid, Number), statOf(view, "unitUpkeep"));
}

export function buildingUpkeep({ built }: City): number {
  return sumBy(built, ({ id }) => (isBuilding(id) ? BUILDINGS[id].upkeep : 0));
}

/** The Gold that a city with nothing to make gets for its work. */
export function soldWork(view: ClansView, city: City): number {
  if (city.queue.length > 0) return 0;
  return Math.floor(cityLedger(view, city).yields.production / CITY.productionPerGold);
}

export interface Income {
  goldLines: Line[];
  gold: number;
  /** What goes towards its arrears, which is all that it can spare. It is among the lines. */
  repaid: number;
  /** What the treasury cannot pay this turn. It comes out of science, and a soldier deserts. */
  debt: number;
  /** After any debt. */
  science: number;
}

export const incomeOf = memoizeInPlace((view: ClansView): Income => {
  const { ownCities: cities } = view;
  const lines: Line[] = [
    { source: "lines.cities", amount: sumBy(cities, (city) => cityLedger(view, city).yields.gold) },
    { source: "lines.soldWork", amount: sumBy(cities, (city) => soldWork(view, city)) },
    { source: "lines.buildingUpkeep", amount: -sumBy(cities, buildingUpkeep) },
    { source: "lines.soldierUpkeep", amount: -soldierUpkeep(view) },
    { source: "lines.dealIncome", amount: goldEachTurn(view, view.seat, "takes") },
    { source: "lines.dealPayments", amount: -goldEachTurn(view, view.seat, "gives") },
  ];
  const repaid = clamp(view.clan.gold + total(lines), 0, arrearsOf(view, view.seat));
  lines.push({ source: "lines.arrears", amount: -repaid });
  const gold = total(lines);
  const debt = Math.max(0, -gold - view.clan.gold);
  const science = Math.max(0, sumBy(cities, (city) => cityLedger(view, city).yields.science) - debt);
  return { goldLines: lines.filter(({ amount }) => amount !== 0), gold, repaid, debt, science };
});
