import { ACHIEVEMENTS } from "../../../sim-worker/games/delve/content/achievements";
import { t } from "../../locales/text";
import { medalsOf } from "../medals";
import type { Medal } from "../registry";
import { MEDAL_ICONS } from "./medal-icons";

export function delveMedals(): Medal[] {
  return medalsOf(t("delve.name"), ACHIEVEMENTS, MEDAL_ICONS, (id, goal) => ({
    name: t(`delve.achievements.${id}.name`),
    about: t(`delve.achievements.${id}.about`, { goal }),
  }));
}
