// Fronts: the walls of fog that come in waves and in the surge, and the flares that halt them.
import type { Amounts } from "./currencies";
import type { COMMON_KINDS, ShadowKind } from "./shadow-kinds";

export type Ranks = Partial<Record<ShadowKind, number>>;

export const FRONT = {
  radius: 2.5,
  /** A wall stands still while a cartographer is this near its middle, unless a giant drives it on. */
  lanternReach: 3.5,
  /** Its path bows by up to this share of its length. */
  bow: 0.25,
  /** A wraith's health in a front, before the region's bonus and the difficulty. */
  hp: { base: 20, atFullyCharted: 620 },
  /** A cartographer who stands against a front leaves the post only for what comes this near it. */
  meetRange: 4,
  /** The health that they regain each second while they wait there. */
  restAtPost: 3,
} as const;

export const TARGET_KINDS = ["village", "node", "road", "stores", "beacon", "lighthouse"] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

export const WAVE = {
  /** When the first sets out. Each is announced the warning's length before that. */
  firstAtSeconds: 270,
  warningSeconds: 45,
  /** From setting out to arriving, if nothing halts it. */
  marchSeconds: 28,
  /** A wave that has been kept out this long blows over. */
  patienceSeconds: 100,
  /** It gathers at least this far from its target. */
  distance: 13,
  /** Places nearer the camp than this are safe from it. */
  campSanctuary: 5.5,
  /** How much it wants each: a village, a lighthouse, each worker at a node, and each merchant on a road. */
  appetite: { village: 8, lighthouse: 12, worker: 1, merchant: 3 },
  /** The share of the Gold and Torches that it takes from the stores. */
  plunder: 0.5,
  /** The first is small, and its shadows have only this share of their health. */
  first: { ranks: { wraith: 3 } satisfies Ranks, strength: 0.5 },
  /** Each kind joins later waves from some headway, and one more comes with each further `step` of it. */
  ranks: {
    wraith: { from: 0, least: 3, step: 0.2 },
    snuffer: { from: 0.15, least: 1, step: 0.3 },
    thief: { from: 0.3, least: 1, step: 0.35 },
    giant: { from: 0.5, least: 1, step: 0.4 },
    /** The region's own. */
    native: { from: 0.2, least: 1, step: 0.4 },
  } as Record<(typeof COMMON_KINDS)[number] | "native", { from: number; least: number; step: number }>,
} as const;

/** How a wave's defenders can expect to fare. */
export type Odds = "ample" | "close" | "outmatched";

/** The lair that a wave leaves. Only cartographers can raze it, and it keeps the ground round it under fog. */
export const WAVE_LAIR = {
  hp: { base: 100, atFullyCharted: 700 },
  fogRadius: 2.3,
  /** Plunder is carried this far from the camp. */
  fromStores: 9,
} as const;

export const SPOIL_KINDS = ["gold", "knowledge", "influence", "relic", "drill"] as const;
export type SpoilKind = (typeof SPOIL_KINDS)[number];

/** What a wave that is held off may pay. The amounts grow with the share charted, as the wave does. */
export const SPOILS = {
  choices: 2,
  growth: 6,
  /** The experience that each cartographer gains from a drill. */
  drill: 120,
  amounts: {
    gold: { gold: 100 },
    knowledge: { knowledge: 35 },
    influence: { influence: 15, torches: 20 },
    relic: {},
    drill: {},
  } satisfies Record<SpoilKind, Amounts>,
} as const;

export const SURGE = {
  warningSeconds: 15,
  marchSeconds: 32,
  /** Its shadows have this many times the health of a wave's. */
  strength: 2.3,
  /** Each front is announced this long after the last. */
  everySeconds: 12,
  fronts: [
    { wraith: 6, snuffer: 1, thief: 2 },
    { wraith: 4, snuffer: 4 },
    { wraith: 4, snuffer: 1, giant: 2 },
  ] satisfies Ranks[],
  /** What a lair adds to the front that comes from it. */
  fromLair: { wraith: 2 } satisfies Ranks,
  /** Shadows reach the beacon once the middle of their wall is this near. */
  beaconReach: 3,
} as const;

export const FLAME = {
  full: 1000,
  /** Each second: lost for each percent of the map that is short of the share to hold, and regained when left alone. */
  drainPerPercentShort: 4,
  regained: 6,
  calmSeconds: 4,
  /** Below this it is guttering. */
  low: 300,
} as const;

export const FLARE = {
  gold: 30,
  /** With each level of the shadows, so that one is never too cheap to think about. */
  growth: 2,
} as const;

export const SMOTHERED = { relightSeconds: 1.5, relightRange: 1.5 } as const;
