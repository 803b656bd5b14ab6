// Soldiers who have linked. Each member names its formation, and keeps its own hex and health.
import { SIDES } from "#core/hex";
import { z } from "#core/zod";
import { FORMATION_SHAPE_IDS } from "../content/formations";
import { hex, id, seat } from "./fields";
import { loopSchema } from "./waypoints";

/** `wait` lasts for this turn. A patrol's next waypoint comes first. */
export const standingDutySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("wait") }),
  z.object({ kind: z.literal("defend") }),
  z.object({ kind: z.literal("patrol"), waypoints: loopSchema }),
  z.object({ kind: z.literal("advance"), goal: hex }),
]);
export type StandingDuty = z.infer<typeof standingDutySchema>;

export const formationSchema = z.object({
  id,
  seat,
  shape: z.enum(FORMATION_SHAPE_IDS),
  /** The hex that its shape is laid out from, and that a march brings to its goal. */
  point: hex,
  /** The side of a hex that it faces. */
  facing: z.literal(SIDES),
  /** Its members are to step into their places, as the first turn ends in which they have the moves. */
  isForming: z.boolean(),
  duty: z
    .discriminatedUnion("kind", [
      ...standingDutySchema.options,
      z.object({ kind: z.literal("march"), goal: hex }),
    ])
    .nullable(),
});
export type Formation = z.infer<typeof formationSchema>;
export type Duty = NonNullable<Formation["duty"]>;
export type Facing = Formation["facing"];
