import type { SizeId } from "./setup";

export const VICTORY_IDS = ["domination", "worldDomination", "worldPeace", "score"] as const;
export type VictoryId = (typeof VICTORY_IDS)[number];

export const WORLD_DOMINATION = {
  /** The percentage of both the claimed land and the people, by how many sides began. With few, a lead alone would give it. */
  shares: { 2: 75, 3: 66, 4: 60, 5: 60 } as Record<number, number>,
  /** It cannot be won until this percentage of all the land is claimed. */
  claimed: 40,
} as const;

/** In production. In a shorter game the cities are smaller, and fewer turns are left to raise it in. */
export const MOOT_COSTS: Record<SizeId, number> = { duel: 380, small: 700, standard: 1100, large: 1400 };

/** How long every living clan must stay at peace once the Great Moot stands. */
export const PEACE_TURNS = 15;

/** Points for each. Great works are wonders and crafted treasures. */
export const SCORE = { population: 3, techs: 5, wonders: 12, crafted: 3, cities: 6, land: 0.5 } as const;
export type ScorePart = keyof typeof SCORE;

/** A clan may offer to yield to an enemy who has this many times both its score and its might. */
export const HOPELESS_ODDS = 3;

/** What is sampled for each clan as a turn ends. All who have met it know these. */
export const STANDING_IDS = [
  "score",
  "population",
  "might",
  "cities",
  "techs",
  "wonders",
  "crafted",
  "land",
] as const;
export type Standing = Record<(typeof STANDING_IDS)[number], number>;
