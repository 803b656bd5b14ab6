// What the Crown asks of a run before its beacon can be lit.
import type { Amounts } from "./currencies";
import { type Effect, add } from "./stats";

/** The errands that the Great Map offers. */
export const OFFERED_ERRANDS = ["beacon", "lighthouses", "caravan", "lairs", "villagers"] as const;
export const ERRAND_IDS = [...OFFERED_ERRANDS, "ford"] as const;
export type ErrandId = (typeof ERRAND_IDS)[number];

const SHORTENED = [add("chartedToLight", -0.1), add("heldToLight", -0.08)];

/** `goals` is how many places it marks on the map. Each is known from the start. */
export const ERRANDS: Record<ErrandId, { goals: number; effects: readonly Effect[] }> = {
  beacon: { goals: 0, effects: [] },
  lighthouses: { goals: 3, effects: SHORTENED },
  caravan: { goals: 2, effects: SHORTENED },
  lairs: { goals: 4, effects: SHORTENED },
  villagers: { goals: 4, effects: SHORTENED },
  ford: { goals: 0, effects: [] },
};

/** Goals lie in the ring between these shares of the map, counted outward from the camp. */
export const GOAL_RING = { inner: 0.44, outer: 0.6 } as const;

/** Those who cross the map for an errand or a cistern, and the forgotten of Wren's Ford. */
export const WAYFARER_KINDS = ["caravan", "villagers", "carrier", "forgotten"] as const;
export type WayfarerKind = (typeof WAYFARER_KINDS)[number];

export const WAYFARERS: Record<WayfarerKind, { hp: number; stepSeconds: number }> = {
  caravan: { hp: 120, stepSeconds: 1 },
  villagers: { hp: 60, stepSeconds: 0.9 },
  carrier: { hp: 30, stepSeconds: 0.7 },
  forgotten: { hp: 1, stepSeconds: 0.8 },
};

export const WAYFARING = {
  /** Their lamps keep the fog off this much of the ground that is held. */
  lampRadius: 1,
  /** Those who have been scattered gather again after this long. */
  rallySeconds: 20,
  /** In choosing a way, a tile under fog counts for so many that are held. */
  foggedStep: 6,
} as const;

/** Wraiths that lie in wait: so many, and one more for each level of the shadows, this far off. */
export const AMBUSH = { wraiths: 1, distance: 6 } as const;

export const CARAVAN = {
  /** It moves only with a cartographer this near. */
  escortRange: 3.5,
  /** Its road is cut into stages. It is ambushed in the middle of each, and scattered back to the start of it. */
  stages: 4,
  stagePay: { gold: 150, knowledge: 30 } satisfies Amounts,
} as const;

export const VILLAGERS = {
  /** They come out of hiding for a cartographer this near. */
  callRange: 2,
  homePay: { gold: 120, influence: 25 } satisfies Amounts,
} as const;
