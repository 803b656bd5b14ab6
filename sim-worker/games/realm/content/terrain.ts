import { keysOf } from "#core/objects";

/** A terrain grid holds these numbers, which are also indexes into `TERRAINS`. */
export const Terrain = { grass: 0, forest: 1, water: 2, mountain: 3 } as const;
export type TerrainKind = keyof typeof Terrain;
export const TERRAINS: readonly TerrainKind[] = keysOf(Terrain);

export const CHART_KNOWLEDGE = { grass: 1, forest: 2, water: 3, mountain: 3, ruin: 5, deepBonus: 1 } as const;

export const MAP = {
  first: { width: 60, height: 40 },
  growthPerAscension: { width: 3, height: 2 },
  mostGrowth: 12,
  /** The most of a map that may be water, whatever the region and shape together ask for. */
  mostWater: 0.5,
  mostMountain: 0.38,
  deepRim: 3,
  mostDeepShare: 0.28,
  deepPockets: 3,
  deepPocketRadius: 3.2,
  deepPocketsBeyond: 14,
  /** The ground round the camp is always meadow. */
  campClearing: 2.3,
  tilesPerNode: 60,
  tilesPerRuin: 240,
  tilesPerHiddenSite: 340,
  tilesPerVillage: 800,
  tilesPerLair: 800,
  lairsBeyond: 15,
  lairSpacing: 12,
  nodeSpacing: 3,
  siteSpacing: 7,
} as const;

/** Every seed has these, at these distances from camp. */
export const FAIR_START = {
  iron: { nearest: 2, furthest: 3 },
  herbs: { nearest: 3.5, furthest: 5 },
  gold: { nearest: 7, furthest: 9 },
  /** In a later region. */
  resource: { nearest: 5, furthest: 7 },
  ruin: { nearest: 9, furthest: 12 },
} as const;
