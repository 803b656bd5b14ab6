import { type Effect as EffectOn, effectMakers } from "#core/effects";

/** How a figure reads: a `share` of 1.2 is 120%, and a `flag` is on when above zero. */
export type StatUnit = "count" | "tiles" | "seconds" | "perSecond" | "share" | "flag";

const stat = (base: number, unit: StatUnit): { base: number; unit: StatUnit } => ({ base, unit });

/** Every figure that an upgrade, relic, boon, calling, region, errand, twist, difficulty, era or weather can change. */
export const STATS = {
  startingGold: stat(50, "count"),
  startingTorches: stat(20, "count"),
  startingKnowledge: stat(0, "count"),
  startingRelics: stat(0, "count"),
  startingParty: stat(1, "count"),
  partySize: stat(5, "count"),
  torchCap: stat(100, "count"),
  campTorches: stat(1 / 3, "perSecond"),
  campRadius: stat(3, "tiles"),
  campHealing: stat(0, "perSecond"),
  goldPrices: stat(1, "share"),
  craftPrice: stat(1, "share"),
  cpGain: stat(1, "share"),
  chartedToLight: stat(0.8, "share"),
  heldToLight: stat(0.5, "share"),

  cartographerSpeed: stat(1, "share"),
  cartographerHp: stat(50, "count"),
  attackDamage: stat(0, "count"),
  lightRadius: stat(1.5, "tiles"),
  summitLight: stat(0, "tiles"),
  hintRadius: stat(3, "tiles"),
  hiddenSight: stat(0, "tiles"),
  liftsDeepFog: stat(0, "flag"),
  liftTorches: stat(0.68, "count"),
  liftSeconds: stat(1.46, "seconds"),
  thickening: stat(0.36, "share"),
  litFog: stat(0.45, "share"),
  mostLitFog: stat(2.1, "share"),
  reliftCost: stat(1, "share"),
  torchRefund: stat(0, "count"),
  stepsPerMarker: stat(0, "count"),
  stamina: stat(120, "count"),
  tiresOnHeldGround: stat(1, "flag"),
  roughRestTime: stat(3, "share"),
  homeAtOnce: stat(0, "flag"),
  pocketSize: stat(6, "count"),
  scrollValue: stat(1, "share"),
  goldPerChartedTile: stat(0, "count"),
  torchesPerChartedForest: stat(0, "count"),
  pickupRadius: stat(1.5, "tiles"),
  campPull: stat(6, "tiles"),
  geckoReach: stat(0, "tiles"),
  towersPull: stat(0, "flag"),

  forestTime: stat(1.25, "share"),
  waterTime: stat(2, "share"),
  mountainTime: stat(2, "share"),

  fogDelay: stat(30, "seconds"),
  forestHold: stat(1.5, "share"),
  waterHold: stat(1, "share"),
  mountainHold: stat(2, "share"),
  locksHold: stat(1, "flag"),
  windStrength: stat(0, "count"),
  windBite: stat(0.15, "share"),

  harvestSeconds: stat(5, "seconds"),
  workerSpeed: stat(1, "share"),
  workerYield: stat(1, "share"),
  woodYield: stat(1, "share"),
  workersPerNode: stat(2, "count"),
  workerLight: stat(0, "tiles"),
  nodesWearOut: stat(1, "flag"),
  towersTakeLoads: stat(0, "flag"),
  merchantYield: stat(1, "share"),
  merchantLight: stat(0, "tiles"),
  thorns: stat(0, "count"),

  towerRadius: stat(5, "tiles"),
  summitTowerReach: stat(0, "tiles"),
  towerDamage: stat(5, "perSecond"),
  towerUpkeep: stat(0.1, "perSecond"),
  towerPriceGrowth: stat(1.25, "share"),
  towerStartLevel: stat(1, "count"),
  towersChart: stat(0, "flag"),
  shadowTimeInLight: stat(1, "share"),

  ruinRadius: stat(2, "tiles"),
  ruinRepeatShare: stat(0.25, "share"),
  ruinsHinted: stat(0, "flag"),

  shadowRate: stat(1, "share"),
  heldTilesPerShadow: stat(50, "count"),
  huntRange: stat(8, "tiles"),
  shadowHpBonus: stat(0, "count"),
  shadowDamage: stat(5, "count"),
  shadowBounty: stat(1, "share"),
  shadowScrollChance: stat(0.05, "share"),
  torchesPerShadow: stat(0, "count"),
  fallenReturn: stat(1, "flag"),
  returnSeconds: stat(5, "seconds"),

  waveSeconds: stat(210, "seconds"),
  frontStrength: stat(1, "share"),
  harmInWall: stat(0.4, "share"),
  harmAtPost: stat(0.6, "share"),
  emberSeconds: stat(45, "seconds"),
  flameDrain: stat(1, "share"),
  mostFailures: stat(0, "count"),

  flareRadius: stat(3.5, "tiles"),
  flareSeconds: stat(6, "seconds"),
  flareCooldown: stat(18, "seconds"),
  flareDamage: stat(2, "perSecond"),
  flarePrice: stat(1, "share"),
  flaresRekindle: stat(0, "flag"),
  embersRekindle: stat(0, "flag"),
  narrowReach: stat(0, "tiles"),
  lightBitesAll: stat(0, "flag"),

  relicSlots: stat(5, "count"),
  learning: stat(1, "share"),
  fallenRemember: stat(0, "flag"),
  sweep: stat(0, "share"),
  theft: stat(1, "share"),
  spoilsPay: stat(1, "share"),
  commissionPay: stat(1, "share"),
  namingPay: stat(1, "share"),
  rebuildingPrice: stat(1, "share"),
  militiaDamage: stat(5, "perSecond"),
  militiaRange: stat(5, "tiles"),
} as const;

export type Stat = keyof typeof STATS;

/** Each of these times is divided by a speed. */
export const PACED_BY: Partial<Record<Stat, Stat>> = {
  harvestSeconds: "workerSpeed",
  liftSeconds: "cartographerSpeed",
};

export type Effect = EffectOn<Stat>;

export const { add, percent, times } = effectMakers<Stat>();
