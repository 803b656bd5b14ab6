import type { RealmView } from "#games/realm/view/types";

/** The levels at which an upgrade changes the look of those who have it. */
const STEPS = { swiftBoots: [1, 4], workerEfficiency: [1, 4], combatTraining: [2, 6] };

export function tierOf(view: RealmView, upgrade: keyof typeof STEPS): number {
  return STEPS[upgrade].filter((level) => view.upgrades[upgrade].level >= level).length;
}
