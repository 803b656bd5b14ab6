import type { Tile } from "#core/grid";
import { improvementOffer } from "../commands/building";
import { extraMerchantOffer } from "../commands/trade";
import { INVESTIGATION, TOWER } from "../content/places";
import { ticks } from "../content/time";
import { isVillage } from "../content/wilds";
import type { ResourceNode, Route, Site, Tower } from "../state/entities";
import type { Realm } from "../state/realm";
import { isCharted, isOutlined } from "../systems/land";
import { siteRadius, towerRadius } from "../systems/light";
import { tripSeconds } from "../systems/merchants";
import { workersAt, worthOf } from "../systems/nodes";
import { endsOf, goldPerTrip, merchantsOn, placeAt, waresFrom, waresPerTrip } from "../systems/routes";
import { investigatorOf, isExhausted, rewardOf } from "../systems/sites";
import { finishedAt, influenceOf } from "../systems/towers";
import type { HintView, NodeView, RouteEnd, RouteView, SiteView, TowerView } from "./types";

export function viewTower(realm: Realm, tower: Tower): TowerView {
  const { id, tile, level, hp, state, embers } = tower;
  return {
    id,
    tile,
    level,
    hp,
    mostHp: TOWER.hp,
    state,
    embers,
    radius: towerRadius(realm, tower),
    building: { start: tower.begunAt, end: finishedAt(tower) },
    influencePerSecond: influenceOf(tower),
    improve: improvementOffer(realm, tower),
  };
}

export function viewNode(realm: Realm, node: ResourceNode): NodeView {
  const { id, tile, kind, level, rich, loadsLeft, regrowsAt } = node;
  return {
    id,
    tile,
    kind,
    level,
    rich,
    loadsLeft,
    regrowsAt,
    load: worthOf(realm, node),
    workers: workersAt(realm, node),
    mostWorkers: realm.stats.workersPerNode,
    improve: improvementOffer(realm, node),
  };
}

function siteState(realm: Realm, site: Site): Pick<SiteView, "state" | "task"> {
  if (isExhausted(site)) return { state: "exhausted", task: null };
  const investigator = investigatorOf(realm, site);
  if (investigator) return { state: "investigating", task: investigator.task };
  if (realm.tick >= site.readyAt) return { state: "ready", task: null };
  const start = site.readyAt - ticks(INVESTIGATION.cooldownSeconds);
  return { state: "resting", task: { start, end: site.readyAt } };
}

export function viewSite(realm: Realm, site: Site): SiteView {
  const { id, tile, kind, tier, visited } = site;
  const reward = isExhausted(site) ? {} : rewardOf(realm, site);
  const wares = isVillage(kind) ? waresFrom(realm, [kind]) : {};
  const holds = siteRadius(realm, site);
  return { id, tile, kind, tier, visited, reward, wares, holds, ...siteState(realm, site) };
}

export function viewRoute(realm: Realm, route: Route): RouteView {
  const { id, path, level, blocked } = route;
  const [from, to] = endsOf(route);
  const endAt = (tile: Tile): RouteEnd => ({ tile, kind: placeAt(realm, tile) ?? "camp" });
  return {
    id,
    from: endAt(from),
    to: endAt(to),
    path,
    tiles: path.length - 1,
    level,
    blocked,
    goldPerTrip: goldPerTrip(realm, route),
    wares: waresPerTrip(realm, route),
    tripSeconds: tripSeconds(realm, route),
    merchants: merchantsOn(realm, route).length,
    addMerchant: extraMerchantOffer(realm, route),
    improve: improvementOffer(realm, route),
  };
}

function isGlimpsed(realm: Realm, { kind, tile, hidden }: Site): boolean {
  if (kind === "ruin") return isOutlined(realm, tile) || realm.stats.ruinsHinted > 0;
  return isVillage(kind) ? isOutlined(realm, tile) : !hidden;
}

export function viewHints(realm: Realm): HintView[] {
  const hints: HintView[] = [];
  const hint = (tile: Tile, kind: HintView["kind"], glimpsed = isOutlined(realm, tile)): void => {
    if (glimpsed && !isCharted(realm, tile)) hints.push({ tile, kind });
  };
  for (const node of realm.nodes) hint(node.tile, "riches");
  for (const site of realm.sites)
    hint(site.tile, isVillage(site.kind) ? "village" : "ruin", isGlimpsed(realm, site));
  for (const lair of realm.lairs) hint(lair.tile, "lair");
  return hints;
}
