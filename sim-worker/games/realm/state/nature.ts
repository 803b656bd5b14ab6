// What a region's nature, and the crafts that answer it, put on the map.
import { z } from "#core/zod";
import { OUTWORK_KINDS } from "../content/natures";
import { MOST_LISTED, count, span } from "./entities";

const tile = count;
const tiles = z.array(tile).max(MOST_LISTED);

export const outworkSchema = z.object({
  id: count,
  kind: z.enum(OUTWORK_KINDS),
  tile,
  /** A fire or a buoy that is alight, or a cistern with water in it. */
  working: z.boolean(),
  /** At its end a fire or a buoy comes back, a cistern runs dry, or a wardstone shatters. */
  spell: span.nullable(),
});
export type Outwork = z.infer<typeof outworkSchema>;

export const flowSchema = z.object({
  id: count,
  /** The vent's. */
  tile,
  doing: z.enum(["sleeping", "rumbling", "running", "pooled", "cooling"]),
  /** The warning, the present step, or the cooling. */
  spell: span,
  /** The ground that it has covered, and the way that it will go on. */
  molten: tiles,
  course: tiles,
  /** The sluice that it is led to, by id. */
  sluice: count.nullable(),
});
export type Flow = z.infer<typeof flowSchema>;

export const mirageSchema = z.object({ tile, kind: z.enum(["riches", "ruin", "village"]) });
export type Mirage = z.infer<typeof mirageSchema>;
