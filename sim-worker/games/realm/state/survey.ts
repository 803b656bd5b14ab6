// Named places and commissions, as they are saved. A name is made from the seed, the kind and the anchor.
import { z } from "#core/zod";
import { placeNameSchema } from "../commands/schema";
import { CURRENCIES } from "../content/currencies";
import { COMMISSION, COMMISSION_KINDS, FEATURE_KINDS } from "../content/features";
import { count } from "./entities";

const tile = count;
const amounts = z.partialRecord(z.enum(CURRENCIES), z.int().min(0).max(100_000));
const feature = z.object({ kind: z.enum(FEATURE_KINDS), anchor: tile });

export const placeSchema = feature.extend({
  id: count,
  /** A river's are in order, downstream. */
  tiles: z.array(tile).min(1),
  /** The player's own name for it. */
  name: placeNameSchema.nullable(),
});
export type Place = z.infer<typeof placeSchema>;

export const commissionSchema = z.object({
  id: count,
  kind: z.enum(COMMISSION_KINDS),
  /** Null for the walk round the camp. */
  feature: feature.nullable(),
  marks: z
    .array(z.object({ tile, pays: amounts, reached: z.boolean() }))
    .min(1)
    .max(COMMISSION.mostMarks),
  reward: amounts,
});
export type Commission = z.infer<typeof commissionSchema>;

export type Mark = Commission["marks"][number];
