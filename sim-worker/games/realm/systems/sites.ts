// Ruins, lost villages, hidden sites and the emergency cache: everything that a cartographer investigates.
import { type Tile, disc, distance } from "#core/grid";
import type { Refusal } from "../commands/refusals";
import type { Amounts } from "../content/currencies";
import { HIDDEN_SITE_KINDS, INVESTIGATION, SITES, type SiteKind } from "../content/places";
import { seconds, ticks } from "../content/time";
import type { Cartographer, Site } from "../state/entities";
import type { Realm, SavedRealm } from "../state/realm";
import { announce } from "./announce";
import { liftFog } from "./charting";
import { byId, spanOf, takeId, without } from "./entities";
import { isCharted, isDeep, isHeld } from "./land";
import { relight } from "./light";
import { grantAt, mapAmounts } from "./purse";
import { offerRelics } from "./relics";
import { ambush } from "./errands/ambush";
import { tellFragment } from "./story";
import { ALL_FRAGMENTS } from "../content/story";

export function addSite(realm: SavedRealm, tile: Tile, kind: SiteKind, tier: number): void {
  const hidden = HIDDEN_SITE_KINDS.some((other) => other === kind);
  realm.sites.push({ id: takeId(realm), tile, kind, tier, hidden, visited: false, readyAt: 0, works: [] });
}

export function isKnown(realm: Realm, site: Site): boolean {
  return !site.hidden && isCharted(realm, site.tile);
}

export function uncoverSites(realm: Realm, from: Tile, sight: number): void {
  if (sight <= 0) return;
  for (const site of realm.sites) {
    if (!site.hidden || distance(realm, from, site.tile) > sight) continue;
    site.hidden = false;
    if (isKnown(realm, site)) announce(realm, { type: "siteFound", kind: site.kind, tile: site.tile });
  }
}

export function isExhausted(site: Site): boolean {
  return site.visited && site.kind !== "ruin";
}

export function rewardOf(realm: Realm, site: Site): Amounts {
  const { reward, rewardPerTier } = SITES[site.kind];
  const share = site.visited ? realm.stats.ruinRepeatShare : 1;
  return mapAmounts(reward, (base, currency) => (base + (rewardPerTier[currency] ?? 0) * site.tier) * share);
}

export function investigationSeconds(site: Site): number {
  return (
    SITES[site.kind].seconds ?? INVESTIGATION.baseSeconds + INVESTIGATION.secondsPerTier * (site.tier - 1)
  );
}

/** The site that a cartographer is investigating now. */
export function siteInHand(realm: Realm, unit: Cartographer): Site | undefined {
  const [order] = unit.orders;
  return unit.doing === "investigating" && order?.kind === "investigate"
    ? byId(realm.sites, order.site)
    : undefined;
}

export function investigatorOf(realm: Realm, site: Site): Cartographer | undefined {
  return realm.cartographers.find((unit) => siteInHand(realm, unit) === site);
}

export function whyNotInvestigate(realm: Realm, site: Site): Refusal | null {
  if (isExhausted(site)) return { reason: "siteExhausted" };
  if (investigatorOf(realm, site)) return { reason: "alreadyThere" };
  if (!site.visited || realm.tick >= site.readyAt) return null;
  return { reason: "siteResting", seconds: Math.ceil(seconds(site.readyAt - realm.tick)) };
}

/** A site under fog is out of reach, except of someone who has walked on to it in the dark. */
export function isInReach(realm: Realm, from: Tile, site: Site): boolean {
  if (from === site.tile) return true;
  return isHeld(realm, site.tile) && distance(realm, from, site.tile) <= INVESTIGATION.range;
}

/** Once in a while at most, or breaking off and beginning again would raise any number of shadows. */
function stirKeepers(realm: Realm, lighthouse: Site): void {
  lighthouse.readyAt = realm.tick + ticks(INVESTIGATION.cooldownSeconds);
  ambush(realm, lighthouse.tile);
}

export function beginInvestigation(realm: Realm, unit: Cartographer, site: Site): void {
  unit.doing = "investigating";
  unit.task = spanOf(realm, investigationSeconds(site));
  unit.facing = site.tile;
  unit.path = [];
  announce(realm, { type: "investigationBegun", kind: site.kind, tile: site.tile });
  if (site.kind === "lighthouse" && realm.tick >= site.readyAt) stirKeepers(realm, site);
}

/** All progress is lost. */
export function breakOffInvestigation(realm: Realm, unit: Cartographer): void {
  const site = siteInHand(realm, unit);
  if (!site) return;
  unit.doing = "idle";
  announce(realm, { type: "investigationInterrupted", kind: site.kind, tile: site.tile });
}

function yieldSecrets(realm: Realm): void {
  realm.tally.ruinsInvestigated++;
  const fragment = tellFragment(realm);
  // A choice that came with a fragment goes ahead of any that came without.
  if (offerRelics(realm, fragment ? realm.fragmentsOnOffer.length : undefined) && fragment)
    realm.fragmentsOnOffer = [...realm.fragmentsOnOffer, fragment].slice(-ALL_FRAGMENTS);
}

export function completeInvestigation(realm: Realm, site: Site): void {
  const { kind, tile } = site;
  const first = !site.visited;
  grantAt(realm, tile, rewardOf(realm, site), "site");
  site.visited = true;
  site.readyAt = realm.tick + ticks(INVESTIGATION.cooldownSeconds);
  announce(realm, { type: "investigated", kind, tile, first });
  if (!first) return;

  if (kind === "ruin") yieldSecrets(realm);
  if (kind === "cache") realm.sites = without(realm.sites, site);
  const charts = Math.max(SITES[kind].charts ?? 0, isDeep(realm, tile) ? INVESTIGATION.deepChartRadius : 0);
  const mayLift = (at: Tile): boolean => !isDeep(realm, at) || realm.unlocked.includes("deepFog");
  liftFog(realm, tile, disc(realm, tile, charts).filter(mayLift));
  relight(realm);
}
