// Fronts, flares and the beacon, as they are saved.
import { z } from "#core/zod";
import { CURRENCIES } from "../content/currencies";
import { FLAME, SPOIL_KINDS, SURGE, TARGET_KINDS } from "../content/fronts";
import { SHADOW_KINDS } from "../content/shadow-kinds";
import { HEADINGS } from "../content/weather";
import { MOST_LISTED, count, span, stride } from "./entities";

const tile = count;
const tick = count;

const ranks = z.partialRecord(z.enum(SHADOW_KINDS), z.int().min(0).max(100));

/** `id` is the site's, node's or route's, which may be gone by the time that the wave comes. */
const targetSchema = z.object({ kind: z.enum(TARGET_KINDS), tile, id: count.nullable() });
export type Target = z.infer<typeof targetSchema>;

export const frontSchema = z.object({
  id: count,
  target: targetSchema,
  /** From where it gathers to its target, both included. */
  path: z.array(tile).min(2).max(1000),
  /** Its place in the path. */
  step: count,
  stride,
  stepTicks: z.int().min(1).max(100_000),
  doing: z.enum(["gathering", "marching", "halted", "arrived"]),
  warning: span,
  /** Who sets out with it, and the health of each wraith. */
  ranks,
  hp: z.int().min(1).max(10_000),
});
export type Front = z.infer<typeof frontSchema>;

export const flareSchema = z.object({ id: count, tile, span });
export type Flare = z.infer<typeof flareSchema>;

const spoilSchema = z.object({
  kind: z.enum(SPOIL_KINDS),
  amounts: z.partialRecord(z.enum(CURRENCIES), z.int().min(0).max(100_000)),
});
export type Spoil = z.infer<typeof spoilSchema>;

export const wavesSchema = z.object({
  /** When the next is announced. */
  nextAt: tick,
  held: count,
  lost: count,
  /** The player has called for this one, or the next. */
  called: z.boolean(),
  /** The next wave goes elsewhere if it can. */
  lastTarget: tile.nullable(),
  /** A choice for each wave held off, the oldest first. */
  spoils: z.array(z.array(spoilSchema).min(1).max(SPOIL_KINDS.length)).max(MOST_LISTED),
});

/** One front of a surge, before it is announced. */
const approachSchema = z.object({ path: frontSchema.shape.path, ranks, fromLair: z.boolean() });
export type Approach = z.infer<typeof approachSchema>;

/** By then the run pays nothing, so more are not counted. */
export const MOST_FAILURES = 100;

export const beaconSchema = z.object({
  state: z.enum(["unlit", "surge", "held"]),
  /** When it entered that state. */
  litAt: tick,
  /** When the surge ends, or when the beacon can be lit again. */
  until: tick,
  flame: z.int().min(0).max(FLAME.full),
  drainedAt: tick,
  toCome: z.array(approachSchema).max(SURGE.fronts.length),
  broken: count,
  tries: count,
  failures: z.int().min(0).max(MOST_FAILURES),
  /** The first side of the map that a front with no lair comes from: an index into HEADINGS. */
  side: z.int().min(0).lt(HEADINGS.length),
});
