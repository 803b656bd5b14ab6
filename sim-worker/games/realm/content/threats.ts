import { type Effect, add, times } from "./stats";

export const FOG = {
  /** The share of the delay after which a tile shows its warning. */
  warningShare: 2 / 3,
  fadeSeconds: 10,
  /** Gold, deep-fog nodes and lairs draw the fog and the shadows. */
  lure: { radius: 3, hold: 0.75, shadowOdds: 4 },
} as const;

export const SHADOW = {
  firstAtSeconds: 180,
  everySeconds: 10,
  campSanctuary: 6,
  /** A shadow's level rises by one at each of these marks of headway. */
  levelShares: [0.5, 0.6, 0.7, 0.8],
  hpPerLevel: 30,
  emergeSeconds: 1,
  attackRange: 1.5,
  /** A forecast expects shadows this near its quarry to join the fight. */
  escortRange: 4,
  lifeSeconds: 60,
  patienceSeconds: 10,
  influence: { base: 2, perLevel: 0.5 },
  gold: { base: 5, perHeldPercent: 0.1 },
  scrollPerLevel: 5,
} as const;

export const BEACON = {
  surgeSeconds: 120,
  /** After a failure. */
  waitSeconds: 120,
} as const;

/** The effects of each surge that has failed in this run. */
export const SURGE_FAILED: readonly Effect[] = [times("cpGain", 0.9)];

export const ERAS = {
  aggressive: [
    times("fogDelay", 0.5),
    times("shadowRate", 2),
    times("heldTilesPerShadow", 0.5),
    add("huntRange", 4),
    times("commissionPay", 4),
  ],
  surge: [
    times("fogDelay", 0.5),
    times("shadowRate", 0.5),
    times("returnSeconds", 3),
    add("towerRadius", -0.5),
    add("locksHold", -1),
  ],
} as const satisfies Record<string, readonly Effect[]>;
export type Era = keyof typeof ERAS;

export const DIFFICULTY_IDS = ["easy", "normal", "hard", "insane"] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

export const DIFFICULTIES: Record<Difficulty, readonly Effect[]> = {
  easy: [
    times("fogDelay", 1.5),
    times("shadowRate", 0.6),
    times("liftTorches", 0.8),
    times("goldPrices", 0.85),
    times("frontStrength", 0.25),
    times("flameDrain", 0.25),
    times("cpGain", 0.8),
  ],
  normal: [],
  hard: [
    times("fogDelay", 0.85),
    times("shadowRate", 1.2),
    times("goldPrices", 1.15),
    add("fallenReturn", -1),
    times("frontStrength", 1.22),
    add("mostFailures", 3),
    times("cpGain", 1.25),
  ],
  insane: [
    times("fogDelay", 0.7),
    times("shadowRate", 1.4),
    add("shadowDamage", 2),
    times("goldPrices", 1.3),
    add("fallenReturn", -1),
    times("frontStrength", 1.3),
    times("flameDrain", 1.25),
    add("mostFailures", 3),
    times("cpGain", 1.6),
  ],
};
