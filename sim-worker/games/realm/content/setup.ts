import { z } from "#core/zod";
import { SHAPE_IDS } from "./shapes";
import { DIFFICULTY_IDS } from "./threats";
import { DEEPEST } from "./deeper-fog";
import { ERRAND_IDS } from "./errands";
import { REGION_IDS } from "./regions";
import { REWARD_IDS } from "./rewards";
import { TWIST_IDS } from "./twists";

export const LONGEST_SEED = 200;

const DEPTHS = Array.from({ length: DEEPEST + 1 }, (_, depth) => String(depth));

export const setupSchema = z
  .object({
    difficulty: z.enum(DIFFICULTY_IDS),
    shape: z.enum(SHAPE_IDS),
    errand: z.enum(ERRAND_IDS),
    twist: z.enum(TWIST_IDS),
    reward: z.enum(REWARD_IDS),
    /** These two are heeded only after the ending. */
    region: z.enum(REGION_IDS),
    depth: z.enum(DEPTHS),
    daily: z.iso.date("It must be a date, such as 2026-01-31."),
  })
  .partial();
export type RealmSetup = { seed: string } & z.infer<typeof setupSchema>;

export const USUAL_SETUP = { difficulty: "normal", shape: "kingdom", errand: "beacon" } as const;
