// How fast the realm goes: the player hurries it through a lull, and an announced front slows or stops it.
import { type Cleanup, combineCleanups } from "#core/cleanup";
import type { RealmEvent } from "#games/realm/events";
import { onAction } from "#input/actions";
import { haste, paused } from "#platform/pace";
import { realmSettings } from "../settings";

const HASTES = [1, 2, 4];

/** A button or a gamepad has no way to go slower, so the speeds go round. */
function goFaster(): void {
  haste.value = HASTES.find((times) => times > haste.peek()) ?? 1;
}

function goSlower(): void {
  haste.value = HASTES.findLast((times) => times < haste.peek()) ?? 1;
}

export function heedFront(event: RealmEvent): void {
  if (event.type !== "frontAnnounced") return;
  const { pauseAtWaves, pauseAtSurgeFronts } = realmSettings.current.peek();
  haste.value = 1;
  if (event.target === "beacon" ? pauseAtSurgeFronts : pauseAtWaves) paused.value = true;
}

export function listenForSpeed(): Cleanup {
  return combineCleanups(onAction("faster", goFaster), onAction("slower", goSlower), () => (haste.value = 1));
}
