import { z } from "#core/zod";
import type { BoonId } from "#games/delve/gifts";
import { EMPTY_PROFILE, type Profile } from "#kingdom/profile";
import { NO_BAGGAGE, baggageSchema, depthSchema, localFragmentsSchema } from "../state/campaign";
import type { Companions } from "../state/companions";

const count = z.int().nonnegative();

export const profileSchema = z.object({
  ascensions: count,
  /** In thousandths, like every currency. */
  cartographyPoints: count,
  influence: count,
  /** Levels of the upgrades that are kept for good. */
  upgrades: z.record(z.string(), count),
  storyFragments: count,
  localFragments: localFragmentsSchema.default([]),
  /** Wren's Ford is done. */
  ended: z.boolean().default(false),
  /** The deepest level of fog that has been won. */
  deepest: depthSchema.default(0),
  baggage: baggageSchema.default(NO_BAGGAGE),
});

/** The realm's own slice, and the gifts in the tales' slices. */
export type RealmProfile = Profile &
  z.infer<typeof profileSchema> & { boons: BoonId[]; companions?: Companions };

export const INITIAL_PROFILE = {
  ascensions: 0,
  cartographyPoints: 0,
  influence: 0,
  upgrades: {},
  storyFragments: 0,
};

export function newRealmProfile(): RealmProfile {
  return { ...EMPTY_PROFILE, ...profileSchema.parse(INITIAL_PROFILE), boons: [] };
}
