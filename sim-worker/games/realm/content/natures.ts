// Each later region's nature: the rule that changes its map, and the craft that answers it.
import type { Resource } from "./currencies";
import type { NativeKind } from "./shadow-kinds";
import { type Effect, add, times } from "./stats";

export const NATURE_IDS = ["ridges", "thicket", "tide", "thirst", "lava"] as const;
export type NatureId = (typeof NATURE_IDS)[number];

export const CRAFT_IDS = ["summitFire", "blaze", "buoy", "cistern", "sluice"] as const;
export type CraftId = (typeof CRAFT_IDS)[number];

/** The tide, or the day. Each turn of it is an easy spell and then a hard one. */
interface Cycle {
  easySeconds: number;
  hardSeconds: number;
  whileHard: readonly Effect[];
}

interface Nature {
  effects: readonly Effect[];
  cycle?: Cycle;
  craft: CraftId;
  /** Each of the craft that stands makes the next `growth` times dearer. */
  price: { resource: Resource; amount: number; growth: number };
  native: NativeKind;
}

export const NATURES: Record<NatureId, Nature> = {
  ridges: {
    effects: [add("towerRadius", -2.5), times("fogDelay", 0.7), times("frontStrength", 0.9)],
    craft: "summitFire",
    price: { resource: "emberstone", amount: 6, growth: 1.15 },
    native: "squall",
  },
  thicket: {
    effects: [],
    craft: "blaze",
    price: { resource: "amber", amount: 15, growth: 1 },
    native: "creeper",
  },
  tide: {
    effects: [],
    cycle: { easySeconds: 70, hardSeconds: 50, whileHard: [times("waterTime", 2.5)] },
    craft: "buoy",
    price: { resource: "pearls", amount: 6, growth: 1.25 },
    native: "drowned",
  },
  thirst: {
    effects: [],
    craft: "cistern",
    price: { resource: "sunglass", amount: 8, growth: 1.3 },
    native: "drinker",
  },
  lava: {
    effects: [add("towerRadius", -1), times("frontStrength", 0.8)],
    cycle: {
      easySeconds: 110,
      hardSeconds: 70,
      whileHard: [add("towerRadius", -1), times("shadowRate", 1.5), times("scrollValue", 1.5)],
    },
    craft: "sluice",
    price: { resource: "obsidian", amount: 8, growth: 1.35 },
    native: "cinder",
  },
};

/** A hard spell is announced this long before it sets in. */
export const CYCLE_WARNING_SECONDS = 15;

/** What a craft or a warrant leaves standing on the map. */
export const OUTWORK_KINDS = ["summitFire", "buoy", "cistern", "sluice", "forwardCamp", "wardstone"] as const;
export type OutworkKind = (typeof OUTWORK_KINDS)[number];

/** A fire or a buoy that a shadow has put out comes back after this long, or when a cartographer is this near. */
export const OUTAGE = { seconds: 40, mendRange: 2 } as const;

export const SUMMIT_FIRE = {
  radius: 5,
  /** Two fires see each other from this far, across one valley at least this wide. */
  sight: 20,
  leastValley: 2,
  /** They light the ground this far to each side of the line between them. */
  beam: 4.5,
} as const;

export const THICKET = {
  growSeconds: 3,
  /** The chance, each time, that charted meadow beside forest or thicket is overgrown. */
  chance: 0.05,
  firstAtSeconds: 45,
  /** None grows this near the camp, or a wood camp that is being worked. */
  campClearing: 4,
  woodCampClearing: 4.5,
} as const;

export const BLAZE = {
  radius: 9,
  /** The chance, each time that the thicket grows, that ash turns to meadow again. */
  ashHeals: 0.005,
} as const;

export const TIDE = {
  /** Land of this many tiles or more has a causeway to the camp's. */
  leastIsland: 8,
  /** In laying a causeway, a tile of water counts for so many of land. */
  causewayCost: 12,
  /** How many times longer lifting fog takes from the water, with no flat underfoot and no boat. */
  liftTime: 4,
} as const;

export const BUOY = { radius: 8 } as const;

export const THIRST = {
  /** How far each of these waters the ground. */
  campReach: 9,
  oasisReach: 6,
  cisternReach: 10,
  /** On parched ground: what a tower's reach loses, and how many times longer lifting fog and harvesting take. */
  towerReach: -2,
  liftTime: 1.7,
  harvestTime: 2,
  /** A carrier's load lasts a cistern this long. */
  loadSeconds: 100,
  tilesPerOasis: 700,
  oasisSpacing: 15,
  pondRadius: 1.5,
  tilesPerMirage: 260,
} as const;

export const DUNES = { tilesEach: 200, radius: 2, driftSeconds: 6 } as const;

export const LAVA = {
  tilesPerVent: 560,
  ventSpacing: 12,
  /** The first vent lies this far from the camp, and the rest beyond it. */
  firstVent: { nearest: 11, furthest: 14 },
  /** A vent sleeps until it is charted, and at least this long. */
  firstAtSeconds: 90,
  warningSeconds: 45,
  stepSeconds: 2,
  coolSeconds: 25,
  /** Left to itself it makes for the nearest tower within this range, and else for the camp. */
  range: 22,
  longest: 30,
  campSanctuary: 5,
  /** It fells any tower this near. */
  ruinRadius: 2,
  lightRadius: 3.5,
  /** Led to a sluice, it pools there for good, and lights this far. */
  poolRadius: 9.5,
  sluiceRange: 16,
} as const;

/** The region's own shadow comes alone this often, and is born this near the outwork that it wants. */
export const NATIVE = { firstAtSeconds: 200, everySeconds: 55, bornWithin: 7 } as const;

export const CREEPER = { sowRadius: 1 } as const;
/** A cinder bursts as it is banished, and burns the cartographers who are near. */
export const CINDER = { burstRadius: 2.5, burstDamage: 15 } as const;
