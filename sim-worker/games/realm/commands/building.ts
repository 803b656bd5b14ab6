// Commands about towers, and improving a tower, node or road on the spot.
import { type Tile, disc, distance } from "#core/grid";
import { IMPROVEMENT, TOWER } from "../content/places";
import type { ResourceNode, Route, Tower } from "../state/entities";
import type { Realm } from "../state/realm";
import { announce } from "../systems/announce";
import { byId, onTile } from "../systems/entities";
import { isCharted, isHeld, isProtected } from "../systems/land";
import { type TowerPlan, allLights, relight, tilesHeldBy, towerLight } from "../systems/light";
import { worthOf } from "../systems/nodes";
import { priceAfter } from "../systems/purse";
import { placeAt } from "../systems/routes";
import { isKnown } from "../systems/sites";
import { beginTower, influenceOf, switchLantern, towerDamage, upkeepOf } from "../systems/towers";
import type { Offer, Preview } from "../view/types";
import {
  type Args,
  type RealmPlan,
  allow,
  firstRefusal,
  isOnMap,
  offer,
  purchase,
  refuse,
  whyLocked,
} from "./plans";
import type { Refusal } from "./refusals";
import { previewTrade } from "./trade";

type Improvable = Tower | ResourceNode | Route;

/** A hidden site does not count, or a refusal would give it away. */
export function isBuiltOn(realm: Realm, tile: Tile): boolean {
  const site = onTile(realm.sites, tile);
  if (site && isKnown(realm, site)) return true;
  return placeAt(realm, tile) !== undefined || onTile(realm.lairs, tile) !== undefined;
}

function previewLight(realm: Realm, tower: TowerPlan): Preview {
  const light = towerLight(realm, tower);
  const tiles = tilesHeldBy(realm, light);
  const gained = tiles.filter((tile) => !isProtected(realm, tile)).length;
  const [upkeep, damage] = [upkeepOf(realm, tower), towerDamage(realm, tower)];
  const thinned = disc(
    realm,
    light.tile,
    light.radius,
    (tile) => !isCharted(realm, tile) && !realm.cover.lit[tile],
  ).length;
  return { tiles, gained, thinned, radius: light.radius, upkeep, damage, influence: influenceOf(tower) };
}

export function towerOffer(realm: Realm, objection: Refusal | null = null): Offer {
  const { gold, torches } = TOWER.price;
  const price = priceAfter(realm, { gold }, realm.stats.towerPriceGrowth, realm.towers.length);
  return offer(realm, { ...price, torches }, whyLocked(realm, "towers"), objection);
}

export function planBuildTower(realm: Realm, { tile }: Args<"buildTower">): RealmPlan {
  if (!isOnMap(realm, tile)) return refuse("offMap");
  if (!isHeld(realm, tile))
    return refuse("notHeld", { price: towerOffer(realm).price, radius: realm.stats.towerRadius });
  const preview = previewLight(realm, { tile, level: realm.stats.towerStartLevel, fork: null });
  const objection = firstRefusal(isBuiltOn(realm, tile) && "occupied");
  return purchase(realm, towerOffer(realm, objection), () => beginTower(realm, tile), preview);
}

export function planDouseTower(realm: Realm, { tower: id, doused }: Args<"douseTower">): RealmPlan {
  const tower = byId(realm.towers, id);
  if (!tower) return refuse("gone");
  if (tower.state === "building") return refuse("stillBuilding");
  if (tower.state === "smothered") return refuse("smothered");
  if (doused === (tower.state === "doused")) return refuse("alreadyThere");
  if (doused) return allow(() => switchLantern(realm, tower, "doused"));
  const relighting = offer(realm, { torches: TOWER.relightTorches });
  return purchase(realm, relighting, () => switchLantern(realm, tower, "lit"));
}

function levelOffer(realm: Realm, target: Improvable, objection: Refusal | null): Offer {
  const { knowledge, growth, mostLevels } = IMPROVEMENT;
  const kind = "path" in target ? "route" : "kind" in target ? "node" : "tower";
  const isUnderFog = "tile" in target && !isHeld(realm, target.tile);
  const price = priceAfter(realm, { knowledge: knowledge[kind] }, growth, target.level);
  return offer(realm, price, objection, target.level >= mostLevels && "atMostLevel", isUnderFog && "notHeld");
}

export function improvementOffer(realm: Realm, target: Improvable): Offer {
  return levelOffer(realm, target, firstRefusal("fork" in target && !target.fork && "forkFirst"));
}

/** Forking is how a tower reaches level 2. One that is there already forks for nothing. */
export function forkOffer(realm: Realm, tower: Tower): Offer {
  const objection = firstRefusal(
    tower.fork !== null && "alreadyForked",
    tower.embers !== null && "smothered",
  );
  return tower.level > 1 ? offer(realm, {}, objection) : levelOffer(realm, tower, objection);
}

export function planForkTower(realm: Realm, { tower: id, fork }: Args<"forkTower">): RealmPlan {
  const tower = byId(realm.towers, id);
  if (!tower) return refuse("gone");
  const forked = { tile: tower.tile, level: Math.max(2, tower.level), fork };
  const deliver = (): void => {
    Object.assign(tower, forked);
    announce(realm, { type: "towerForked", id, fork, tile: tower.tile });
    relight(realm);
  };
  return purchase(realm, forkOffer(realm, tower), deliver, {
    ...previewLight(realm, forked),
    lost: groundLostTo(realm, tower, forked),
  });
}

/** The held tiles that only this tower lights, and that it would light no longer. */
function groundLostTo(realm: Realm, tower: Tower, plan: TowerPlan): number {
  const others = allLights(realm).filter(({ tile }) => tile !== tower.tile);
  const lights = [...others, towerLight(realm, plan)];
  const isLit = (tile: Tile): boolean =>
    lights.some((light) => distance(realm, light.tile, tile) <= light.radius);
  return tilesHeldBy(realm, towerLight(realm, tower)).filter((tile) => !isLit(tile)).length;
}

function previewImprovement(realm: Realm, target: Improvable): Preview {
  const level = target.level + 1;
  if ("path" in target) return previewTrade(realm, { ...target, level });
  if ("kind" in target) return { pays: worthOf(realm, { ...target, level }) };
  return previewLight(realm, { ...target, level });
}

export function planImprove(realm: Realm, { target: id }: Args<"improve">): RealmPlan {
  const knownNodes = realm.nodes.filter((node) => isCharted(realm, node.tile));
  const target = byId<Improvable>([...realm.towers, ...knownNodes, ...realm.routes], id);
  if (!target) return refuse("gone");
  const tile = "tile" in target ? target.tile : target.path[target.path.length >> 1]!;
  const improve = (): void => {
    announce(realm, { type: "improved", id, level: ++target.level, tile });
    relight(realm);
  };
  return purchase(realm, improvementOffer(realm, target), improve, previewImprovement(realm, target));
}
