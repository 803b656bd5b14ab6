import { keysOf } from "#core/objects";
import type { BiomeId } from "./land";
import type { BeastId } from "./units";

/** Where each beast makes its lair. The fiercer ones keep further from where the clans begin. */
export const HAUNTS: Record<BeastId, { from: number; biomes?: readonly BiomeId[] }> = {
  feralSpider: { from: 5 },
  direWolf: { from: 5 },
  fireImp: { from: 5, biomes: ["desert", "steppe", "savanna", "badlands", "ashland", "saltFlat"] },
  direBear: { from: 7 },
  frostfangAlpha: { from: 7, biomes: ["tundra", "snow", "highland"] },
  basilisk: { from: 8, biomes: ["desert", "steppe", "savanna", "badlands", "saltFlat", "tropics"] },
  drake: { from: 9 },
  lavaElemental: { from: 8, biomes: ["ashland", "badlands"] },
  ancientHydra: { from: 9, biomes: ["marsh", "tropics"] },
  elderWyrm: { from: 12 },
};

export const LAIRS = {
  hexesOfLandEach: 70,
  spacing: 5,
  /** One beast keeps the lair. Another comes out this often, times its tier, unless one is abroad already. */
  turnsPerTier: 12,
  /** How far a beast strays from its lair. */
  range: 5,
  /** A beast lets be what would hurt it more than this many times as much as it would hurt. */
  daring: 1.25,
  goldPerTier: 30,
  /** In percent, for each tier. */
  treasureChance: 35,
} as const;

export const VILLAGES = { hexesOfLandEach: 45, spacing: 4, fromStarts: 4 } as const;

/** What a village gives whoever finds it, and how often. */
export const WELCOMES = {
  gold: { odds: 4, amount: 50 },
  lore: { odds: 3, amount: 25 },
  settlers: { odds: 2, amount: 1 },
  /** The radius that is charted. */
  maps: { odds: 2, amount: 6 },
  warrior: { odds: 2, amount: 1 },
  worker: { odds: 1, amount: 1 },
  treasure: { odds: 1, amount: 1 },
} as const;
export type WelcomeId = keyof typeof WELCOMES;
export const WELCOME_IDS = keysOf(WELCOMES);
