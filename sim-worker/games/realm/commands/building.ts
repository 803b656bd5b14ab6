// Commands about towers, and improving a tower, node or road on the spot.
import type { Tile } from "#core/grid";
import { IMPROVEMENT, TOWER } from "../content/places";
import type { ResourceNode, Route, Tower } from "../state/entities";
import type { Realm } from "../state/realm";
import { announce } from "../systems/announce";
import { byId, onTile } from "../systems/entities";
import { isCharted, isHeld, isProtected } from "../systems/land";
import {
  type TowerPlan,
  allLights,
  isQuenching,
  relight,
  shinesOn,
  tilesHeldBy,
  tilesOf,
  towerLight,
} from "../systems/light";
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
import { SURFACE_SPECS } from "../content/surfaces";
import { Terrain } from "../content/terrain";
import type { Light } from "../systems/natures/shine";

type Improvable = Tower | ResourceNode | Route;

/** A hidden site does not count, or a refusal would give it away. */
export function isBuiltOn(realm: Realm, tile: Tile): boolean {
  const site = onTile(realm.sites, tile);
  if (site && isKnown(realm, site)) return true;
  const things = [...realm.lairs, ...realm.outworks, ...realm.flows];
  return placeAt(realm, tile) !== undefined || onTile(things, tile) !== undefined;
}

export function whyNotBuild(realm: Realm, tile: Tile): Refusal | null {
  const { terrain, surface } = realm.land;
  return firstRefusal(
    !isHeld(realm, tile) && "notHeld",
    isBuiltOn(realm, tile) && "occupied",
    realm.nature === "tide" && terrain[tile] === Terrain.water && "needsDryLand",
    SURFACE_SPECS[surface[tile]!]!.ruined === true && "ruinedGround",
  );
}

/** `isKept` says which ground needs no more light. */
export function previewLights(
  realm: Realm,
  lights: Light[],
  isKept = (tile: Tile): boolean => isProtected(realm, tile) || isQuenching(realm, tile),
): Preview {
  const all = (tilesIn: (light: Light) => Tile[]): Tile[] => [...new Set(lights.flatMap(tilesIn))];
  const isDark = (tile: Tile): boolean => !isCharted(realm, tile) && !realm.cover.lit[tile];
  const tiles = all((light) => tilesHeldBy(realm, light));
  const thinned = all((light) => tilesOf(realm, light, isDark)).length;
  return { tiles, gained: tiles.filter((tile) => !isKept(tile)).length, thinned, radius: lights[0]!.radius };
}

function previewLight(realm: Realm, tower: TowerPlan): Preview {
  const [upkeep, damage] = [upkeepOf(realm, tower), towerDamage(realm, tower)];
  return {
    ...previewLights(realm, [towerLight(realm, tower)]),
    upkeep,
    damage,
    influence: influenceOf(tower),
  };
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
  return purchase(realm, towerOffer(realm, whyNotBuild(realm, tile)), () => beginTower(realm, tile), preview);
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
  const isLit = (tile: Tile): boolean => lights.some((light) => shinesOn(realm, light, tile));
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
