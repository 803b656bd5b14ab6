import type { GameManifest } from "#kingdom/manifest";
import { INITIAL_PROFILE, type RealmProfile, profileSchema } from "./content/profile";
import { setupSchema } from "./content/setup";

export const realm: GameManifest = {
  setup: setupSchema,
  profile: { schema: profileSchema, initial: INITIAL_PROFILE },
  cli: {
    options: {
      difficulty: { value: "id", help: "of a new run (default: normal)" },
      shape: { value: "id", help: "of a new run's map (default: the game's own)" },
      errand: { value: "id", help: "of a new run (default: beacon)" },
      twist: { value: "id", help: "of a new run (default: none)" },
      daily: {
        value: "date",
        help: "play that day's expedition",
        conflicts: ["seed", "difficulty", "shape", "errand", "twist", "load"],
      },
    },
    facts: ({ ascensions }: RealmProfile) => ({ Ascensions: ascensions }),
  },
  loadDefinition: async () => (await import("./definition")).realmGame,
  loadAutoplay: async () => (await import("./measure/autoplay")).realmAutoplay,
};
