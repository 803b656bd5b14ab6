export const SHADOW_KINDS = ["wraith", "snuffer", "thief", "giant"] as const;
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
}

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
