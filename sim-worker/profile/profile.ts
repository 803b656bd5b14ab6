import { NO_HONOURS, honoursSchema } from "../protocol/achievements";
import { boonsSchema } from "../protocol/boons";
import { companionsSchema } from "../protocol/companions";
import { z } from "../protocol/zod";
import { recordsSchema } from "./records";

const count = z.int().nonnegative();

/** What outlives a run or passes between games. A run copies what it needs from here when it starts. */
export const profileSchema = z.object({
  ascensions: count,
  /** In thousandths, like every currency. */
  cartographyPoints: count,
  influence: count,
  /** Levels of the upgrades that are kept for good. */
  upgrades: z.record(z.string(), count),
  storyFragments: count,
  records: recordsSchema,
  honours: honoursSchema,
  boons: boonsSchema,
  companions: companionsSchema.optional(),
});
export type Profile = z.infer<typeof profileSchema>;

export function newProfile(): Profile {
  return {
    ascensions: 0,
    cartographyPoints: 0,
    influence: 0,
    upgrades: {},
    storyFragments: 0,
    records: {},
    honours: NO_HONOURS,
    boons: [],
  };
}
