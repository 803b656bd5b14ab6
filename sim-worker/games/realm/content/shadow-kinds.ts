import type { TerrainKind } from "./terrain";

/** Each is found in one region only, and comes for its craft. */
export const NATIVE_KINDS = ["squall", "creeper", "drowned", "drinker", "cinder"] as const;
export type NativeKind = (typeof NATIVE_KINDS)[number];

export const COMMON_KINDS = ["wraith", "snuffer", "thief", "giant"] as const;
export const SHADOW_KINDS = [...COMMON_KINDS, ...NATIVE_KINDS] as const;
export type ShadowKind = (typeof SHADOW_KINDS)[number];

interface ShadowSpec {
  /** Shares of a wraith's health, blow and bounty. */
  hp: number;
  damage: number;
  bounty: number;
  stepSeconds: number;
  attackSeconds: number;
  /** The share of a tower's harm that it takes. */
  towerHarm: number;
  /** How far from the middle of its wall it will go after its prey. */
  leash: number;
  /** What each of its blows takes from the beacon's flame. */
  drain: number;
  /** It takes its time over the first blow, which is the time to stop it. */
  windsUp?: true;
  /** No tower harms it while it is over this terrain. */
  haven?: TerrainKind;
}

const NATIVE = {
  hp: 1,
  damage: 1,
  bounty: 2,
  attackSeconds: 3,
  towerHarm: 1,
  leash: 6,
  drain: 15,
  windsUp: true,
} as const;

export const SHADOWS: Record<ShadowKind, ShadowSpec> = {
  wraith: { hp: 1, damage: 1, bounty: 1, stepSeconds: 1, attackSeconds: 1, towerHarm: 1, leash: 5, drain: 6 },
  snuffer: {
    hp: 1,
    damage: 0.6,
    bounty: 1,
    stepSeconds: 0.7,
    attackSeconds: 2,
    towerHarm: 0.2,
    leash: 8,
    drain: 20,
    windsUp: true,
  },
  thief: {
    hp: 0.7,
    damage: 0.4,
    bounty: 1,
    stepSeconds: 0.4,
    attackSeconds: 1,
    towerHarm: 0.5,
    leash: 12,
    drain: 3,
  },
  giant: {
    hp: 5,
    damage: 4,
    bounty: 4,
    stepSeconds: 1.8,
    attackSeconds: 3,
    towerHarm: 1,
    leash: 3,
    drain: 60,
  },
  squall: { ...NATIVE, hp: 0.7, stepSeconds: 0.45, haven: "mountain" },
  creeper: { ...NATIVE, hp: 2, damage: 2, stepSeconds: 1.5 },
  drowned: { ...NATIVE, damage: 2, stepSeconds: 1.1, haven: "water" },
  drinker: { ...NATIVE, hp: 1.5, stepSeconds: 0.9, towerHarm: 0.5 },
  cinder: { ...NATIVE, stepSeconds: 0.7, towerHarm: 1.5 },
};

export const THIEF = {
  /** A thief takes this much Gold for each of its levels, and this share of the purse. */
  goldPerLevel: 15,
  purseShare: 0.15,
  /** It gets away after running this long. */
  escapeSeconds: 14,
  /** The sack slows it. */
  ladenStepSeconds: 0.7,
} as const;

/** The fog that a giant leaves behind it, which no ordinary light lifts. */
export const GIANT_TRAIL = { radius: 1.5, seconds: 20 } as const;
