// The things on the map, as they are saved. Each type is inferred from its schema, so no field can be
// left out of a save or a hash.
import { z } from "#core/zod";
import { orderSchema } from "../commands/schema";
import { CURRENCIES, DROP_KINDS } from "../content/currencies";
import { CALLING_IDS, CARTOGRAPHER } from "../content/folk";
import { PERSON_IDS, TRAIT_IDS } from "../content/people";
import { FORK_IDS, IMPROVEMENT, NODE, NODE_KINDS, SITE_KINDS } from "../content/places";
import { SHADOW_KINDS } from "../content/shadow-kinds";
import { ANIMAL_KINDS, WORK_IDS } from "../content/wilds";

/** Far more than any run reaches, and far enough below 2^53 that sums of them stay exact. */
export const MOST_COUNT = 1e14;

/** The longest that a list of things may be. */
export const MOST_LISTED = 5000;
export const count = z.int().min(0).max(MOST_COUNT);
const tile = count;
const tick = count;
const hp = z.int().min(0).max(100_000);
const level = z.int().min(0).max(IMPROVEMENT.mostLevels);
export const span = z.object({ start: tick, end: tick });
export const stride = z.object({ from: tile, to: tile, start: tick, end: tick });

const walker = { id: count, hp, stride, path: z.array(tile) };

export const cartographerSchema = z.object({
  ...walker,
  /** From 1: the key that selects this cartographer. */
  number: z.int().min(1).max(CARTOGRAPHER.most),
  person: z.enum(PERSON_IDS),
  trait: z.enum(TRAIT_IDS),
  experience: count,
  calling: z.enum(CALLING_IDS),
  stamina: count,
  orders: z.array(orderSchema).max(CARTOGRAPHER.mostOrders),
  doing: z.enum([
    "idle",
    "walking",
    /** Standing at the fog's edge while the lantern burns it away. */
    "burning",
    "needsTorches",
    "seekingRest",
    "resting",
    "investigating",
    "relighting",
    "fighting",
    "fallen",
  ]),
  /** When the burning, resting, investigating, relighting or lying fallen began and will end. */
  task: span,
  /** What the burning under way cost, to give back if it is called off. */
  paid: count,
  facing: tile.nullable(),
  stepsSinceMarker: count,
  nextStrikeAt: tick,
  /** Ordered away in the middle of a fight, so it does not stop to finish it. */
  fleeing: z.boolean(),
});
export type Cartographer = z.infer<typeof cartographerSchema>;

/** Dropped by a cartographer who fell, with all that they had learnt. */
export const lanternSchema = z.object({
  id: count,
  tile,
  owner: count,
  person: z.enum(PERSON_IDS),
  experience: count,
});
export type Lantern = z.infer<typeof lanternSchema>;

export const workerSchema = z.object({
  ...walker,
  node: count,
  /** One who is waiting stands at the water's edge for the ebb. */
  doing: z.enum(["walking", "harvesting", "depositing", "blocked", "waiting"]),
  task: span,
  homeward: z.boolean(),
  /** The node that the load came from, which a worker who has been moved no longer works. */
  load: z.object({ kind: z.enum(NODE_KINDS), level, rich: z.boolean() }).nullable(),
});
export type Worker = z.infer<typeof workerSchema>;

export const merchantSchema = z.object({
  ...walker,
  route: count,
  doing: z.enum(["walking", "trading", "blocked", "waiting"]),
  tradingUntil: tick,
  /** On the way back, with the trip's pay. */
  laden: z.boolean(),
});
export type Merchant = z.infer<typeof merchantSchema>;

export const shadowSchema = z.object({
  id: count,
  kind: z.enum(SHADOW_KINDS),
  /** The front that it marches with. */
  front: count.nullable(),
  /** The Gold that a thief is running off with. */
  loot: count,
  hp,
  mostHp: hp,
  stride,
  level: z.int().min(1).max(100),
  doing: z.enum(["emerging", "marching", "hunting", "attacking", "dazzled", "fleeing", "leaving"]),
  origin: tile,
  emergedAt: tick,
  lastSawPreyAt: tick,
  nextActAt: tick,
  facing: tile.nullable(),
});
export type Shadow = z.infer<typeof shadowSchema>;

export const towerSchema = z.object({
  id: count,
  tile,
  hp,
  level: level.min(1),
  /** Chosen on the way to level 2, or for nothing by one that is there already. */
  fork: z.enum(FORK_IDS).nullable(),
  /** A starved tower is dark for want of Torches. A smothered one needs a cartographer. */
  state: z.enum(["building", "lit", "starved", "doused", "smothered"]),
  begunAt: tick,
  /** While it is smothered. It falls at the end. */
  embers: span.nullable(),
});
export type Tower = z.infer<typeof towerSchema>;

export const nodeSchema = z.object({
  id: count,
  tile,
  kind: z.enum(NODE_KINDS),
  level,
  /** In deep fog, and paying more. */
  rich: z.boolean(),
  loadsLeft: z.int().min(0).max(NODE.loads),
  /** Set while the node is spent. */
  regrowsAt: tick.nullable(),
});
export type ResourceNode = z.infer<typeof nodeSchema>;

export const siteSchema = z.object({
  id: count,
  tile,
  kind: z.enum(SITE_KINDS),
  tier: z.int().min(1).max(3),
  /** Charting its tile does not show it until an Explorer has come near. */
  hidden: z.boolean(),
  visited: z.boolean(),
  readyAt: tick,
  /** What a village has rebuilt, in its order. */
  works: z.array(z.enum(WORK_IDS)).max(WORK_IDS.length),
});
export type Site = z.infer<typeof siteSchema>;

export const routeSchema = z.object({
  id: count,
  /** Both ends included. */
  path: z.array(tile).min(2),
  level,
  blocked: z.boolean(),
});
export type Route = z.infer<typeof routeSchema>;

export const dropSchema = z.object({
  id: count,
  kind: z.enum(DROP_KINDS),
  value: count,
  droppedAt: tick,
  /** Something is drawing it in, and it pays when its stride ends. */
  pulled: z.boolean(),
  stride,
});
export type Drop = z.infer<typeof dropSchema>;

export const lairSchema = z.object({
  id: count,
  tile,
  /** At zero it is razed, and stays on the map as a scar. */
  hp,
  mostHp: hp,
  nextBroodAt: tick,
  /** Set if a wave left it, even with nothing taken. Such a lair leaves no scar. */
  plunder: z.partialRecord(z.enum(CURRENCIES), count).nullable(),
});
export type Lair = z.infer<typeof lairSchema>;

export const animalSchema = z.object({
  id: count,
  kind: z.enum(ANIMAL_KINDS),
  stride,
  doing: z.enum(["grazing", "wandering", "fleeing"]),
  nextActAt: tick,
  leavesAt: tick,
  /** The animal has once run from the fog into the light. */
  sheltered: z.boolean(),
});
export type Animal = z.infer<typeof animalSchema>;
