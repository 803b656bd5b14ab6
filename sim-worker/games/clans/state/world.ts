import { byteGrid, longGrid } from "#core/packed-grid";
import { streamSchema } from "#core/random";
import { z } from "#core/zod";
import { chronicleSchema } from "#engine/chronicle";
import { historySchema } from "#engine/history";
import { achievementProgressSchema } from "#kingdom/achievements";
import { isGroundCode } from "../content/ground";
import { MOST_SEATS } from "../content/seats";
import { DIFFICULTY_IDS, MOST_SEED_LENGTH, SHAPE_IDS, SIZE_IDS } from "../content/setup";
import { STANDING_IDS, VICTORY_IDS } from "../content/victory";
import type { ClansEvent } from "../events";
import { dealSchema } from "./diplomacy";
import { cityFactsSchema, citySchema, clanSchema, lairSchema, relationSchema, unitSchema } from "./entities";
import { count, seat, tally } from "./fields";
import { formationSchema } from "./formations";
import { noteSchema } from "./notes";
import { planSchema } from "./plans";
import { postSchema, pouchSchema, reportSchema, seenSchema } from "./posts";

export const MOST_UNDO_STEPS = 10;

const hexCodes = longGrid(isGroundCode);

/** What one clan knows. */
const chartSchema = z.object({
  /** Each hex as it was last seen. */
  hexes: hexCodes,
  /** 1 for a hex that is in sight. It only grows during a turn. */
  sight: byteGrid(1),
  /** It is not kept up for a hex while that is in sight. */
  seen: seenSchema,
  /** From the maps that it has read lately. */
  reports: z.array(reportSchema),
  /** Other clans' cities, as they were last seen. */
  cities: z.array(cityFactsSchema),
  /** Its `tick`s are turns. */
  chronicle: chronicleSchema(noteSchema),
  /** How many of the chronicle's last entries are from since the clan last ended a turn. */
  unread: count,
  plan: planSchema.nullable(),
});

/** All that an order can change and still be taken back. */
const undoStepSchema = z.object({
  clan: clanSchema,
  cities: z.array(citySchema),
  units: z.array(unitSchema),
  formations: z.array(formationSchema),
});
export type UndoStep = z.infer<typeof undoStepSchema>;

const resultSchema = z.object({ winner: seat, victory: z.enum(VICTORY_IDS) });
export type Result = z.infer<typeof resultSchema>;

export const savedWorldSchema = z.object({
  tick: z.int().nonnegative(),
  seed: z.string().max(MOST_SEED_LENGTH),
  size: z.enum(SIZE_IDS),
  shape: z.enum(SHAPE_IDS),
  difficulty: z.enum(DIFFICULTY_IDS),
  /** Until then, the setup can still be changed. */
  begun: z.boolean(),
  turn: count.min(1),
  toMove: seat,
  /** The person who last had a turn. */
  onScreen: seat,
  result: resultSchema.nullable(),
  /** Whole turns of peace since the Great Moot was raised, or since the last war. */
  peaceTurns: count,

  width: count,
  height: count,
  hexes: hexCodes,
  clans: z.array(clanSchema).min(2).max(MOST_SEATS),
  charts: z.array(chartSchema),
  /** How many hexes are land. */
  allLand: count,
  /** Each clan's, as this turn began or a city was last taken, and as earlier turns began. */
  standings: z.array(z.record(z.enum(STANDING_IDS), tally)),
  histories: z.array(historySchema(STANDING_IDS)),
  relations: z.array(relationSchema),
  deals: z.array(dealSchema),
  cities: z.array(citySchema),
  units: z.array(unitSchema),
  formations: z.array(formationSchema),
  lairs: z.array(lairSchema),
  posts: z.array(postSchema),
  pouches: z.array(pouchSchema),
  nextId: count,
  dice: streamSchema,

  /** Latest last. */
  undo: z.array(undoStepSchema).max(MOST_UNDO_STEPS),
  achievements: achievementProgressSchema,
});
export type SavedWorld = z.infer<typeof savedWorldSchema>;
export type World = SavedWorld & { outbox: ClansEvent[] };
