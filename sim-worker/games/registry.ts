// The games that the simulation has. Each has a line in versions.ts too.
import { atlas } from "./atlas/manifest";
import { clans } from "./clans/manifest";
import { delve } from "./delve/manifest";
import { homeward } from "./homeward/manifest";
import { realm } from "./realm/manifest";

/** The first is the main game, which a new kingdom starts in. */
export const GAMES = { realm, delve, homeward, atlas, clans };
