import type { Amounts } from "./currencies";
import { VILLAGE_KINDS } from "./wilds";

export const TOWER = {
  price: { gold: 75, torches: 10 },
  hp: 50,
  buildSeconds: 2,
  mendPerSecond: 1,
  influencePerLevel: 0.1,
  radiusPerLevel: 0.5,
  /** Cartographers leave the towers this much burning time. */
  reserveSeconds: 5,
  /** Without this price, a lantern lit for an instant now and then would hold its ground for nothing. */
  relightTorches: 2,
  /** Influence is paid every tick, and shown this often. */
  showIncomeSeconds: 10,
} as const;

export const FORK_IDS = ["wide", "fierce", "stone"] as const;
export type Fork = (typeof FORK_IDS)[number];

/** What a tower becomes at level 2. `reach` is in tiles, and `harm` and `upkeep` are shares of a plain tower's. */
export const FORKS: Record<Fork, { reach: number; harm: number; upkeep: number; canBeSmothered: boolean }> = {
  wide: { reach: 1, harm: 0.6, upkeep: 1.5, canBeSmothered: true },
  fierce: { reach: -1, harm: 2, upkeep: 1, canBeSmothered: true },
  stone: { reach: -0.5, harm: 1, upkeep: 0, canBeSmothered: false },
};

/** Towers, nodes and roads are each improved on the spot, for Knowledge. */
export const IMPROVEMENT = {
  knowledge: { tower: 30, node: 35, route: 25 },
  growth: 1.5,
  mostLevels: 20,
} as const;

export const NODE_KINDS = [
  "iron",
  "gold",
  "herbs",
  "wood",
  "hives",
  "emberstone",
  "amber",
  "pearls",
  "sunglass",
  "obsidian",
] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

export const NODES: Record<NodeKind, { load: Amounts; yieldPerLevel: number }> = {
  iron: { load: { gold: 5 }, yieldPerLevel: 0.2 },
  gold: { load: { gold: 10 }, yieldPerLevel: 0.2 },
  herbs: { load: { torches: 3 }, yieldPerLevel: 0.15 },
  wood: { load: { torches: 1 }, yieldPerLevel: 0.15 },
  hives: { load: { gold: 3, torches: 2 }, yieldPerLevel: 0.2 },
  emberstone: { load: { torches: 6, emberstone: 1 }, yieldPerLevel: 0.15 },
  amber: { load: { gold: 4, knowledge: 4, amber: 1 }, yieldPerLevel: 0.2 },
  pearls: { load: { gold: 16, pearls: 1 }, yieldPerLevel: 0.2 },
  sunglass: { load: { gold: 6, influence: 2, sunglass: 1 }, yieldPerLevel: 0.2 },
  obsidian: { load: { gold: 14, torches: 2, obsidian: 1 }, yieldPerLevel: 0.2 },
};

export const NODE = {
  loads: 20,
  regrowSeconds: 30,
  deepRichness: 2,
  /** How often each kind is rolled. `regional` is the region's own resource. */
  odds: { iron: 4, herbs: 3.5, gold: 1.5, regional: 2 },
  deepOdds: { iron: 0, herbs: 1, gold: 3, regional: 3 },
} as const;

export const HIDDEN_SITE_KINDS = ["hoard", "library", "shrine", "lookout"] as const;
export const SITE_KINDS = ["ruin", "cache", ...HIDDEN_SITE_KINDS, ...VILLAGE_KINDS, "lighthouse"] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

/** Homeward opens from any hidden site that has been searched. */
export function sheltersGecko({ kind, visited }: { kind: SiteKind; visited: boolean }): boolean {
  return visited && HIDDEN_SITE_KINDS.some((hidden) => hidden === kind);
}

interface SiteSpec {
  reward: Amounts;
  rewardPerTier: Amounts;
  /** Once investigated, it keeps this radius clear. A ruin's is the `ruinRadius` figure. */
  holds?: number;
  /** Investigating it charts this radius. */
  charts?: number;
  /** What investigating it takes, where that is not the usual time. */
  seconds?: number;
}

const VILLAGE_GREEN = { rewardPerTier: {}, holds: 2.5, charts: 2.5 } as const;

export const SITES: Record<SiteKind, SiteSpec> = {
  ruin: { reward: { knowledge: 15, influence: 5 }, rewardPerTier: { knowledge: 5, influence: 2 } },
  cache: { reward: { torches: 30 }, rewardPerTier: {} },
  hoard: { reward: { gold: 100 }, rewardPerTier: { gold: 100 } },
  library: { reward: { knowledge: 40 }, rewardPerTier: { knowledge: 30 } },
  shrine: { reward: { influence: 10 }, rewardPerTier: { influence: 10 }, holds: 4, charts: 4 },
  lookout: { reward: { knowledge: 20 }, rewardPerTier: {}, charts: 6.5 },
  chandlers: { ...VILLAGE_GREEN, reward: { torches: 20, influence: 5 } },
  scribes: { ...VILLAGE_GREEN, reward: { knowledge: 25, influence: 5 } },
  smiths: { ...VILLAGE_GREEN, reward: { gold: 60, influence: 5 } },
  bellringers: { ...VILLAGE_GREEN, reward: { influence: 15 } },
  lighthouse: {
    reward: { knowledge: 60, influence: 25 },
    rewardPerTier: {},
    holds: 7,
    charts: 4,
    seconds: 20,
  },
};

export const INVESTIGATION = {
  range: 5,
  /** A walk that ends this near an unsearched site ends in searching it. */
  onArrival: 1.5,
  baseSeconds: 5,
  secondsPerTier: 2,
  cooldownSeconds: 60,
  /** A ruin's tier rises at each of these shares of the way from camp to the map's corner. */
  tierDistances: [0.4, 0.65],
  deepChartRadius: 4,
  relicChoices: 3,
  /** For leaving all the relics of a choice where they lie. */
  declineReward: { influence: 10 },
} as const;
