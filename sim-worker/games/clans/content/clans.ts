import { keysOf } from "#core/objects";
import { type Effect, add } from "./stats";

export const AXES = ["aggression", "expansion", "production", "wealth", "trade", "grudge"] as const;
export const MOST_AXIS = 10;

/** How a clan's leader plays, each from 1 to `MOST_AXIS`. */
export type Personality = Record<(typeof AXES)[number], number>;

interface ClanKind {
  personality: Personality;
  /** Its own rule. Its own unit or building is the one that names it. */
  effects: readonly Effect[];
}

export const CLANS = {
  ironhold: {
    personality: { aggression: 5, expansion: 5, production: 8, wealth: 3, trade: 3, grudge: 10 },
    effects: [add("homeStrength", 20), add("buildingCost", -10)],
  },
  goldvein: {
    personality: { aggression: 2, expansion: 7, production: 3, wealth: 10, trade: 10, grudge: 3 },
    effects: [add("gold", 20), add("purchasePrice", -20)],
  },
  blackhammer: {
    personality: { aggression: 10, expansion: 6, production: 6, wealth: 2, trade: 1, grudge: 8 },
    effects: [add("unitCost", -15), add("experience", 50)],
  },
  deepforge: {
    personality: { aggression: 6, expansion: 3, production: 10, wealth: 5, trade: 5, grudge: 5 },
    effects: [add("wonderCost", -20), add("treasureCost", -30)],
  },
  runesmith: {
    personality: { aggression: 3, expansion: 9, production: 4, wealth: 5, trade: 7, grudge: 1 },
    effects: [add("science", 10), add("claimCost", -20)],
  },
} satisfies Record<string, ClanKind>;
export type ClanId = keyof typeof CLANS;
export const CLAN_IDS = keysOf(CLANS);
