import { ACHIEVEMENTS } from "#games/atlas/content/achievements";
import { ORANGE_PARTS } from "#games/atlas/content/orangery";
import { MOST_HINTS } from "#games/atlas/content/rules";
import { SPECIES, type Species } from "#games/atlas/gifts";
import type { AtlasTypes } from "#games/atlas/types";
import { listAchievements, shareOf } from "#kit/achievements";
import { defineGame } from "#kit/manifest";
import { ICONS } from "#ui/icons";
import { ACTIONS, POINTING } from "./actions";
import { AtlasCover } from "./cover";
import { ATLAS_ICONS, ACHIEVEMENT_ICONS } from "./icons";
import { t } from "./text/manifest";

const LESSONS = [
  { id: "colour", icon: ATLAS_ICONS.brush, colour: "var(--torches)" },
  { id: "think", icon: ATLAS_ICONS.hint, colour: "var(--knowledge)" },
  { id: "sign", icon: ICONS.quill, colour: "var(--influence)" },
  { id: "visit", icon: ATLAS_ICONS.orangery, colour: "var(--good)" },
] as const;

function nameOf(species: Species): string {
  return t("atlas.place", { page: t(`atlas.species.${species}`) });
}

export const atlas = defineGame<AtlasTypes>({
  label: () => ({
    name: t("atlas.name"),
    about: t("atlas.about", { creatures: SPECIES.length }),
    icon: ATLAS_ICONS.beetle,
  }),
  cover: { Picture: AtlasCover, progressIn: shareOf(ACHIEVEMENTS, "coverToCover") },
  loadScreen: async () => (await import("./screen")).AtlasScreen,
  lessons: () =>
    LESSONS.map(({ id, ...look }) => ({
      ...look,
      ...t(`atlas.lessons.${id}`, { returnObjects: true, hints: MOST_HINTS }),
    })),
  actions: ACTIONS,
  pointing: POINTING,
  achievements: {
    list: () =>
      listAchievements(t("atlas.name"), ACHIEVEMENTS, ACHIEVEMENT_ICONS, (id, goal) => ({
        name: t(`atlas.achievements.${id}.name`),
        about: t(`atlas.achievements.${id}.about`, { goal, orangeParts: ORANGE_PARTS }),
      })),
    progressIn: ({ honours }) => honours,
  },
  loadCodex: async () => (await import("./codex")).atlasChapters,
  standing({ page, solved }) {
    return { place: nameOf(page.species), progress: solved.length / SPECIES.length };
  },
  describeProgress: (share) =>
    t("atlas.progress", { solved: Math.round(share * SPECIES.length), all: SPECIES.length }),
  describePlace(place) {
    const species = SPECIES.find((id) => id === place);
    const inks = { open: "#f3e9cd", forest: "#5fb06a", water: "#3f86d8", mountain: "#f0873a" };
    return species && { name: nameOf(species), inks };
  },
});
