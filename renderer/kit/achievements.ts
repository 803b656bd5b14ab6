import { keysOf } from "#core/objects";
import type { Achievement, AchievementProgress } from "#kingdom/achievements";
import type { Glyph } from "#ui/icon";

/** An achievement, as the player sees it. */
export interface AchievementEntry extends Achievement {
  id: string;
  name: string;
  about: string;
  groupName: string;
  icon: Glyph;
}

/** A tale's achievements, which stand together under its name. */
export function listAchievements<Id extends string>(
  groupName: string,
  table: Record<Id, Achievement>,
  icons: Record<Id, Glyph>,
  word: (id: Id, goal: number) => Pick<AchievementEntry, "name" | "about">,
): AchievementEntry[] {
  return keysOf(table).map((id) => ({
    ...table[id],
    ...word(id, table[id].goal),
    id,
    groupName,
    icon: icons[id],
  }));
}

/** How near a kingdom has come to an achievement, from 0 to 1. */
export function shareOf<Id extends string>(
  table: Record<Id, Achievement>,
  id: NoInfer<Id>,
): (progress: AchievementProgress) => number {
  return ({ earned, best }) => (earned.includes(id) ? 1 : Math.min(1, (best[id] ?? 0) / table[id].goal));
}
