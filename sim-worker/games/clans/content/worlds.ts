// How a world is made. Heights, warmth and moisture are ranks among all the land, from 0 to 1.
import type { BiomeId } from "./land";

type Bounds = Partial<Record<"height" | "warmth" | "moisture", readonly [least: number, most: number]>>;

/** A hex has the first biome whose bounds it is within. */
const BIOME_BOUNDS: readonly [BiomeId, Bounds][] = [
  ["snow", { warmth: [0, 0.025] }],
  ["tundra", { warmth: [0, 0.11] }],
  ["highland", { height: [0.78, 1], warmth: [0, 0.6], moisture: [0.25, 1] }],
  ["badlands", { height: [0.55, 1], moisture: [0, 0.2] }],
  ["saltFlat", { height: [0, 0.3], moisture: [0, 0.08] }],
  ["desert", { warmth: [0.5, 1], moisture: [0, 0.17] }],
  ["steppe", { moisture: [0, 0.22] }],
  ["marsh", { height: [0, 0.22], moisture: [0.7, 1] }],
  ["tropics", { warmth: [0.76, 1], moisture: [0.55, 1] }],
  ["savanna", { warmth: [0.76, 1] }],
  ["plains", { moisture: [0, 0.48] }],
  ["grassland", {}],
];

export const CLIMATE = {
  /** A latitude, from 0 at the equator. */
  tradeWindsBelow: 0.25,
  /** Shares of the air's water that fall on each hex, and for a climb from the shore to the peaks. */
  drizzle: 0.07,
  rainPerClimb: 0.7,
  /** Shares of what the air lacks that it takes up from each hex. */
  takenUpAtSea: 0.35,
  takenUpOnLand: 0.04,
  biomes: BIOME_BOUNDS,
} as const;

export const TERRAIN = {
  mountainsFrom: 0.93,
  hillsFrom: 0.8,
  /** The share of lower land that is hills too. */
  loneHills: 0.12,
  /** The share of the land where forest can grow that it covers. */
  forestShare: 0.33,
  forestBiomes: ["grassland", "plains", "tropics", "tundra", "highland"] as readonly BiomeId[],
  /** Water of no more hexes than this is a lake. */
  largestLake: 9,
  hexesOfLandPerVolcano: 450,
  hexesOfLandPerRiver: 55,
  /** In edges. */
  shortestRiver: 4,
} as const;
