import { join } from "node:path";
import { GAME_IDS } from "#games/catalogue";
import { ROOT, VETERAN } from "../support";

export const SETTINGS = { ...VETERAN, talesExplained: [...GAME_IDS], motion: "reduced" } as const;
export const SEED = "anvil";
/** A duel, a few blows from its end. */
export const LATE_SAVE = join(ROOT, "tests/fixtures/saves/v2-clans.cfsave");
