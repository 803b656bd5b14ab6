import type { z } from "#core/zod";
import type { Autoplay } from "#engine/bot";
import type { GameTypes } from "#engine/rules";
import type { TurnAutoplay } from "#engine/seat-bot";
import type { AnyGame } from "./definition";
import type { Profile } from "./profile";

/** A flag of `fog-sim`. It sets the field of the setup that has its name. */
interface CliOption {
  /** What the flag takes, as in `--shape <id>`. */
  value: string;
  help: string;
  conflicts?: string[];
}

/** All that the simulation knows of a game until it is opened. Every worker loads it, so it must stay light. */
export interface GameManifest {
  /** How a run may be set up, besides its seed. Every field is an optional string. */
  setup?: z.ZodObject;
  /** The fields that this game adds to the profile. One that older saves lack needs a default. */
  profile?: { schema: z.ZodObject; initial?: object };
  cli?: {
    options?: Record<string, CliOption>;
    /** Those of `fog-sim arena`. */
    duelOptions?: Record<string, CliOption>;
    /** Rows for the table that `fog-sim inspect` prints. */
    facts?(profile: Profile): Record<string, number | string>;
  };
  loadDefinition(): Promise<AnyGame>;
  loadAutoplay(): Promise<Autoplay<GameTypes> | TurnAutoplay<GameTypes>>;
}
