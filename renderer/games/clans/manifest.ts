import { keysOf } from "#core/objects";
import { ACHIEVEMENTS } from "#games/clans/content/achievements";
import { CITY } from "#games/clans/content/cities";
import { DIFFICULTY_IDS, SHAPE_IDS, SIZES, SIZE_IDS } from "#games/clans/content/setup";
import type { ClansTypes } from "#games/clans/types";
import { TIP_ACTIONS } from "#input/action-table";
import { listAchievements } from "#kit/achievements";
import { defineGame } from "#kit/manifest";
import { formatPercent } from "#ui/numbers";
import { ACTIONS, POINTING } from "./actions";
import { ClansCover } from "./cover";
import { ACHIEVEMENT_ICONS } from "./icons/achievements";
import { CLANS_ICONS } from "./icons/icons";
import { PlaySettings } from "./settings";
import { t } from "./text/manifest";
import { optionName } from "./words/setup";

const LESSONS = [
  { id: "settle", icon: CLANS_ICONS.found, colour: "var(--good)" },
  { id: "build", icon: CLANS_ICONS.production, colour: "var(--torches)" },
  { id: "fight", icon: CLANS_ICONS.war, colour: "var(--danger)" },
  { id: "win", icon: CLANS_ICONS.capital, colour: "var(--gold)" },
] as const;

/** One game of the Clans follows another, so what lasts of them is their achievements. */
const DEEDS = keysOf(ACHIEVEMENTS);

const INKS = { open: "#9dbd5c", forest: "#3f6f42", water: "#4e9fb8", mountain: "#8d8a8c" };

export const clans = defineGame<ClansTypes>({
  label: () => ({ name: t("clans.name"), about: t("clans.about"), icon: CLANS_ICONS.strength }),
  cover: {
    Picture: ClansCover,
    progressIn: ({ earned }) => DEEDS.filter((id) => earned.includes(id)).length / DEEDS.length,
    describe: (share) => t("clans.deeds", { done: Math.round(share * DEEDS.length), all: DEEDS.length }),
  },
  loadScreen: async () => (await import("./screen")).ClansScreen,
  lessons: () =>
    LESSONS.map(({ id, ...look }) => ({
      ...look,
      title: t(`clans.lessons.${id}.title`),
      text: t(`clans.lessons.${id}.text`, { spacing: CITY.spacing }),
    })),
  actions: { ...ACTIONS, ...TIP_ACTIONS },
  pointing: POINTING,
  settings: { play: PlaySettings },
  achievements: {
    list: () =>
      listAchievements(t("clans.name"), ACHIEVEMENTS, ACHIEVEMENT_ICONS, (id, goal) => ({
        name: t(`clans.achievements.${id}.name`),
        about: t(`clans.achievements.${id}.about`, { goal }),
      })),
    progressIn: ({ achievements }) => achievements,
  },
  loadCodex: async () => (await import("./codex/chapters")).clansChapters,
  describeSetup(setup) {
    const size = SIZE_IDS.find((id) => id === setup.size);
    const difficulty = DIFFICULTY_IDS.find((id) => id === setup.difficulty);
    return [size && optionName("size", size), difficulty && optionName("difficulty", difficulty)].filter(
      (name) => name !== undefined,
    );
  },
  describePlace(place) {
    const shape = SHAPE_IDS.find((id) => id === place);
    return shape && { name: t("clans.place", { shape: optionName("shape", shape) }), inks: INKS };
  },
  describeProgress: (share) => t("clans.progress", { share: formatPercent(share) }),
  standing: ({ begun, shape, size, turn, result }) => ({
    place: begun ? t("clans.standing", { shape: optionName("shape", shape), turn }) : t("clans.unbegun"),
    progress: result ? 1 : (turn - 1) / SIZES[size].turns,
  }),
});
