import { keysOf } from "#core/objects";
import { type Effect, add } from "./stats";
import type { TechId } from "./techs";

interface Government {
  tech: TechId | null;
  gives: readonly Effect[];
  costs: readonly Effect[];
}

const TABLE = {
  chieftainship: { tech: null, gives: [add("freeSoldiers", 2)], costs: [add("buildingCost", 10)] },
  monarchy: {
    tech: "ancestorRites",
    gives: [add("production", 10), add("happiness", 2)],
    costs: [add("gold", -15)],
  },
  theocracy: {
    tech: "geomancy",
    gives: [add("unhappinessPerCity", -2), add("culture", 30)],
    costs: [add("science", -15)],
  },
  republic: {
    tech: "law",
    gives: [add("science", 15), add("gold", 20)],
    costs: [add("unitUpkeep", 50), add("unhappinessPerWar", 5)],
  },
  militaryState: {
    tech: "drill",
    gives: [add("strength", 10), add("unitCost", -20), add("freeSoldiers", 4)],
    costs: [add("science", -10), add("growth", -30)],
  },
} satisfies Record<string, Government>;
export type GovernmentId = keyof typeof TABLE;
export const GOVERNMENTS: Record<GovernmentId, Government> = TABLE;
export const GOVERNMENT_IDS = keysOf(GOVERNMENTS);

/** A new government stands for at least this long. */
export const TERM_TURNS = 15;
