// What a clan means to do, and why. It is all that a bot remembers between turns, and a replay can show it.
import { z } from "#core/zod";
import { AIM_IDS, MOST_OPTIONS_KEPT } from "../content/aims";
import { cityNameSchema } from "./entities";
import { count, hex, id, seat } from "./fields";

const percent = z.int().min(0).max(100);

const optionSchema = z.object({
  aim: z.enum(AIM_IDS),
  /** Whom it would strike, or make peace with. */
  other: seat.nullable(),
  /** What it would strike. */
  city: z.object({ hex, name: cityNameSchema }).nullable(),
  /** The one formation that would strike. Null for the whole army. */
  formation: id.nullable(),
});
export type Option = z.infer<typeof optionSchema>;

export const planSchema = z.object({
  /** When it was made. */
  turn: count,
  /** The one that was chosen comes first. */
  options: z
    .array(
      optionSchema.extend({
        /** How much the leader's temper leant to it beforehand, as a share among all the options. */
        leaning: percent,
        /** The share of the search that it drew. */
        attention: percent,
        /** The chance of winning that the search found with it. */
        prospects: percent,
      }),
    )
    .min(1)
    .max(MOST_OPTIONS_KEPT),
  /** What it knew: its own might and score, its chief rival's, and how many sites it had for cities. */
  grounds: z.object({
    might: count,
    score: count,
    sites: count,
    rival: z.object({ seat, might: count, score: count }).nullable(),
  }),
});
export type Plan = z.infer<typeof planSchema>;
