// Deals, warnings, and what leaders think of each other.
import { keysOf } from "#core/objects";

export const DEALS = {
  /** How long one lasts, if the game does. */
  turns: 20,
  /** None is made with fewer turns than this left in the game. */
  fewestTurns: 5,
  /** In force between two clans. */
  most: 4,
  /** In Gold. A leader asks this for its map, and whoever breaks a deal has had it in advance. */
  mapPrice: 80,
} as const;

export const WARNING = {
  /** A war that is declared sooner after a warning counts as unwarned. */
  turns: 4,
  /** What it takes to make a clan stand down: this Gold, and that for each of the warned clan's citizens. */
  tribute: 60,
  tributePerCitizen: 10,
} as const;

/** Why a clan threatens war. */
export const CAUSE_IDS = ["moot", "winning", "grudge", "soldiers", "borders", "conquest"] as const;
export type CauseId = (typeof CAUSE_IDS)[number];

/** What a leader remembers of another clan: the regard that each occasion is worth, and the most that they add up to. */
export const MEMORIES = {
  gift: { each: 1, most: 20 },
  dealKept: { each: 5, most: 15 },
  attacked: { each: -25, most: -50 },
  ambushed: { each: -30, most: -60 },
  ambushedAnother: { each: -15, most: -45 },
  attackedAnother: { each: -4, most: -16 },
  cityTaken: { each: -15, most: -45 },
  cityRazed: { each: -30, most: -60 },
  dealBroken: { each: -20, most: -60 },
  extorted: { each: -15, most: -30 },
} as const;
export type MemoryId = keyof typeof MEMORIES;
export const MEMORY_IDS = keysOf(MEMORIES);

export const FADING = {
  /** A favour fades to nothing in so many turns. */
  favour: 30,
  /** A wrong takes this many, and that many more for each point of the leader's grudge axis. */
  wrong: 10,
  wrongPerGrudge: 6,
  /** A gift counts once for so much Gold's worth. */
  goldPerGift: 10,
} as const;

/** What a leader makes of how things stand now, in the same terms as `MEMORIES`. */
export const CIRCUMSTANCES = {
  allied: { each: 60, most: 60 },
  /** For each deal in force that is more than Gold. */
  trade: { each: 6, most: 18 },
  longPeace: { each: 1, most: 15 },
  commonEnemy: { each: 15, most: 30 },
  borders: { each: -1, most: -20 },
  soldiers: { each: -5, most: -30 },
  threat: { each: -25, most: -25 },
  war: { each: -20, most: -20 },
  winning: { each: -30, most: -30 },
} as const;
export type CircumstanceId = keyof typeof CIRCUMSTANCES;

export const NOTICE = {
  /** A long peace counts once for so many turns. */
  peaceTurns: 4,
  /** So many soldiers on or beside a clan's land are an army. Fewer are overlooked. */
  army: 3,
  /** A clan is about to win within so many points of World Domination... */
  dominionWithin: 8,
  /** ...or, once this percentage of the game is played, with that percentage of the leader's score. */
  late: 80,
  scoreLead: 125,
  /** A complaint that costs less regard than this is no cause for war. */
  complaint: -8,
} as const;

export const MOST_REGARD = 100;

/** Warmest first. A leader has the first attitude that its regard reaches. */
export const ATTITUDES = { friendly: 25, civil: -10, wary: -45, hostile: -MOST_REGARD } as const;
export type AttitudeId = keyof typeof ATTITUDES;
export const ATTITUDE_IDS = keysOf(ATTITUDES);

/**
 * What a computer's leader takes things to be worth, in Gold, and for each turn where they last. Nothing is bought for
 * more than it is sold for, so that no round of deals can profit.
 */
export const PRICES = {
  /** The percentage of Gold each turn that it counts on, when that is only promised. */
  promise: 75,
  /** By its happiness. */
  luxuryBought: [
    { below: 0, gold: 8 },
    { below: 5, gold: 7 },
    { below: 10, gold: 5 },
    { below: 15, gold: 3 },
  ],
  spareLuxury: 8,
  lastLuxury: 16,
  /** Only a neighbour's are of any use to it. */
  bordersBought: 1,
  /** Multiplied by the odds against it, up to `mostOdds`. */
  bordersSold: 2,
  mostOdds: 4,
  /** For a map that shows more than its own: one Gold for so many hexes more, up to a limit. */
  hexesPerGold: 8,
  mapBought: 20,
  /** It swaps maps evenly with a clan that has charted this percentage of what it has. */
  evenMap: 75,
  /** The percentage added to all that it gives: less for each point of its trade axis, and of its regard. */
  margin: { base: 40, perTrade: 3, perRegard: 0.4, least: 5 },
} as const;

/** What a computer's leader wants for a peace. Shares are of the tribute that it would ask. */
export const PEACE_PRICES = {
  /** It tires of a war after so many turns, and sooner when it is the weaker. */
  patience: 14,
  patiencePerGrudge: 2,
  /** It fights one turn longer for so much ill will. */
  regardPerTurn: 15,
  /** Until then, each point of regard that it has lost to wrongs adds this share to the price. */
  perGrievance: 0.04,
  /** The odds below which it is losing, and the weaker, and above which it has the upper hand. */
  losing: 0.7,
  weaker: 0.9,
  winning: 1.5,
  mostForOdds: 3,
  /** For each of its soldiers at the other's gates, and when it is losing for each of theirs at its own. */
  perBesieger: 0.4,
  perInvader: 0.1,
} as const;
