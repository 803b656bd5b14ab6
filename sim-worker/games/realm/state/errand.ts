import { z } from "#core/zod";
import { ERRAND_IDS, WAYFARER_KINDS } from "../content/errands";
import { MOST_LISTED, count, stride } from "./entities";

const tile = count;
const tiles = z.array(tile).max(MOST_LISTED);

export const errandSchema = z.object({
  kind: z.enum(ERRAND_IDS),
  /** Lighthouses, lairs, hiding places, the ends of the caravan's road, or the river's marks. */
  goals: tiles,
  /** The caravan's road, or the river, from end to end. */
  road: tiles,
  /** At Wren's Ford: how many marks have been traced, and whether the name is written. */
  traced: count,
  named: z.boolean(),
});

export const wayfarerSchema = z.object({
  id: count,
  kind: z.enum(WAYFARER_KINDS),
  hp: z.int().min(0).max(100_000),
  stride,
  path: tiles,
  /** One that is waiting needs a cartographer. One that is blocked needs the fog lifted from its way. */
  doing: z.enum(["waiting", "walking", "blocked", "scattered", "arrived"]),
  /** Where it set out from, and is scattered back to. */
  from: tile,
  to: tile,
  /** When one that is scattered gathers again. */
  ralliesAt: count,
  /** A carrier's cistern, by id, or which of the forgotten this is. */
  ref: count.nullable(),
});
export type Wayfarer = z.infer<typeof wayfarerSchema>;
