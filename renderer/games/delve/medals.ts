import { ACHIEVEMENTS, ACHIEVEMENT_IDS } from "../../../sim-worker/games/delve/content/achievements";
import { t } from "../../locales/text";
import type { Medal } from "../registry";
import { MEDAL_ICONS } from "./medal-icons";

export function delveMedals(): Medal[] {
  return ACHIEVEMENT_IDS.map((id) => ({
    ...ACHIEVEMENTS[id],
    id,
    name: t(`delve.achievements.${id}.name`),
    about: t(`delve.achievements.${id}.about`, { goal: ACHIEVEMENTS[id].goal }),
    groupName: t("delve.name"),
    icon: MEDAL_ICONS[id],
  }));
}
