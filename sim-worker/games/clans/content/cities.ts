import { keysOf } from "#core/objects";
import type { Yields } from "./yields";

export const CITY = {
  /** No two cities stand nearer than this. */
  spacing: 4,
  /** How far its borders spread. */
  reach: 3,
  /** The city's own hex is worked for nothing, and yields at least this. */
  centre: { food: 2, production: 2, gold: 1, culture: 1 },
  palace: { production: 2, gold: 3, science: 2, culture: 1 },
  citizen: { science: 1 },
  /** A citizen with no hex to work. */
  crafter: { production: 1, gold: 1 },
  foodPerCitizen: 2,
  /** A wandering tribe's city begins with this many. A founder's begins with one, who is taken from the city that raised them. */
  tribeSize: 2,
  /** Each founder costs this much more than the last. */
  founderCostStep: 25,
  mostQueued: 8,
  /** How far from a city that is full a new unit may be put. */
  musterRadius: 2,
  /** How far a city sees, besides its land and the hexes beside that. */
  sight: 2,
  /** Gold for each point of production, when something is bought. */
  goldPerProduction: 3,
  /** A clan is reminded of its Gold each time that it saves up this much more. */
  chestOfGold: 500,
  /** With nothing to make, a city sells its work: so many points of production for one Gold. */
  productionPerGold: 3,
  /** The sizes at which a city looks larger. */
  looks: [1, 4, 7, 10, 14],
} as const;

export function foodToGrow(size: number): number {
  const before = size - 1;
  return 12 + 5 * before + Math.floor((before * Math.sqrt(before)) / 2);
}

const CLAIM_COSTS = [10, 20, 30, 42, 54, 68, 82, 96, 111, 127, 143];
const LATER_CLAIM_STEP = 17;

/** The culture for a city's next hex, once it has claimed so many. */
export function claimCost(claims: number): number {
  const last = CLAIM_COSTS.length - 1;
  return CLAIM_COSTS[Math.min(claims, last)]! + LATER_CLAIM_STEP * Math.max(0, claims - last);
}

/** How a city's citizens weigh the hexes that they could work. */
export const FOCUSES = {
  balanced: { food: 6, production: 5, gold: 2, science: 3, culture: 2 },
  food: { food: 14, production: 3, gold: 1, science: 2, culture: 1 },
  production: { food: 3, production: 12, gold: 1, science: 2, culture: 1 },
  gold: { food: 3, production: 3, gold: 10, science: 2, culture: 1 },
  science: { food: 4, production: 3, gold: 1, science: 12, culture: 1 },
} satisfies Record<string, Yields>;
export type Focus = keyof typeof FOCUSES;
export const FOCUS_IDS = keysOf(FOCUSES);

/** The food that they try to have left over, before anything else. */
export const SPARE_FOOD: Record<Focus, number> = { balanced: 2, food: 2, production: 0, gold: 0, science: 1 };

/** A city with a marketplace earns this while a road, or a harbour at each end, joins it to the capital. */
export const TRADE_ROUTE = { gold: 2, citizensPerGold: 2 } as const;
