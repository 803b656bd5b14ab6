import { ACHIEVEMENTS } from "#games/delve/content/achievements";
import { COMBO } from "#games/delve/content/stats";
import { LAST_STORY_LAYER, ZONE_IDS } from "#games/delve/content/zones";
import type { DelveTypes } from "#games/delve/types";
import { listAchievements, shareOf } from "#kit/achievements";
import { defineGame } from "#kit/manifest";
import { formatTimes } from "#ui/numbers";
import { ACHIEVEMENT_ICONS } from "./achievement-icons";
import { ACTIONS, POINTING } from "./actions";
import { DelveCover } from "./cover";
import { DELVE_ICONS } from "./icons";
import { LargeCellsToggle } from "./settings";
import { t } from "./text/manifest";
import { ZONE_LOOKS } from "./zone-looks";

const LESSONS = [
  { id: "strike", icon: DELVE_ICONS.pick, colour: "var(--knowledge)" },
  { id: "combo", icon: DELVE_ICONS.combo, colour: "var(--torches)" },
  { id: "undercut", icon: DELVE_ICONS.fall, colour: "var(--gold)" },
  { id: "collect", icon: DELVE_ICONS.find, colour: "var(--influence)" },
] as const;

export const delve = defineGame<DelveTypes>({
  label: () => ({ name: t("delve.name"), about: t("delve.about"), icon: DELVE_ICONS.pick }),
  cover: { Picture: DelveCover, progressIn: shareOf(ACHIEVEMENTS, "bottomOfTheMap") },
  loadScreen: async () => (await import("./screen")).DelveScreen,
  lessons: () =>
    LESSONS.map(({ id, ...look }) => ({
      ...look,
      title: t(`delve.lessons.${id}.title`),
      text: t(`delve.lessons.${id}.text`, { top: formatTimes(COMBO.top) }),
    })),
  actions: ACTIONS,
  pointing: POINTING,
  settings: { access: LargeCellsToggle },
  achievements: {
    list: () =>
      listAchievements(t("delve.name"), ACHIEVEMENTS, ACHIEVEMENT_ICONS, (id, goal) => ({
        name: t(`delve.achievements.${id}.name`),
        about: t(`delve.achievements.${id}.about`, { goal }),
      })),
    progressIn: ({ honours }) => honours,
  },
  loadCodex: async () => (await import("./codex/chapters")).delveChapters,
  standing({ zone, depth, measures }) {
    return {
      place: t("delve.standing", { zone: t(`delve.zones.${zone}.name`), number: depth }),
      progress: Math.min(1, measures.layers / LAST_STORY_LAYER),
    };
  },
  describeProgress: (share) =>
    t("delve.progress", { cleared: Math.round(share * LAST_STORY_LAYER), all: LAST_STORY_LAYER }),
  describePlace(place) {
    const zone = ZONE_IDS.find((id) => id === place);
    if (!zone) return undefined;
    const { floor, stone, glow, bedrock } = ZONE_LOOKS[zone];
    return {
      name: t("delve.place", { zone: t(`delve.zones.${zone}.name`) }),
      inks: { open: floor, forest: stone, water: glow, mountain: bedrock },
    };
  },
});
