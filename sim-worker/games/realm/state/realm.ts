import { keysOf } from "#core/objects";
import { byteGrid, wordGrid } from "#core/packed-grid";
import { streamSchema } from "#core/random";
import { z } from "#core/zod";
import { chronicleSchema } from "#engine/chronicle";
import { historySchema } from "#engine/history";
import { boonsSchema } from "#games/delve/gifts";
import { achievementProgressSchema } from "#kingdom/achievements";
import { recordsSchema } from "#kingdom/records";
import { DEEDS } from "../content/achievements";
import type { Specimen } from "../content/companions";
import { CURRENCIES, INCOME_WINDOW_SECONDS } from "../content/currencies";
import { DATE_PATTERN } from "../content/daily";
import { COMMISSION } from "../content/features";
import { CARTOGRAPHER } from "../content/folk";
import { SURGE } from "../content/fronts";
import { SERIES } from "../content/history";
import { FORK_IDS } from "../content/places";
import { MILESTONES, UNLOCK_IDS } from "../content/progress";
import { RELIC_IDS } from "../content/relics";
import { SHAPE_IDS } from "../content/shapes";
import type { Stat } from "../content/stats";
import { TERRAINS } from "../content/terrain";
import { DIFFICULTY_IDS, FOG } from "../content/threats";
import { Ground } from "../content/tile-code";
import { UPGRADE_IDS } from "../content/upgrades";
import type { RealmEvent } from "../events";
import type { RealmView } from "../view/types";
import { companionsSchema } from "./companions";
import * as entity from "./entities";
import { beaconSchema, flareSchema, frontSchema, wavesSchema } from "./fronts";
import { noteSchema } from "./notes";
import { skySchema } from "./sky";
import { commissionSchema, placeSchema } from "./survey";
import { NATURE_IDS } from "../content/natures";
import { REGION_IDS } from "../content/regions";
import { REWARD_IDS } from "../content/rewards";
import { LONGEST_SEED } from "../content/setup";
import { ALL_FRAGMENTS, STORY_FRAGMENTS } from "../content/story";
import { SURFACE_KINDS } from "../content/surfaces";
import { TWIST_IDS } from "../content/twists";
import { CHORE_IDS } from "../content/warrants";
import {
  baggageSchema,
  depthSchema,
  fragmentSchema,
  itinerarySchema,
  localFragmentsSchema,
} from "./campaign";
import { errandSchema, wayfarerSchema } from "./errand";
import { flowSchema, mirageSchema, outworkSchema } from "./nature";

/** A held tile wears until it shows a warning, then until it starts to fade, and then on until the fog has it. */
export const WEAR = { warned: 36_000 * FOG.warningShare, fading: 36_000, gone: 48_000 } as const;

export const STREAMS = [
  "shadows",
  "relics",
  "sky",
  "fire",
  "animals",
  "waves",
  "people",
  "nature",
  "errand",
] as const;

const { count } = entity;
const side = z.int().min(8).max(256);
const flags = byteGrid(1);
const purse = z.record(z.enum(CURRENCIES), count);
const relic = z.enum(RELIC_IDS);
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(entity.MOST_LISTED);

export const savedRealmSchema = z.object({
  tick: count,
  phase: z.enum(["playing", "ascended", "defeated"]),
  seed: z.string().max(LONGEST_SEED),
  difficulty: z.enum(DIFFICULTY_IDS),
  shape: z.enum(SHAPE_IDS),
  /** The date, if this is a daily expedition. */
  daily: z.string().regex(DATE_PATTERN).nullable(),
  ascensions: count,
  region: z.enum(REGION_IDS),
  nature: z.enum(NATURE_IDS).nullable(),
  errand: errandSchema,
  twist: z.enum(TWIST_IDS).nullable(),
  reward: z.enum(REWARD_IDS).nullable(),
  /** The level of deeper fog. */
  depth: depthSchema,
  /** These three are the kingdom's, as they stood when the run began. */
  ended: z.boolean(),
  deepest: depthSchema,
  baggage: baggageSchema,
  itinerary: itinerarySchema.nullable(),
  turnedBack: z.boolean(),
  width: side,
  height: side,
  camp: count,

  /** In thousandths. */
  purse,
  /** What was earned in each of the last seconds, the present one last. */
  ledger: z
    .array(purse)
    .min(1)
    .max(INCOME_WINDOW_SECONDS + 1),
  upgrades: z.partialRecord(z.enum(UPGRADE_IDS), count),
  relics: z.array(relic).max(RELIC_IDS.length),
  boons: boonsSchema,
  companions: companionsSchema.optional(),
  /** The gecko's latest run, out from the camp or back to it. */
  geckoRun: entity.stride.optional(),
  relicOffers: listOf(z.array(relic).min(1)),
  storyFragments: z.int().min(0).max(STORY_FRAGMENTS),
  localFragments: localFragmentsSchema,
  /** The fragments that came with the first of the choices of relics that are still to be made. */
  fragmentsOnOffer: z.array(fragmentSchema).max(ALL_FRAGMENTS),
  unlocked: z.array(z.enum(UNLOCK_IDS)),
  milestones: z.array(z.enum(keysOf(MILESTONES))),
  honours: achievementProgressSchema,
  deeds: z.partialRecord(z.enum(DEEDS), count),
  beacon: beaconSchema,
  waves: wavesSchema,
  /** The latest wait for a flare. */
  flareWait: entity.span,
  readyAt: z.object({ lanternRoad: count, weatherBell: count }),
  standing: z.object({
    rehire: z.boolean(),
    vacancies: listOf(count),
    torchFloor: count,
    rally: count.nullable(),
    chores: z.array(z.enum(CHORE_IDS)).max(CHORE_IDS.length),
    /** The one that lamplighters take. */
    fork: z.enum(FORK_IDS),
  }),
  /** What the game watches for, so as to help a player who is stuck. */
  watch: z.object({
    lastChartedAt: count,
    exploreHere: count.nullable(),
    shortOfTorchesSince: count.nullable(),
    cacheGiven: z.boolean(),
    warnedOfTorches: z.boolean(),
  }),
  tally: z.object({
    tilesExplored: count,
    ruinsInvestigated: count,
    shadowsBanished: count,
    edgeRoutePaid: z.boolean(),
    losses: z.record(z.enum(["cartographer", "worker", "merchant", "tower"]), count),
  }),
  /** Builds up to the next shadow, in hundredths of a tick. */
  shadowPressure: count,
  spareMerchants: count,
  nextId: count,
  random: z.record(z.enum(STREAMS), streamSchema),
  sky: skySchema,
  nextAnimalAt: count,
  nextNativeAt: count,

  cartographers: z.array(entity.cartographerSchema).max(10 * CARTOGRAPHER.most),
  workers: listOf(entity.workerSchema),
  merchants: listOf(entity.merchantSchema),
  shadows: listOf(entity.shadowSchema),
  towers: listOf(entity.towerSchema),
  nodes: listOf(entity.nodeSchema),
  sites: listOf(entity.siteSchema),
  routes: listOf(entity.routeSchema),
  drops: listOf(entity.dropSchema),
  lairs: listOf(entity.lairSchema),
  animals: listOf(entity.animalSchema),
  wayfarers: listOf(wayfarerSchema),
  outworks: listOf(outworkSchema),
  flows: listOf(flowSchema),
  mirages: listOf(mirageSchema),
  oases: listOf(count),
  dunes: listOf(count),
  fronts: z.array(frontSchema).max(SURGE.fronts.length),
  flares: listOf(flareSchema),
  lanterns: listOf(entity.lanternSchema),
  places: listOf(placeSchema),
  commissions: z.array(commissionSchema).max(COMMISSION.open),
  /** The anchors of the country that the Crown has asked for. */
  commissioned: listOf(count),
  /** Where giants have trodden. */
  trails: listOf(z.object({ tile: count, until: count })),
  markers: z.array(count),

  chronicle: chronicleSchema(noteSchema),
  history: historySchema(SERIES),
  /** The kingdom's, as they stood when the run began. */
  records: recordsSchema,

  land: z.object({
    terrain: byteGrid(TERRAINS.length - 1),
    deep: flags,
    ground: byteGrid(Ground.held),
    wear: wordGrid(WEAR.gone),
    hinted: flags,
    locked: flags,
    surface: byteGrid(SURFACE_KINDS.length - 1),
    /** When each tile was charted, in steps of the time-lapse. */
    chartedAt: byteGrid(0xff),
  }),
});
export type SavedRealm = z.infer<typeof savedRealmSchema>;

export type Stats = Record<Stat, number>;

/** Worked out from the saved part, and worked out again on loading, so it is neither saved nor hashed. */
export interface Derived extends Pick<
  RealmView,
  "figures" | "callingFigures" | "charted" | "held" | "edgeDistance"
> {
  stats: Stats;
  /** By cartographer's id. */
  partyStats: Record<number, Stats>;
  cover: Record<"lit" | "lured" | "marked" | "shroud", Uint8Array>;
  specimens: Specimen[];
  outbox: RealmEvent[];
}

export type Realm = SavedRealm & Derived;
