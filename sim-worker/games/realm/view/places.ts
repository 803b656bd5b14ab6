import type { Tile } from "#core/grid";
import { forkOffer, improvementOffer } from "../commands/building";
import { extraMerchantOffer } from "../commands/trade";
import { rebuildingOffer } from "../commands/villages";
import { INVESTIGATION, TOWER } from "../content/places";
import { ticks } from "../content/time";
import { type VillageKind, isVillage } from "../content/wilds";
import type { ResourceNode, Route, Site, Tower } from "../state/entities";
import type { Realm } from "../state/realm";
import type { Commission } from "../state/survey";
import { commissionPay } from "../systems/commissions";
import { isCharted, isOutlined, isSeized } from "../systems/land";
import { siteRadius, towerRadius } from "../systems/light";
import { tripSeconds } from "../systems/merchants";
import { workersAt, worthOf } from "../systems/nodes";
import { endsOf, goldPerTrip, merchantsOn, placeAt, waresFrom, waresPerTrip } from "../systems/routes";
import { investigatorOf, isExhausted, rewardOf } from "../systems/sites";
import { finishedAt, influenceOf, towerDamage, upkeepOf } from "../systems/towers";
import { marketPay, militiaPost } from "../systems/villages";
import type { HintView, NodeView, RouteEnd, RouteView, SiteView, TowerView, VillageView } from "./types";

export function viewTower(realm: Realm, tower: Tower): TowerView {
  const { id, tile, level, fork, hp, state, embers } = tower;
  return {
    id,
    tile,
    level,
    fork,
    hp,
    mostHp: TOWER.hp,
    state,
    embers,
    radius: towerRadius(realm, tower),
    building: { start: tower.begunAt, end: finishedAt(tower) },
    influencePerSecond: influenceOf(tower),
    upkeep: upkeepOf(realm, tower),
    damage: towerDamage(realm, tower),
    improve: improvementOffer(realm, tower),
    forking: fork ? null : forkOffer(realm, tower),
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
  if (!site.visited || realm.tick >= site.readyAt) return { state: "ready", task: null };
  const start = site.readyAt - ticks(INVESTIGATION.cooldownSeconds);
  return { state: "resting", task: { start, end: site.readyAt } };
}

function viewVillage(realm: Realm, site: Site, kind: VillageKind): VillageView {
  const seized = isSeized(realm, site);
  return {
    rebuild: rebuildingOffer(realm, site),
    seized,
    market: site.works.includes("market") ? marketPay(kind, site.works.length) : null,
    militiaAt: site.works.includes("militia") && !seized ? militiaPost(realm, site) : null,
  };
}

export function viewSite(realm: Realm, site: Site): SiteView {
  const { id, tile, kind, tier, visited, works } = site;
  const reward = isExhausted(site) ? {} : rewardOf(realm, site);
  const wares = isVillage(kind) ? waresFrom(realm, [kind]) : {};
  const holds = siteRadius(realm, site);
  const village = isVillage(kind) ? viewVillage(realm, site, kind) : null;
  return { id, tile, kind, tier, visited, works, reward, wares, holds, village, ...siteState(realm, site) };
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
  return isVillage(kind) ? isOutlined(realm, tile) : !hidden && kind !== "lighthouse";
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
  for (const { tile, kind } of realm.mirages) hint(tile, kind);
  // In the order of the map, or a mirage would be known by its place in the list.
  return realm.nature === "thirst" ? hints.sort((a, b) => a.tile - b.tile) : hints;
}

export function viewCommission(realm: Realm, commission: Commission): Commission {
  const marks = commission.marks.map((mark) => ({ ...mark, pays: commissionPay(realm, mark.pays) }));
  return { ...commission, marks, reward: commissionPay(realm, commission.reward) };
}
