import type { ErrandId } from "./errands";
import type { NatureId } from "./natures";
import type { NodeKind } from "./places";
import type { ShapeId } from "./shapes";
import { type Effect, add, percent, times } from "./stats";
import type { AnimalKind } from "./wilds";

export const REGION_IDS = [
  "heartlands",
  "crimsonPeaks",
  "verdantWilds",
  "azureExpanse",
  "goldenExpanse",
  "obsidianDomain",
] as const;
export type RegionId = (typeof REGION_IDS)[number];

export interface Region {
  fromAscensions: number;
  /** Shares of the map, and rivers for each 2,400 tiles. */
  terrain: { lakes: number; mountains: number; forest: number; rivers: number };
  /** How much thicker its far fog is, lit or not, in percent. It offsets what CP buys, where its nature does not. */
  thickerFog: number;
  resource: NodeKind;
  climate: readonly Effect[];
  nature: NatureId | null;
  /** What the Great Map offers there. */
  errands: readonly ErrandId[];
  shapes: readonly ShapeId[];
  animals: readonly AnimalKind[];
}

export const REGIONS: Record<RegionId, Region> = {
  heartlands: {
    fromAscensions: 0,
    terrain: { lakes: 0.06, mountains: 0.1, forest: 0.26, rivers: 3 },
    thickerFog: 0,
    resource: "hives",
    climate: [add("campHealing", 3)],
    nature: null,
    errands: ["beacon", "caravan", "lighthouses"],
    shapes: ["kingdom", "island", "archipelago", "valley", "crossroads"],
    animals: ["deer", "hare", "fox", "boar"],
  },
  crimsonPeaks: {
    fromAscensions: 1,
    terrain: { lakes: 0.03, mountains: 0.26, forest: 0.16, rivers: 3 },
    thickerFog: 0,
    resource: "emberstone",
    climate: [add("summitTowerReach", 1.5)],
    nature: "ridges",
    errands: ["beacon", "lairs", "villagers"],
    shapes: ["kingdom", "valley", "crossroads"],
    animals: ["ibex", "marmot", "lynx"],
  },
  verdantWilds: {
    fromAscensions: 3,
    terrain: { lakes: 0.05, mountains: 0.05, forest: 0.46, rivers: 4 },
    thickerFog: 85,
    resource: "amber",
    climate: [times("forestHold", 0.5), times("woodYield", 3)],
    nature: "thicket",
    errands: ["caravan", "lairs", "villagers"],
    shapes: ["kingdom", "island", "valley"],
    animals: ["tapir", "peafowl", "monkey"],
  },
  azureExpanse: {
    fromAscensions: 5,
    terrain: { lakes: 0.36, mountains: 0.05, forest: 0.15, rivers: 2 },
    thickerFog: 145,
    resource: "pearls",
    climate: [times("waterTime", 0.5), times("waterHold", 0.5)],
    nature: "tide",
    errands: ["beacon", "lighthouses", "villagers"],
    shapes: ["kingdom", "island", "archipelago"],
    animals: ["heron", "crab", "otter"],
  },
  goldenExpanse: {
    fromAscensions: 8,
    terrain: { lakes: 0.025, mountains: 0.12, forest: 0.07, rivers: 1 },
    thickerFog: 0,
    resource: "sunglass",
    climate: [percent("merchantYield", 50), times("stamina", 0.5)],
    nature: "thirst",
    errands: ["beacon", "caravan", "lairs", "lighthouses"],
    shapes: ["kingdom", "valley", "crossroads"],
    animals: ["oryx", "fennec", "tortoise"],
  },
  obsidianDomain: {
    fromAscensions: 12,
    terrain: { lakes: 0.08, mountains: 0.22, forest: 0.14, rivers: 3 },
    thickerFog: 50,
    resource: "obsidian",
    climate: [times("shadowRate", 1.3), times("shadowBounty", 2)],
    nature: "lava",
    errands: ["caravan", "lairs", "lighthouses"],
    shapes: ["kingdom", "island", "crossroads"],
    animals: ["salamander", "raven", "pangolin"],
  },
};

export const RUNS_BEFORE_THE_FORD = 13;

/** How many the Great Map offers in a region. */
export const DESTINATIONS = 3;

/** The region that the campaign has come to. */
export function regionAfter(ascensions: number): RegionId {
  return REGION_IDS.findLast((id) => REGIONS[id].fromAscensions <= ascensions) ?? "heartlands";
}

/** Once for each region passed. */
export const REGION_TIER: readonly Effect[] = [add("shadowHpBonus", 10), add("shadowScrollChance", 0.02)];

/** Once for each time the map has grown, so that it can still be charted, and half of it held, and is no safer. */
export const EXPANSE: readonly Effect[] = [
  add("towerRadius", 0.1),
  add("towerPriceGrowth", -0.002),
  times("thickening", 0.96),
  times("frontStrength", 1.02),
];
