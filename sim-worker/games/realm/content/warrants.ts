// What the warrants let a player do. Their prices are among the upgrades.
import type { Amounts } from "./currencies";

export const FORWARD_CAMP = { price: { gold: 150, torches: 20 } satisfies Amounts, radius: 5.5 } as const;

export const SURVEY_FLARE = {
  /** Its price, and the wait for the next flare of either kind, are so many times a plain flare's. */
  price: 2,
  cooldown: 4,
  radius: 3.5,
} as const;

export const CHALLENGE = { spoilsPay: 1.5 } as const;

export const WAGONS = { price: { torches: 15 } satisfies Amounts } as const;

export const LANTERN_ROAD = { cooldownSeconds: 30 } as const;

export const SECOND_LOOK = { price: { influence: 20 } satisfies Amounts } as const;

/** Each that is set makes the next `growth` times dearer, or stones alone would see out a surge. */
export const WARDSTONE = {
  price: { influence: 30 } satisfies Amounts,
  growth: 1.6,
  holdSeconds: 10,
} as const;

export const WEATHER_BELL = { price: { influence: 40 } satisfies Amounts, cooldownSeconds: 240 } as const;

/** The chores that a warrant lets the camp see to by itself. */
export const CHORE_IDS = ["foremen", "antiquaries", "lamplighters"] as const;
export type ChoreId = (typeof CHORE_IDS)[number];

export const CHORES = {
  everySeconds: 2,
  /** Foremen and lamplighters spend only while the purse holds so many times the price. */
  margin: 2,
  /** Antiquaries turn an exploring cartographer this far aside for a site. */
  detour: 10,
} as const;
