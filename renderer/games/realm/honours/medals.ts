import {
  ACHIEVEMENTS,
  ACHIEVEMENT_IDS,
  type AchievementId,
} from "../../../../sim-worker/games/realm/content/achievements";
import type { Achievement } from "../../../../sim-worker/protocol/achievements";
import { t } from "../../../locales/text";
import { formatNumber } from "../../../ui/numbers";
import type { Medal } from "../../registry";
import { MEDAL_ICONS } from "./medal-icons";

export function realmMedal(id: AchievementId): Medal {
  const achievement: Achievement = ACHIEVEMENTS[id];
  const figures = { goal: formatNumber(achievement.goal), limit: formatNumber(achievement.limit ?? 0) };
  return {
    ...achievement,
    id,
    name: t(`achievements.realm.${id}.name`),
    about: t(`achievements.realm.${id}.about`, figures),
    groupName: t(`achievements.groups.${ACHIEVEMENTS[id].group}`),
    icon: MEDAL_ICONS[id],
  };
}

export function realmMedals(): Medal[] {
  return ACHIEVEMENT_IDS.map(realmMedal);
}
