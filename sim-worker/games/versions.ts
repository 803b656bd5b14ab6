// The games' versions, apart from their manifests, so that the main process can tell a newer save with no game's code.
import { VERSIONS as atlas } from "./atlas/versions";
import { VERSIONS as clans } from "./clans/versions";
import { VERSIONS as delve } from "./delve/versions";
import { VERSIONS as homeward } from "./homeward/versions";
import { VERSIONS as realm } from "./realm/versions";

export const GAME_VERSIONS = { realm, delve, homeward, atlas, clans };
