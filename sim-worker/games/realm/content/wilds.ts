// What lives in the fog without the player's leave: lairs, lost villages and animals.
import type { Amounts } from "./currencies";
import { type Effect, times } from "./stats";

export const LAIR = {
  hp: 240,
  /** The hit points that a lair gains each time that the map has grown. */
  hpPerGrowth: 30,
  /** The share of new shadows that come out of a lair, once one has been found. */
  shadowShare: 0.4,
  /** While it is struck, it sends out a defender this often. */
  broodSeconds: 12,
  reward: { gold: 80, knowledge: 30, influence: 15 },
} as const satisfies Record<string, number | Amounts>;

/** The effects of each lair razed in this run. */
export const LAIR_RAZED: readonly Effect[] = [times("shadowRate", 0.9)];

export const VILLAGE_KINDS = ["chandlers", "scribes", "smiths", "bellringers"] as const;
export type VillageKind = (typeof VILLAGE_KINDS)[number];

/** What a merchant brings back from each round trip to a village, beside the road's Gold. */
export const WARES: Record<VillageKind, Amounts> = {
  chandlers: { torches: 5 },
  scribes: { knowledge: 6 },
  smiths: { gold: 20 },
  bellringers: { influence: 4 },
};

/** A village is rebuilt in three stages: these, in any order. */
export const WORK_IDS = ["market", "lamp", "militia"] as const;
export type Work = (typeof WORK_IDS)[number];

export const REBUILDING = {
  /** Each stage, in any village, costs `growth` times the last. */
  price: { gold: 150, growth: 1.45 },
  /** A market sends the village's wares to the camp this often, once for each stage that the village has. */
  marketSeconds: 20,
  /** The lamp reaches as far as a tower, and this much further. */
  lampReach: 0.5,
} as const;

export function isVillage(kind: string): kind is VillageKind {
  return Object.hasOwn(WARES, kind);
}

export const ANIMAL_KINDS = [
  ...(["deer", "hare", "fox", "boar"] as const),
  ...(["ibex", "marmot", "lynx"] as const),
  ...(["tapir", "peafowl", "monkey"] as const),
  ...(["heron", "crab", "otter"] as const),
  ...(["oryx", "fennec", "tortoise"] as const),
  ...(["salamander", "raven", "pangolin"] as const),
] as const;
export type AnimalKind = (typeof ANIMAL_KINDS)[number];

/** Seconds a tile, and the ground on which each turns up. */
export const ANIMALS: Record<
  AnimalKind,
  { walk: number; bolt: number; home: "grass" | "forest" | "mountain" }
> = {
  deer: { walk: 1.4, bolt: 0.35, home: "grass" },
  hare: { walk: 0.9, bolt: 0.25, home: "grass" },
  fox: { walk: 1, bolt: 0.3, home: "forest" },
  boar: { walk: 1.8, bolt: 0.5, home: "forest" },
  ibex: { walk: 1.3, bolt: 0.3, home: "mountain" },
  marmot: { walk: 1.1, bolt: 0.4, home: "grass" },
  lynx: { walk: 1, bolt: 0.25, home: "forest" },
  tapir: { walk: 1.8, bolt: 0.5, home: "forest" },
  peafowl: { walk: 1.4, bolt: 0.45, home: "grass" },
  monkey: { walk: 0.8, bolt: 0.3, home: "forest" },
  heron: { walk: 1.8, bolt: 0.35, home: "grass" },
  crab: { walk: 1.5, bolt: 0.6, home: "grass" },
  otter: { walk: 1, bolt: 0.35, home: "forest" },
  oryx: { walk: 1.5, bolt: 0.35, home: "grass" },
  fennec: { walk: 0.9, bolt: 0.25, home: "grass" },
  tortoise: { walk: 3.5, bolt: 1.6, home: "grass" },
  salamander: { walk: 1.2, bolt: 0.4, home: "mountain" },
  raven: { walk: 1, bolt: 0.25, home: "grass" },
  pangolin: { walk: 2, bolt: 0.7, home: "forest" },
};

export const WILDLIFE = {
  heldTilesEach: 45,
  most: 20,
  arrivalSeconds: 8,
  /** None turns up this near the camp. */
  shyness: 4,
  staySeconds: 120,
  grazeSeconds: { least: 1, most: 5 },
  /** A shadow or a fire this near puts one to flight. */
  alarmRange: 3,
  /** Left once, by an animal that has outrun the fog into a standing light. */
  shelterInfluence: 1,
} as const;
