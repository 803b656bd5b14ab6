import { z } from "#core/zod";
import { boonsSchema } from "#games/delve/gifts";
import { NAMING } from "../content/features";
import { CALLING_IDS, CARTOGRAPHER } from "../content/folk";
import { SPOIL_KINDS } from "../content/fronts";
import { FORK_IDS } from "../content/places";
import { RELIC_IDS } from "../content/relics";
import { UPGRADE_IDS } from "../content/upgrades";
import { WORK_IDS } from "../content/wilds";
import { companionsSchema } from "../state/companions";
import { CHORE_IDS } from "../content/warrants";
import { WEATHER_KINDS } from "../content/weather";
import { itinerarySchema } from "../state/campaign";

const id = z.int().nonnegative();
const tile = z.int().nonnegative();

export const placeNameSchema = z
  .string()
  .max(NAMING.longestName)
  .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, "must be one line of text");

/** What a cartographer can be told to do.  */
export const orderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("go"), tile }),
  z.object({ kind: z.literal("home") }),
  z.object({ kind: z.literal("investigate"), site: id }),
  /** The id may be a lair's. */
  z.object({ kind: z.literal("attack"), shadow: id }),
  /** With `toward`, it keeps to that side of the camp for as long as there is fog there. */
  z.object({ kind: z.literal("explore"), toward: tile.optional() }),
  z.object({ kind: z.literal("patrol"), waypoints: z.array(tile).min(2).max(CARTOGRAPHER.mostOrders) }),
  z.object({ kind: z.literal("guard"), tile }),
  /** It ends when the caravan or the villagers arrive. */
  z.object({ kind: z.literal("escort"), wayfarer: id }),
  /** A post against one front. The order ends with the front. */
  z.object({ kind: z.literal("stand"), front: id, tile }),
  z.object({ kind: z.literal("relight"), tower: id }),
]);
export type Order = z.infer<typeof orderSchema>;

export function tilesNamedBy(order: Order): number[] {
  if (order.kind === "patrol") return order.waypoints;
  if (order.kind === "explore") return order.toward === undefined ? [] : [order.toward];
  return "tile" in order ? [order.tile] : [];
}

export const commandSchema = z.discriminatedUnion("type", [
  /** With `queue`, the order follows the unit's present ones instead of replacing them. */
  z.object({ type: z.literal("order"), unit: id, order: orderSchema, queue: z.boolean().optional() }),
  z.object({ type: z.literal("halt"), unit: id }),
  /** With no calling, takes the next one that has been learnt. */
  z.object({ type: z.literal("specialise"), unit: id, calling: z.enum(CALLING_IDS).optional() }),
  z.object({ type: z.literal("hireCartographer") }),
  z.object({ type: z.literal("setRally"), tile: tile.nullable() }),

  /** The tile is a node's, or any held forest, which becomes a wood camp. */
  z.object({ type: z.literal("assignWorker"), tile }),
  z.object({ type: z.literal("moveWorker"), worker: id, tile }),
  z.object({ type: z.literal("setRehire"), on: z.boolean() }),

  z.object({ type: z.literal("buildTower"), tile }),
  z.object({ type: z.literal("douseTower"), tower: id, doused: z.boolean() }),
  z.object({ type: z.literal("forkTower"), tower: id, fork: z.enum(FORK_IDS) }),
  z.object({ type: z.literal("rebuildVillage"), site: id, work: z.enum(WORK_IDS) }),
  /** The target is a node, a route, or a tower that has forked. */
  z.object({ type: z.literal("improve"), target: id }),

  /** Both ends are the tiles of places: the camp, a node, a ruin, a village or a tower. */
  z.object({ type: z.literal("openRoute"), from: tile, to: tile }),
  z.object({ type: z.literal("addMerchant"), route: id }),
  z.object({ type: z.literal("closeRoute"), route: id }),

  z.object({ type: z.literal("collect"), drop: id }),
  z.object({ type: z.literal("buyUpgrade"), upgrade: z.enum(UPGRADE_IDS) }),
  z.object({ type: z.literal("buyTorches"), amount: z.enum(["lot", "handful"]) }),
  /** The standing order to buy a lot whenever Torches are below this. Zero cancels it. */
  z.object({ type: z.literal("setTorchFloor"), torches: z.int().min(0).max(1000) }),
  z.object({ type: z.literal("buyHint"), tile }),
  /** With every slot full, another must be given up for it. */
  z.object({
    type: z.literal("chooseRelic"),
    relic: z.enum(RELIC_IDS),
    giveUp: z.enum(RELIC_IDS).optional(),
  }),
  z.object({ type: z.literal("declineRelics") }),
  /** An empty name gives back the one that it came with. */
  z.object({ type: z.literal("renamePlace"), place: id, name: placeNameSchema }),
  /** From the platform, when a tale has given boons since the run began. */
  z.object({ type: z.literal("receiveBoons"), boons: boonsSchema, companions: companionsSchema.optional() }),

  z.object({ type: z.literal("throwFlare"), tile }),
  z.object({ type: z.literal("chooseSpoil"), spoil: z.enum(SPOIL_KINDS) }),
  z.object({ type: z.literal("lightBeacon") }),
  z.object({ type: z.literal("ascend") }),
  z.object({ type: z.literal("turnBack") }),
  z.object({ type: z.literal("setItinerary"), itinerary: itinerarySchema }),
  z.object({ type: z.literal("writeName") }),

  /** The region's own craft. */
  z.object({ type: z.literal("craft"), tile }),

  z.object({ type: z.literal("pitchCamp"), tile }),
  z.object({ type: z.literal("throwSurveyFlare"), tile }),
  z.object({ type: z.literal("callWave") }),
  z.object({ type: z.literal("moveTower"), tower: id, tile }),
  z.object({ type: z.literal("leap"), unit: id, tower: id }),
  z.object({ type: z.literal("redrawRelics") }),
  z.object({ type: z.literal("setWardstone"), tile }),
  z.object({ type: z.literal("callWeather"), kind: z.enum(WEATHER_KINDS) }),
  /** The fork is the lamplighters'. */
  z.object({
    type: z.literal("setChore"),
    chore: z.enum(CHORE_IDS),
    on: z.boolean(),
    fork: z.enum(FORK_IDS).optional(),
  }),
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
