// An archived map as JSON. Every version that has been released must be read for ever.
import { z } from "#core/zod";
import { ERRAND_IDS } from "../content/errands";
import { FEATURE_KINDS } from "../content/features";
import { CALLING_IDS } from "../content/folk";
import { PERSON_IDS, TRAIT_IDS } from "../content/people";
import { REGION_IDS } from "../content/regions";
import { SHAPE_IDS } from "../content/shapes";
import { DIFFICULTY_IDS } from "../content/threats";
import { TWIST_IDS } from "../content/twists";
import { LANDMARK_KINDS } from "./archived-map";

export const MAP_VERSION = 1;

const MOST_SIDE = 256;
const MOST_LISTED = 20_000;
const MOST_TEXT = 200;

const count = z.int().min(0).max(1e14);
const side = z.int().min(1).max(MOST_SIDE);

/** The first tile, and then the step to each of the rest. */
const steps = z.array(z.int()).max(MOST_SIDE * MOST_SIDE);

/** An id that the game no longer has is read as the plainest of its sort. */
function idOf<const Ids extends readonly string[]>(ids: Ids): z.ZodType<Ids[number]> {
  return z.string().transform((id) => ids.find((each) => each === id) ?? ids[0]!);
}

/** Things of a kind that the game no longer has are left out. */
function listOf<const Kinds extends readonly string[], Item extends { kind: string }>(
  kinds: Kinds,
  item: z.ZodType<Item>,
): z.ZodType<(Item & { kind: Kinds[number] })[]> {
  return z
    .array(item)
    .max(MOST_LISTED)
    .transform((items) => items.filter(({ kind }) => kinds.includes(kind)));
}

export const storedMapSchema = z.object({
  run: count.min(1),
  seed: z.string().max(MOST_TEXT),
  region: idOf(REGION_IDS),
  shape: idOf(SHAPE_IDS),
  errand: idOf(ERRAND_IDS),
  twist: z.enum(TWIST_IDS).nullable().catch(null),
  difficulty: idOf(DIFFICULTY_IDS),
  depth: count,
  seconds: count,
  width: side,
  height: side,
  camp: count,
  /** A letter for each tile: grass, forest, water or mountain, in capitals if it is held. A dot is uncharted. */
  ground: z.string().regex(/^[.gfwmGFWM]*$/),
  /** A character for each tile, whose code is its step, counted from that of `0`. */
  chartedAt: z.string().regex(/^[0-\u012f]*$/),
  stepSeconds: count.min(1),
  landmarks: listOf(
    LANDMARK_KINDS,
    z.object({
      kind: z.string(),
      tile: count,
      builtAt: count.optional(),
      nameless: z.literal(true).optional(),
    }),
  ),
  routes: z.array(steps.min(2)).max(MOST_LISTED),
  road: steps,
  lava: steps,
  places: listOf(
    FEATURE_KINDS,
    z.object({
      kind: z.string(),
      anchor: count,
      name: z.string().max(MOST_TEXT).nullable(),
      tiles: steps.min(1),
    }),
  ),
  figures: z.object({ charted: count, held: count, ruins: count, banished: count }),
  makers: z
    .array(
      z.object({ person: idOf(PERSON_IDS), trait: idOf(TRAIT_IDS), calling: idOf(CALLING_IDS), rank: count }),
    )
    .max(MOST_LISTED),
});
export type StoredMap = z.infer<typeof storedMapSchema>;
