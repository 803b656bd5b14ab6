// The game's eye on a player who is stuck or running dry.
import { disc, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { TORCH_WARNING } from "../content/currencies";
import { HELP } from "../content/progress";
import { ticks } from "../content/time";
import type { Realm } from "../state/realm";
import type { RealmView } from "../view/types";
import { announce } from "./announce";
import { findFrontier } from "./cartographers/frontier";
import { every, onTile } from "./entities";
import { isCharted } from "./land";
import { balance } from "./purse";
import { placeAt } from "./routes";
import { addSite } from "./sites";

const SUGGEST_SECONDS = 5;

export function torchLevel(realm: Realm): RealmView["torchLevel"] {
  const torches = balance(realm, "torches");
  const { torchCap } = realm.stats;
  if (torches < torchCap * TORCH_WARNING.critical) return "critical";
  if (torches < torchCap * TORCH_WARNING.low) return "low";
  // Towers sip from a full store every tick, so within one Torch counts as full.
  return torches > torchCap - 1 ? "full" : "fine";
}

function suggestExploring(realm: Realm): void {
  const { watch } = realm;
  if (realm.tick < watch.lastChartedAt + ticks(HELP.stuckSeconds) || realm.fronts.length > 0) {
    watch.exploreHere = null;
  } else if (watch.exploreHere === null && every(realm, SUGGEST_SECONDS)) {
    for (const unit of realm.cartographers) {
      watch.exploreHere ??= findFrontier(realm, unit)?.find((tile) => !isCharted(realm, tile)) ?? null;
    }
  }
}

function offerCache(realm: Realm): void {
  const { watch } = realm;
  const isShort = balance(realm, "torches") < HELP.cache.belowTorches;
  watch.shortOfTorchesSince = isShort ? (watch.shortOfTorchesSince ?? realm.tick) : null;
  const dueAt = (watch.shortOfTorchesSince ?? Infinity) + ticks(HELP.cache.afterSeconds);
  if (watch.cacheGiven || realm.tick < dueAt) return;

  const vacant = disc(realm, realm.camp, realm.stats.campRadius).filter(
    (tile) => !placeAt(realm, tile) && !onTile(realm.sites, tile),
  );
  const tile = leastBy(vacant, (at) => Math.abs(distance(realm, at, realm.camp) - HELP.cache.fromCamp));
  if (tile === undefined) return;
  watch.cacheGiven = true;
  addSite(realm, tile, "cache", 1);
  announce(realm, { type: "siteFound", kind: "cache", tile });
}

/** The warning is given once, and not again until the store has properly recovered. */
function warnOfTorches(realm: Realm): void {
  const share = balance(realm, "torches") / realm.stats.torchCap;
  if (share >= TORCH_WARNING.recovered) realm.watch.warnedOfTorches = false;
  if (share >= TORCH_WARNING.low || realm.watch.warnedOfTorches) return;
  realm.watch.warnedOfTorches = true;
  announce(realm, { type: "torchesLow" });
}

export function watchOverPlayer(realm: Realm): void {
  suggestExploring(realm);
  offerCache(realm);
  warnOfTorches(realm);
}
