// The order of the code's layers, as rules for dependency-cruiser. docs/architecture.md gives the reasons.

/** In each list, a folder imports only from those before it. */
const SIMULATION = ["core", "engine", "kingdom", "games", "storage", "runtime", "cli"];
const RENDERER = ["locales", "platform", "ui", "input", "audio", "stage", "client", "kit", "games", "shell"];

const TYPES = { dependencyTypesNot: ["type-only"] };
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

function inOrder(root, layers) {
  return layers
    .slice(0, -1)
    .map((layer, at) =>
      forbid(
        "layers-in-order",
        { path: `^${root}/${layer}/` },
        { path: `^${root}/(${layers.slice(at + 1).join("|")})/` },
      ),
    );
}

const GAME = "^(?:sim-worker|renderer)/games/";
const TEXT = "^renderer/locales/en/";

export default {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    ...inOrder("sim-worker", SIMULATION),
    ...inOrder("renderer", RENDERER),
    forbid(
      "every-folder-is-a-layer",
      { path: `^(sim-worker/(?!(${SIMULATION.join("|")})/)|renderer/(?!(${RENDERER.join("|")})/))[^/]+/` },
      {},
    ),
    forbid(
      "games-meet-in-gifts",
      { path: `${GAME}([^/]+)/` },
      { path: GAME, pathNot: [`${GAME}$1/`, "/gifts\\.ts$"] },
    ),
    forbid(
      "only-registries-name-games",
      { path: "^(sim-worker|renderer|electron)/", pathNot: [`${GAME}([^/]+/|registry|versions)`] },
      { path: `${GAME}[^/]+/` },
    ),
    forbid(
      "kit-knows-no-game",
      { path: "^renderer/", pathNot: "^renderer/(games|shell)/" },
      { path: "^sim-worker/games/" },
    ),
    forbid(
      "bots-see-only-the-view",
      { path: `${GAME}[^/]+/bots/` },
      { path: `${GAME}[^/]+/(state|systems|world|commands|definition)`, ...TYPES },
    ),
    forbid(
      "simulation-has-no-screen",
      { path: "^sim-worker/" },
      { path: "^(renderer|electron)(/|$)|node_modules/electron/", pathNot: TEXT },
    ),
    forbid("only-the-cli-has-words", { path: "^sim-worker/(?!cli/)" }, { path: TEXT }),
    forbid(
      "no-node",
      { path: "^(renderer|sim-worker)/", pathNot: "^sim-worker/(cli|storage/node)/" },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "renderer-runs-no-rules",
      { path: "^renderer/" },
      {
        path: "^sim-worker/(games/|cli/|storage/(kingdom|save-file|section)|engine/(run|playback|timeline)|runtime/)",
        pathNot: `${GAME}[^/]+/(content/|geometry/|archive/|rulebook/|advisers/|gifts)|runtime/(handshake|journal)`,
        ...TYPES,
      },
    ),
    forbid("renderer-has-no-desktop", { path: "^renderer/" }, { path: "^(electron|build)/", ...TYPES }),
    forbid("desktop-has-no-screen", { path: "^electron/" }, { path: "^renderer/", pathNot: TEXT }),
    forbid(
      "desktop-takes-core-and-storage",
      { path: "^electron/" },
      { path: "^sim-worker/(?!core/|storage/)" },
    ),
    forbid(
      "desktop-runs-no-rules",
      { path: "^electron/" },
      { path: "^sim-worker/games/registry", reachable: true },
    ),
    forbid("imports-resolve", {}, { couldNotResolve: true, pathNot: "^#encoding$" }),
  ],
  options: {
    doNotFollow: "node_modules",
    exclude: "/\\.cache/",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default", "types"] },
  },
};
