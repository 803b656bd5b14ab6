import type { Amounts } from "./currencies";
import { STATS } from "./stats";

export const UNLOCK_IDS = [
  "knowledge",
  "workers",
  "explore",
  "towers",
  "influence",
  "scout",
  "mapper",
  "explorer",
  "combat",
  "flares",
  "routes",
  "stats",
  "advancedEquipment",
  "aggressiveFog",
  "masterTechniques",
  "deepFog",
  "beacon",
  "ascension",
] as const;
export type UnlockId = (typeof UNLOCK_IDS)[number];

/**
 * The headway at which each opens. Headway is the share charted, stretched in a run that needs less of its map, so
 * that the beacon always comes at the same mark, where it waits for the share to catch up. Routes also open with the first ruin.
 */
export const CHARTED_GATES = {
  explore: 0.03,
  routes: 0.2,
  stats: 0.25,
  advancedEquipment: 0.25,
  aggressiveFog: 0.5,
  masterTechniques: 0.6,
  deepFog: 0.6,
  beacon: STATS.chartedToLight.base,
} as const satisfies Partial<Record<UnlockId, number>>;

export const FIRST_STEPS_TILES = 3;
export const KNOWLEDGE_SHOWN_AT = 5;

export const MILESTONES = {
  firstSteps: { gold: 5 },
  resourcePioneer: {},
  lightBringer: { influence: 10 },
  shadowBanisher: { knowledge: 25 },
  routeFinder: { gold: 50 },
  ruinInvestigator: { knowledge: 20, influence: 10 },
  multiExplorer: { torches: 5 },
  mapMaker: { gold: 100, knowledge: 50 },
  edgeFinder: { knowledge: 40, influence: 15 },
  ascension: { cp: 10 },
} as const satisfies Record<string, Amounts>;
export type MilestoneId = keyof typeof MILESTONES;

export const ASCENSION_CP = { perChartedTile: 0.1, perRuin: 5, forAllHeld: 50 } as const;

/** Below this charted share, the Ascension panel points out that more charting would pay. */
export const WELL_CHARTED_SHARE = 0.9;

export const HINT = { knowledge: 5, growthPerTile: 1.1, radius: 3.5 } as const;

export const HELP = {
  stuckSeconds: 60,
  cache: { belowTorches: 10, afterSeconds: 30, fromCamp: 2.2 },
} as const;
