// The beacon's flame, which must last out the surge.
import { distance } from "#core/grid";
import { FLAME, SURGE } from "../content/fronts";
import { SHADOWS } from "../content/shadow-kinds";
import { ticks } from "../content/time";
import type { Shadow } from "../state/entities";
import type { Front } from "../state/fronts";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { tileOf } from "./entities";
import { heldShare } from "./land";

export function isAtBeacon(realm: Realm, front: Front): boolean {
  return front.target.kind === "beacon" && distance(realm, tileOf(front), realm.camp) <= SURGE.beaconReach;
}

function drainFlame(realm: Realm, drain: number): void {
  const { beacon } = realm;
  const wasLow = beacon.flame < FLAME.low;
  beacon.flame = Math.max(0, beacon.flame - drain);
  beacon.drainedAt = realm.tick;
  if (!wasLow && beacon.flame < FLAME.low) announce(realm, { type: "beaconGuttering" });
}

export function strikeFlame(realm: Realm, shadow: Shadow): void {
  const drain = Math.ceil(SHADOWS[shadow.kind].drain * realm.stats.flameDrain);
  announce(realm, { type: "flameStruck", byId: shadow.id, from: tileOf(shadow), drain });
  drainFlame(realm, drain);
}

/** What the flame loses each second because too little is held. */
export function shortfallDrain(realm: Realm): number {
  const percentShort = Math.max(0, 100 * (realm.stats.heldToLight - heldShare(realm)));
  return Math.ceil(percentShort * FLAME.drainPerPercentShort * realm.stats.flameDrain);
}

/** Once a second. */
export function feedFlame(realm: Realm): void {
  const { beacon } = realm;
  const drain = shortfallDrain(realm);
  if (drain > 0) drainFlame(realm, drain);
  else if (realm.tick >= beacon.drainedAt + ticks(FLAME.calmSeconds))
    beacon.flame = Math.min(FLAME.full, beacon.flame + FLAME.regained);
}
