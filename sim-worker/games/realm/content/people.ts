// Who the cartographers are, and what they learn.
import { type Effect, add, percent, times } from "./stats";

/** Each has a name and a face. */
export const PERSON_IDS = [
  "aldith",
  "berrin",
  "cadoc",
  "elowen",
  "hesper",
  "idony",
  "jory",
  "maren",
  "odile",
  "perrin",
  "tamsin",
  "wystan",
] as const;
export type PersonId = (typeof PERSON_IDS)[number];

export const TRAIT_IDS = ["fleet", "hardy", "bold", "frugal", "keenEyed", "tireless", "studious"] as const;
export type Trait = (typeof TRAIT_IDS)[number];

export const TRAITS: Record<Trait, readonly Effect[]> = {
  fleet: [percent("cartographerSpeed", 12)],
  hardy: [add("cartographerHp", 30)],
  bold: [percent("attackDamage", 30)],
  frugal: [times("liftTorches", 0.7)],
  keenEyed: [add("hintRadius", 2), add("hiddenSight", 2)],
  tireless: [times("stamina", 3)],
  studious: [times("learning", 2)],
};

export const EXPERIENCE = {
  perTile: 1,
  perShadow: 5,
  /** What each rank takes. */
  ranks: [60, 180, 400, 800],
  /** One who falls with less than this drops no lantern, and loses nothing. */
  leastDropped: 10,
  lanternReach: 2.5,
} as const;

/** The effects of each rank. */
export const RANK: readonly Effect[] = [
  percent("attackDamage", 10),
  add("cartographerHp", 8),
  percent("cartographerSpeed", 3),
];

export function rankAt(experience: number): number {
  return EXPERIENCE.ranks.filter((needed) => experience >= needed).length;
}
