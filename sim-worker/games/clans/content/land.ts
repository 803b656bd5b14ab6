// What a hex is made of. Saves hold a place in these tables, so rows are only ever added at the end.
import { keysOf } from "#core/objects";
import type { Gains } from "./yields";

export const FAMILIES = [
  "aquatic",
  "arctic",
  "arid",
  "elevated",
  "geological",
  "substrates",
  "temperate",
  "tropical",
  "volcanic",
  "wetland",
] as const;
type Family = (typeof FAMILIES)[number];

interface Biome {
  family: Family;
  yields: Gains;
  /** As slow to cross as hills or forest. */
  slow?: true;
  /** In percent. */
  defence?: number;
}

const TABLE = {
  ocean: { family: "aquatic", yields: { food: 1 } },
  coast: { family: "aquatic", yields: { food: 1, gold: 1 } },
  lake: { family: "aquatic", yields: { food: 2, gold: 1 } },
  snow: { family: "arctic", yields: {} },
  tundra: { family: "arctic", yields: { food: 1 } },
  desert: { family: "arid", yields: { gold: 1 } },
  steppe: { family: "arid", yields: { food: 1, gold: 1 } },
  highland: { family: "elevated", yields: { food: 1, production: 1 } },
  badlands: { family: "geological", yields: { production: 1, gold: 1 } },
  saltFlat: { family: "substrates", yields: { gold: 2 } },
  grassland: { family: "temperate", yields: { food: 2 } },
  plains: { family: "temperate", yields: { food: 1, production: 1 } },
  savanna: { family: "tropical", yields: { food: 1, production: 1 } },
  tropics: { family: "tropical", yields: { food: 2 } },
  ashland: { family: "volcanic", yields: { production: 1, science: 1 } },
  marsh: { family: "wetland", yields: { food: 1 }, slow: true, defence: -15 },
} satisfies Record<string, Biome>;
export type BiomeId = keyof typeof TABLE;
export const BIOMES: Record<BiomeId, Biome> = TABLE;
export const BIOME_IDS = keysOf(BIOMES);

export const RELIEF_IDS = ["flat", "hills", "mountain"] as const;
export type Relief = (typeof RELIEF_IDS)[number];

export const LAND = {
  hills: { yields: { production: 1 }, defence: 25, sight: 1 },
  forest: { yields: { production: 1 }, defence: 25 },
  /** Nobody crosses a mountain, but a city's miners work it. This is in place of the biome's yields. */
  mountain: { yields: { production: 2, gold: 1 } },
  river: { yields: { gold: 1 } },
} as const;

/** The improvements that stand on a hex. Only one does at a time. */
export const STANDING_IMPROVEMENTS = [
  "farm",
  "mine",
  "quarry",
  "lumberMill",
  "plantation",
  "pasture",
  "tradingPost",
  "fort",
  "manaWell",
  "irrigation",
  "windbreak",
  "terraceFarming",
  "huntingGrounds",
  "semaphoreTower",
] as const;
export type StandingImprovement = (typeof STANDING_IMPROVEMENTS)[number];

/** A quarter is a hex that holds a city's buildings. */
export const SITE_IDS = ["city", "quarter", "village", "lair"] as const;
export type Site = (typeof SITE_IDS)[number];

/** What a hex can be beside. A river is on one of its own edges, and counts once. */
export type Feature = "river" | "water" | "mountain" | "forest" | "wonder" | Site | StandingImprovement;

/** Ground that suits something. Every field that is given must hold. */
export interface GroundFilter {
  biomes?: readonly BiomeId[];
  relief?: Relief;
  forest?: boolean;
  /** Any one of them will do. */
  beside?: readonly Feature[];
}

/** `gains` for each of the features that are beside a hex, up to `most` of them. */
export interface Adjacency {
  beside: readonly Feature[];
  gains: Gains;
  most: number;
}

export function forEach(beside: Feature[], gains: Gains, most = 3): Adjacency {
  return { beside, gains, most };
}
