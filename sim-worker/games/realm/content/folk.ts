import { type Effect, add, times } from "./stats";

export const CARTOGRAPHER = {
  /** With every warrant. */
  most: 6,
  price: { gold: 50, growth: 1.3, torches: 5 },
  stepSeconds: 0.75,
  /** This near the camp a step that lifts fog costs a flat price and no time, so the opening is brisk. */
  homeland: { radius: 8, stepTorches: 1 },
  deepFogCost: 2,
  /** No step costs more of the torch cap than this, so even the widest lantern can always be paid for. */
  dearestStep: 0.5,
  restSeconds: 5,
  shelterRange: 20,

  attackRange: 2.5,
  attackSeconds: 1,
  guardRadius: 6,
  mostOrders: 24,
} as const;

/** The specialisations, and what a cartographer is before taking one. */
export const CALLING_IDS = ["novice", "scout", "mapper", "explorer", "warden"] as const;
export type Calling = (typeof CALLING_IDS)[number];

export const CALLINGS: Record<Calling, readonly Effect[]> = {
  novice: [],
  scout: [
    times("cartographerSpeed", 1.5),
    add("lightRadius", -0.5),
    add("hintRadius", 2),
    add("cartographerHp", -20),
  ],
  mapper: [times("cartographerSpeed", 0.75), add("stepsPerMarker", 4), add("torchRefund", 0.5)],
  explorer: [times("cartographerSpeed", 0.85), add("liftsDeepFog", 1), add("hiddenSight", 4)],
  warden: [
    times("attackDamage", 1.25),
    add("cartographerHp", 40),
    times("liftSeconds", 2),
    times("cartographerSpeed", 0.85),
  ],
};

export const MARKER = { radius: 2, hold: 3 } as const;

export const WORKER = {
  price: { gold: 25, growth: 1.15 },
  hp: 20,
  stepSeconds: 0.3,
  depositSeconds: 1,
} as const;

export const MERCHANT = {
  price: { gold: 130, growth: 1.8 },
  hp: 25,
  stepSeconds: 0.4,
  staySeconds: 2,
  goldPerTile: 2,
} as const;

export const ROUTE = {
  shortest: 5,
  mostMerchants: 3,
  payPerLevel: 0.15,
  speedPerLevel: 0.1,
  /** Paid once, for the first route with an end in the map's rim. */
  edgeReward: { influence: 10 },
} as const;

/** How often a worker or merchant whose way is cut looks for another. */
export const DETOUR_SECONDS = 1;
