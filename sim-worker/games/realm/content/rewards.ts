import { type Effect, add, times } from "./stats";

export const REWARD_IDS = ["bounty", "stores", "library", "trove", "recruits"] as const;
export type RewardId = (typeof REWARD_IDS)[number];

/** What the Crown promises for a destination: effects on that run's pay, or on the start of the next. */
export const REWARDS: Record<RewardId, { thisRun: readonly Effect[]; nextRun: readonly Effect[] }> = {
  bounty: { thisRun: [times("cpGain", 1.25)], nextRun: [] },
  stores: { thisRun: [], nextRun: [add("startingGold", 150), add("startingTorches", 30)] },
  library: { thisRun: [], nextRun: [add("startingKnowledge", 120)] },
  trove: { thisRun: [], nextRun: [add("startingRelics", 2)] },
  recruits: { thisRun: [], nextRun: [add("startingParty", 1)] },
};
