// What the kingdom on screen, and the player's other kingdoms, have to show for themselves.
import { computed } from "@preact/signals";
import { mergeHonours } from "../../../sim-worker/protocol/achievements";
import type { Card, Keepsakes } from "../../../sim-worker/protocol/card";
import { faceOf } from "../../games/registry";
import { currentRun } from "../../sim/sim-client";
import { keeper } from "../saves/open-kingdom";
import { slots } from "../saves/slots";

const onScreen = computed((): Keepsakes | null => {
  const run = currentRun.value;
  return run?.keepsakes ? { ...run.keepsakes, ...faceOf(run).keepsakesIn(run.view.value) } : null;
});

const runHonours = computed(() => onScreen.value?.honours);

/** Of all the open kingdom's games. Null at the title and in a replay. It wakes only when they change. */
export const openHonours = computed(() => {
  const before = currentRun.value?.keepsakes?.honours;
  return before && runHonours.value ? mergeHonours(before, runHonours.value) : null;
});

/** The cards of every kingdom but the open one, newest first. */
export const otherKingdoms = computed((): Card[] =>
  slots.value.flatMap(({ id, card }) =>
    card && (!openHonours.value || id !== keeper.value?.slot) ? [card] : [],
  ),
);

/** In the open kingdom, or at the title in whichever has come furthest. */
export const storyFound = computed(
  () =>
    onScreen.value?.storyFragments ?? Math.max(0, ...otherKingdoms.value.map((card) => card.storyFragments)),
);
