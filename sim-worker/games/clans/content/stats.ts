// The figures that hold for a whole clan. A government, a wonder or the like changes them by listing effects.
import { type Effect as AnyEffect, effectMakers } from "#core/effects";

const percent = (base = 0) => ({ base, unit: "percent" }) as const;
const count = (base = 0) => ({ base, unit: "count" }) as const;

export const STATS = {
  // What is added to every city's yields.
  food: percent(),
  production: percent(),
  gold: percent(),
  science: percent(),
  culture: percent(),
  /** Of the food left over. */
  growth: percent(),

  happiness: count(9),
  happinessPerLuxury: count(4),
  unhappinessPerCity: count(3),
  unhappinessPerWar: count(),
  goldenAgeTurns: count(10),

  // What is added to a price.
  unitCost: percent(),
  buildingCost: percent(),
  wonderCost: percent(),
  treasureCost: percent(),
  purchasePrice: percent(),
  claimCost: percent(),
  unitUpkeep: percent(),

  /** Soldiers who serve for nothing, besides one for each city. */
  freeSoldiers: count(3),
  tradeGold: percent(),
  /** Added to each deposit of a strategic resource. */
  supply: count(),
  workSpeed: percent(),
  healing: count(),
  sight: count(),
  experience: percent(),

  // A rival must be able to work these out, so only a clan's own rule, its government and its wonders change them.
  strength: percent(),
  homeStrength: percent(),
  cityStrength: percent(),
};
export type Stat = keyof typeof STATS;
export type Effect = AnyEffect<Stat>;

export const { add } = effectMakers<Stat>();
