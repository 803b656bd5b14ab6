// The stretches of country that have names, and the Crown's commissions to go and see them.
import type { Amounts } from "./currencies";

export const FEATURE_KINDS = [
  "sea",
  "lake",
  "river",
  "island",
  "range",
  "peak",
  "forest",
  "plain",
  "desert",
  "waste",
] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** In tiles. Less than the least has no name, and more than the most has several. */
export const FEATURE_SIZES = {
  sea: { least: 130, most: 600 },
  lake: { least: 6 },
  river: { least: 7 },
  island: { least: 4, most: 160 },
  mountain: { least: 4, range: 12, most: 80 },
  forest: { least: 14, most: 110 },
  open: { least: 70, most: 260 },
};

export const NAMING = {
  /** Open ground has no edge to chart, so only the poster names it. */
  kinds: ["sea", "lake", "river", "island", "range", "peak", "forest"] as readonly FeatureKind[],
  reward: { knowledge: 5, influence: 1 } satisfies Amounts,
  rewardPerTile: { knowledge: 0.1 } satisfies Amounts,
  longestName: 40,
} as const;

export const COMMISSION_KINDS = ["bounds", "river", "wood", "lake", "peak"] as const;
export type CommissionKind = (typeof COMMISSION_KINDS)[number];

export const COMMISSION = {
  open: 3,
  /** A cartographer who has been sent by hand reaches a mark from this near. */
  reach: 1.5,
  /** A river's marks are about this many tiles apart. */
  riverMarkSpacing: 6,
  mostMarks: 4,
  /** Each mark pays Gold as it is reached, and more for each tile that it lies from the camp. */
  markGold: { base: 4, perTile: 1.5 },
  /** For each mark, once all are reached. */
  rewardPerMark: { knowledge: 5, influence: 1 } satisfies Amounts,
  /** Every run opens with a walk round the camp, which pays for the first workers. */
  bounds: { radius: 5, markPay: { gold: 10, torches: 5 } satisfies Amounts },
} as const;
