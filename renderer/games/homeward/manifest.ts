import { keysOf } from "#core/objects";
import { ACHIEVEMENTS } from "#games/homeward/content/achievements";
import type { LevelId } from "#games/homeward/content/levels";
import type { HomewardTypes } from "#games/homeward/types";
import { listAchievements, shareOf } from "#kit/achievements";
import { defineGame } from "#kit/manifest";
import { ACTIONS, POINTING } from "./actions";
import { HomewardCover } from "./cover";
import { FOE_ICONS, GARDEN_ICONS, ACHIEVEMENT_ICONS } from "./icons";
import { t } from "./text/manifest";
import english from "./text/manifest.json" with { type: "json" };

/** The levels themselves are too heavy for the title. */
const PLACES: LevelId[] = keysOf(english.homeward.levels);

const LESSONS = [
  { id: "warmth", icon: GARDEN_ICONS.sun, colour: "var(--torches)" },
  { id: "shade", icon: GARDEN_ICONS.shade, colour: "var(--knowledge)" },
  { id: "foes", icon: FOE_ICONS.lizard, colour: "var(--danger)" },
  { id: "tricks", icon: GARDEN_ICONS.tail, colour: "var(--good)" },
] as const;

function nameOf(level: LevelId): string {
  return t("homeward.place", { level: t(`homeward.levels.${level}.name`) });
}

export const homeward = defineGame<HomewardTypes>({
  label: () => ({
    name: t("homeward.name"),
    about: t("homeward.about", { gardens: PLACES.length }),
    icon: GARDEN_ICONS.gecko,
  }),
  cover: { Picture: HomewardCover, progressIn: shareOf(ACHIEVEMENTS, "allTheWayHome") },
  loadScreen: async () => (await import("./screen")).HomewardScreen,
  lessons: () =>
    LESSONS.map(({ id, ...look }) => ({ ...look, ...t(`homeward.lessons.${id}`, { returnObjects: true }) })),
  actions: ACTIONS,
  pointing: POINTING,
  achievements: {
    list: () =>
      listAchievements(t("homeward.name"), ACHIEVEMENTS, ACHIEVEMENT_ICONS, (id, goal) => ({
        name: t(`homeward.achievements.${id}.name`),
        about: t(`homeward.achievements.${id}.about`, { goal }),
      })),
    progressIn: ({ honours }) => honours,
  },
  loadCodex: async () => (await import("./codex")).homewardChapters,
  standing({ level, levels }) {
    const won = PLACES.filter((id) => levels[id].bestTicks !== null).length;
    return { place: nameOf(level), progress: won / PLACES.length };
  },
  describeProgress: (share) =>
    t("homeward.progress", { won: Math.round(share * PLACES.length), all: PLACES.length }),
  describePlace(place) {
    const level = PLACES.find((id) => id === place);
    const inks = { open: "#d3b67e", forest: "#5c8f48", water: "#58a8b8", mountain: "#6f6558" };
    return level && { name: nameOf(level), inks };
  },
});
