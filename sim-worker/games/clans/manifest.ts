import type { GameManifest } from "#kingdom/manifest";
import { setupSchema } from "./content/setup";

export const clans: GameManifest = {
  setup: setupSchema,
  cli: {
    options: {
      difficulty: { value: "id", help: "of a new game (default: normal)" },
      shape: { value: "id", help: "of a new game's map (default: pangaea)" },
      size: { value: "id", help: "of a new game of the clans (default: standard)" },
      seats: { value: "players", help: "who sits at a new game of the clans, as in search:hard,raider" },
      clans: { value: "ids", help: "which clan has each seat, as in ironhold,goldvein (default: drawn)" },
    },
    duelOptions: {
      size: { value: "id", help: "of the maps (default: duel)" },
      shape: { value: "id", help: "of the maps (default: pangaea)" },
      difficulty: { value: "id", help: "of a side that names none (default: normal)" },
      clans: { value: "ids", help: "which clan has each seat, whoever sits in it (default: drawn)" },
    },
  },
  loadDefinition: async () => (await import("./definition")).clansGame,
  loadAutoplay: async () => (await import("./measure/autoplay")).clansAutoplay,
};
