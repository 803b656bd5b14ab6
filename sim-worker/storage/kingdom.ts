import { MOST_NAME_LENGTH } from "#core/limits";
import { z } from "#core/zod";
import { GAME_IDS, profileSchema } from "#games/catalogue";
import { archivesSchema } from "#kingdom/archives";

const gameId = z.enum(GAME_IDS);

const sectionSchema = z.object({
  version: z.int().positive(),
  rulesVersion: z.int().positive(),
  /** Packed by the game, which alone can check it. */
  state: z.unknown(),
});
export type Section = z.infer<typeof sectionSchema>;

/** One slot: a profile and a section for each game, saved as a whole so that nothing is earned twice. */
export const kingdomSchema = z.object({
  name: z.string().max(MOST_NAME_LENGTH),
  playSeconds: z.number().nonnegative(),
  /** Set for good once the kingdom has been loaded from a save that did not match its checksum. */
  edited: z.boolean().default(false),
  profile: profileSchema,
  lastPlayed: gameId,
  /** Absent until a map is finished. */
  archives: archivesSchema.optional(),
  games: z.partialRecord(gameId, sectionSchema),
});
export type Kingdom = z.infer<typeof kingdomSchema>;
