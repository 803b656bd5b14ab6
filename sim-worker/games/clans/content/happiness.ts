import { keysOf } from "#core/objects";
import { type Effect, add } from "./stats";

interface Mood {
  from: number;
  effects: readonly Effect[];
}

/** Happiest first. A clan is in the first mood that its happiness reaches. */
export const MOODS = {
  jubilant: { from: 10, effects: [add("growth", 15), add("production", 5)] },
  content: { from: 0, effects: [] },
  grumbling: { from: -9, effects: [add("growth", -75)] },
  furious: { from: -Infinity, effects: [add("growth", -100), add("production", -25), add("science", -25)] },
} satisfies Record<string, Mood>;
export type MoodId = keyof typeof MOODS;
export const MOOD_IDS = keysOf(MOODS);

/** Dwarves like a crowd, up to a point: past this size, each citizen of a city costs twice the happiness. */
export const CROWDED_SIZE = 14;

export const GOLDEN_AGE = {
  /** In stored happiness. */
  price: 150,
  priceStep: 120,
  effects: [add("production", 20), add("culture", 20)],
} as const;
