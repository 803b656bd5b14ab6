// The games that the screen has. The type makes this list agree with the simulation's.
import type { GameId } from "#games/catalogue";
import type { ScreenManifest } from "#kit/manifest";
import { atlas } from "./atlas/manifest";
import { clans } from "./clans/manifest";
import { delve } from "./delve/manifest";
import { homeward } from "./homeward/manifest";
import { realm } from "./realm/manifest";

export const GAMES: Record<GameId, ScreenManifest> = { realm, delve, homeward, atlas, clans };

/** The game that a new expedition starts. The others are its tales. */
export const MAIN_GAME = realm;
