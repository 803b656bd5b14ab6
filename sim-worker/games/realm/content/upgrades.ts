import type { Amounts } from "./currencies";
import type { UnlockId } from "./progress";
import { type Effect, add, percent, times } from "./stats";

export type UpgradeGroup = "basic" | "advanced" | "master" | "training" | "influence" | "legacy" | "warrant";

export interface Upgrade {
  group: UpgradeGroup;
  /** The price of the first level. Each level costs `growth` times the last. */
  price: Amounts;
  growth: number;
  /** Null for an upgrade with no last level. */
  mostLevels: number | null;
  perLevel: readonly Effect[];
  /** Given once, with the first level. */
  atFirstLevel?: readonly Effect[];
  needs?: UnlockId;
  /** The upgrade survives Ascension. */
  kept?: true;
  /** It is first sold at this Ascension. */
  fromAscensions?: number;
}

const basic = { group: "basic" } as const;
const advanced = { group: "advanced", needs: "advancedEquipment" } as const;
const master = { group: "master", needs: "masterTechniques" } as const;
const technique = { ...master, price: { influence: 150 }, growth: 1, mostLevels: 1 } as const;
const calling = { group: "training", growth: 1, mostLevels: 1, perLevel: [], kept: true } as const;
const influence = { group: "influence", needs: "influence" } as const;
const legacy = { group: "legacy", kept: true } as const;

function warrant(fromAscensions: number, cp: number, perLevel: readonly Effect[] = []): Upgrade {
  return { group: "warrant", kept: true, fromAscensions, price: { cp }, growth: 1, mostLevels: 1, perLevel };
}

/** Each lets the player do something new. See warrants.ts for their figures. */
const WARRANTS = {
  forwardCamp: warrant(1, 60),
  heirloom: warrant(1, 80),
  warden: warrant(2, 90),
  foremen: warrant(2, 100),
  veteran: warrant(3, 110),
  surveyFlare: warrant(4, 140),
  sixthSlot: warrant(5, 160, [add("relicSlots", 1)]),
  antiquaries: warrant(5, 160),
  challenge: warrant(6, 220),
  wagons: warrant(7, 300),
  lanternRoad: warrant(8, 350),
  secondLook: warrant(9, 250),
  lamplighters: warrant(9, 300),
  wardstone: warrant(10, 400),
  sixthCartographer: warrant(11, 320, [add("partySize", 1)]),
  weatherBell: warrant(12, 450),
  polymath: warrant(13, 450),
};
export type WarrantId = keyof typeof WARRANTS;
export const WARRANT_IDS = Object.keys(WARRANTS) as WarrantId[];

const TABLE = {
  swiftBoots: {
    ...basic,
    price: { gold: 30 },
    growth: 1.2,
    mostLevels: 5,
    perLevel: [times("cartographerSpeed", 1 / 0.9)],
  },
  torchCapacity: {
    ...basic,
    price: { knowledge: 15 },
    growth: 1.5,
    mostLevels: 5,
    perLevel: [add("torchCap", 10)],
  },
  workerEfficiency: {
    ...basic,
    price: { gold: 20 },
    growth: 1.15,
    mostLevels: 5,
    perLevel: [times("harvestSeconds", 0.9)],
  },
  workGangs: {
    ...basic,
    price: { gold: 60, knowledge: 15 },
    growth: 2,
    mostLevels: 3,
    perLevel: [add("workersPerNode", 1)],
  },
  lodestone: {
    ...basic,
    price: { knowledge: 30 },
    growth: 2,
    mostLevels: 3,
    perLevel: [add("pickupRadius", 1), add("campPull", 1)],
    atFirstLevel: [add("towersPull", 1)],
  },

  towerDamage: {
    ...advanced,
    price: { gold: 50, knowledge: 20 },
    growth: 1.3,
    mostLevels: 3,
    perLevel: [add("towerDamage", 5)],
  },
  merchantPacks: {
    ...advanced,
    price: { gold: 40 },
    growth: 1.25,
    mostLevels: 3,
    perLevel: [percent("merchantYield", 20)],
  },
  fogHints: {
    ...advanced,
    price: { knowledge: 25 },
    growth: 1.2,
    mostLevels: 3,
    perLevel: [add("hintRadius", 1)],
  },

  territoryLock: {
    ...master,
    price: { influence: 50, knowledge: 50 },
    growth: 1.5,
    mostLevels: 1,
    perLevel: [],
  },
  rapidExploration: {
    ...master,
    price: { influence: 30 },
    growth: 1.4,
    mostLevels: 3,
    perLevel: [percent("cartographerSpeed", 20)],
  },
  shadowRepellent: {
    ...master,
    price: { influence: 40 },
    growth: 1.5,
    mostLevels: 2,
    perLevel: [percent("shadowRate", -25)],
  },

  vanguard: { ...technique, perLevel: [percent("attackDamage", 30), add("cartographerHp", 20)] },
  pathfinders: { ...technique, perLevel: [times("liftSeconds", 0.85), times("returnSeconds", 0.5)] },
  burningGlass: { ...technique, perLevel: [times("harmInWall", 1.5)] },
  deepWicks: { ...technique, perLevel: [add("towerRadius", 0.5), times("emberSeconds", 2)] },
  powderWorks: { ...technique, perLevel: [times("flareCooldown", 0.75), add("flareDamage", 2)] },
  levies: { ...technique, perLevel: [times("militiaDamage", 1.6), times("rebuildingPrice", 0.75)] },

  scout: { ...calling, needs: "scout", price: { knowledge: 20 } },
  mapper: { ...calling, needs: "mapper", price: { knowledge: 30 } },
  explorer: { ...calling, needs: "explorer", price: { knowledge: 40 } },
  combatTraining: {
    group: "training",
    needs: "combat",
    price: { knowledge: 25 },
    growth: 1.4,
    mostLevels: null,
    perLevel: [add("attackDamage", 5), add("cartographerHp", 10)],
    atFirstLevel: [add("attackDamage", 5)],
  },

  royalFavour: {
    ...influence,
    kept: true,
    price: { influence: 5 },
    growth: 1.5,
    mostLevels: 10,
    perLevel: [percent("goldPrices", -5)],
  },
  fogWards: {
    ...influence,
    kept: true,
    price: { influence: 10 },
    growth: 1.8,
    mostLevels: 5,
    perLevel: [percent("fogDelay", 10)],
  },
  renown: {
    ...influence,
    price: { influence: 25 },
    growth: 1.5,
    mostLevels: null,
    perLevel: [percent("cpGain", 5)],
  },

  extraTorches: {
    ...legacy,
    price: { cp: 1 },
    growth: 2,
    mostLevels: 10,
    perLevel: [add("startingTorches", 5)],
  },
  fogDelay: { ...legacy, price: { cp: 10 }, growth: 2.5, mostLevels: 5, perLevel: [percent("fogDelay", 10)] },
  greaterLight: {
    ...legacy,
    price: { cp: 5 },
    growth: 2,
    mostLevels: 8,
    perLevel: [add("lightRadius", 0.5), percent("scrollValue", 10)],
  },
  swiftMovement: {
    ...legacy,
    price: { cp: 3 },
    growth: 1.8,
    mostLevels: 10,
    perLevel: [percent("cartographerSpeed", 10)],
  },
  royalFunding: {
    ...legacy,
    price: { cp: 15 },
    growth: 2.2,
    mostLevels: 5,
    perLevel: [add("startingGold", 25)],
  },
  masterCraftsmen: {
    ...legacy,
    price: { cp: 20 },
    growth: 2.5,
    mostLevels: 3,
    perLevel: [percent("workerSpeed", 15)],
  },
  endowment: {
    ...legacy,
    price: { cp: 100 },
    growth: 1.5,
    mostLevels: null,
    perLevel: [percent("workerYield", 5)],
  },

  ...WARRANTS,
} satisfies Record<string, Upgrade>;

export type UpgradeId = keyof typeof TABLE;
export const UPGRADES: Record<UpgradeId, Upgrade> = TABLE;
export const UPGRADE_IDS = Object.keys(TABLE) as UpgradeId[];

/** A run can learn only one technique of each pair, without the warrant for both. */
export const TECHNIQUE_PAIRS = [
  ["vanguard", "pathfinders"],
  ["burningGlass", "deepWicks"],
  ["powderWorks", "levies"],
] as const satisfies [UpgradeId, UpgradeId][];
export type Technique = (typeof TECHNIQUE_PAIRS)[number][number];

export function rivalOf(id: UpgradeId): Technique | undefined {
  return TECHNIQUE_PAIRS.find((pair) => pair.some((side) => side === id))?.find((side) => side !== id);
}

/** An endless upgrade's price passes anything that a purse can hold long before this. */
const ENDLESS_LEVELS = 100;

export function mostLevelsOf(id: UpgradeId): number {
  return UPGRADES[id].mostLevels ?? ENDLESS_LEVELS;
}
