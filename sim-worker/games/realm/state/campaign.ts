// Where a run stands in the campaign, and what passes from it to the next.
import { z } from "#core/zod";
import { DEEPEST } from "../content/deeper-fog";
import { PERSON_IDS, TRAIT_IDS } from "../content/people";
import { RELIC_IDS } from "../content/relics";
import { REWARD_IDS } from "../content/rewards";
import { ALL_FRAGMENTS, STORY_FRAGMENTS } from "../content/story";
import { DIFFICULTY_IDS } from "../content/threats";

const count = z.int().min(0).max(1e14);

export const depthSchema = z.int().min(0).max(DEEPEST);
export const fragmentSchema = z.int().min(1).max(ALL_FRAGMENTS);
export const localFragmentsSchema = z.array(fragmentSchema.min(STORY_FRAGMENTS + 1)).max(STORY_FRAGMENTS);

const veteranSchema = z.object({ person: z.enum(PERSON_IDS), trait: z.enum(TRAIT_IDS), experience: count });

/** What a run is given by the one before it. */
export const baggageSchema = z.object({
  /** The difficulty on which that one was won. */
  wonOn: z.enum(DIFFICULTY_IDS).nullable(),
  reward: z.enum(REWARD_IDS).nullable(),
  heirloom: z.enum(RELIC_IDS).nullable(),
  veteran: veteranSchema.nullable(),
});
export type Baggage = z.infer<typeof baggageSchema>;

export const NO_BAGGAGE: Baggage = { wonOn: null, reward: null, heirloom: null, veteran: null };

/** What the player has chosen on the Great Map. */
export const itinerarySchema = z.object({
  /** Its place among those on offer. */
  destination: count,
  difficulty: z.enum(DIFFICULTY_IDS),
  depth: depthSchema,
  heirloom: z.enum(RELIC_IDS).nullable(),
  /** A cartographer's id. */
  veteran: count.nullable(),
});
export type Itinerary = z.infer<typeof itinerarySchema>;
