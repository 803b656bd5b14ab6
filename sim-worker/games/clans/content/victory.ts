export const VICTORY_IDS = ["domination", "worldDomination", "worldPeace", "score"] as const;
export type VictoryId = (typeof VICTORY_IDS)[number];

export const WORLD_DOMINATION = {
  /** The percentage of both the claimed land and the people, by how many sides began. With few, a lead alone would give it. */
  shares: { 2: 75, 3: 66, 4: 60, 5: 60 } as Record<number, number>,
  /** It cannot be won until this percentage of all the land is claimed. */
  claimed: 40,
} as const;

/** How long every living clan must stay at peace once the Great Moot stands. */
export const PEACE_TURNS = 15;

/** Points for each. Great works are wonders and crafted treasures. */
export const SCORE = { population: 3, techs: 5, wonders: 12, crafted: 4, cities: 6, land: 0.5 } as const;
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
