// The advisers' common measure. They serve the player's governors and automated units, and the computer's clans alike.
import { sumBy } from "#core/maths";
import type { Effect, Stat } from "../content/stats";
import { YIELD_IDS, type YieldId, type Yields } from "../content/yields";
import { cityLedger } from "../rulebook/city";
import { happinessOf } from "../rulebook/happiness";
import type { ClansView } from "../view/types";

/** Of one more each turn. */
export const YIELD_WORTH: Yields = { food: 2.4, production: 2.4, gold: 0.75, science: 2, culture: 0.8 };

/** The less that there is to spare, the more it is worth. */
const HAPPINESS_WORTH: [below: number, worth: number][] = [
  [0, 5],
  [4, 3.5],
  [10, 1.8],
  [Infinity, 0.7],
];

export function happinessWorth(view: ClansView): number {
  const { total } = happinessOf(view);
  return HAPPINESS_WORTH.find(([below]) => total < below)![1];
}

/** For each point of a stat and each city, where nothing closer can be reckoned. */
const STAT_WORTH: Partial<Record<Stat, number>> = {
  growth: 0.07,
  goldenAgeTurns: 0.2,
  buildingCost: -0.14,
  treasureCost: -0.01,
  claimCost: -0.03,
  unitUpkeep: -0.03,
  freeSoldiers: 0.25,
  tradeGold: 0.03,
  supply: 0.6,
  workSpeed: 0.025,
  healing: 0.1,
  sight: 0.5,
  experience: 0.012,
  strength: 0.2,
  homeStrength: 0.05,
  cityStrength: 0.04,
};
/** About how many kinds of luxury a clan comes to have. */
const USUAL_LUXURIES = 4;

function isYield(stat: Stat): stat is YieldId {
  return YIELD_IDS.includes(stat as YieldId);
}

export function effectsWorth(view: ClansView, effects: readonly Effect[]): number {
  const { ownCities: cities } = view;
  const perPoint = (stat: Stat): number => {
    if (isYield(stat))
      return (YIELD_WORTH[stat] * sumBy(cities, (city) => cityLedger(view, city).yields[stat])) / 100;
    if (stat === "happiness") return happinessWorth(view);
    if (stat === "happinessPerLuxury") return happinessWorth(view) * USUAL_LUXURIES;
    return cities.length * (stat === "unhappinessPerCity" ? -happinessWorth(view) : (STAT_WORTH[stat] ?? 0));
  };
  return sumBy(effects, ({ stat, value }) => value * perPoint(stat));
}
