import { type Tile, distance } from "#core/grid";
import { sumBy } from "#core/maths";
import { FORKS, TOWER } from "../content/places";
import { SHADOWS } from "../content/shadow-kinds";
import { ticks } from "../content/time";
import type { Shadow, Tower } from "../state/entities";
import type { Realm } from "../state/realm";
import type { Span } from "../view/types";
import { announce } from "./announce";
import { isAwake, strikeShadow } from "./combat";
import { every, spanOf, takeId, tileOf } from "./entities";
import { isInFlare, isInWall } from "./flares";
import { refresh } from "./fog";
import { strikeLair } from "./lairs";
import { canBeSmothered, relight, shinesOn, towerLight, towerRadius } from "./light";
import { loseTower } from "./losses";
import { abandonIdleWoodCamps } from "./nodes";
import { earn, spend, subUnits, trickle } from "./purse";
import { Terrain } from "../content/terrain";
import { closeRoute, hasEndAt } from "./routes";
import { Surface } from "../content/surfaces";

function clearPlot(realm: Realm, tile: Tile): void {
  if (realm.land.surface[tile] === Surface.thicket) realm.land.surface[tile] = Surface.bare;
  refresh(realm, tile, 0);
}

export function beginTower(realm: Realm, tile: Tile): void {
  const id = takeId(realm);
  const level = realm.stats.towerStartLevel;
  realm.towers.push({
    id,
    tile,
    level,
    fork: null,
    hp: TOWER.hp,
    state: "building",
    begunAt: realm.tick,
    embers: null,
  });
  clearPlot(realm, tile);
  announce(realm, { type: "towerBegun", id, tile });
}

/** It keeps its level and its fork, and is built again where it is set down. */
export function moveTower(realm: Realm, tower: Tower, tile: Tile): void {
  for (const route of realm.routes) if (hasEndAt(route, tower.tile)) closeRoute(realm, route);
  abandonIdleWoodCamps(realm);
  announce(realm, { type: "towerMoved", id: tower.id, from: tower.tile, tile });
  Object.assign(tower, { tile, state: "building", begunAt: realm.tick });
  clearPlot(realm, tile);
  relight(realm);
}

export function finishedAt(tower: Tower): number {
  return tower.begunAt + ticks(TOWER.buildSeconds);
}

/** A second, while it is lit. */
export function influenceOf({ level }: Pick<Tower, "level">): number {
  return TOWER.influencePerLevel * level;
}

/** Torches a second, while it is lit. */
export function upkeepOf(realm: Realm, { fork }: Pick<Tower, "fork">): number {
  return realm.stats.towerUpkeep * (fork ? FORKS[fork].upkeep : 1);
}

export function totalUpkeep(realm: Realm): number {
  return sumBy(realm.towers, (tower) => (tower.state === "lit" ? upkeepOf(realm, tower) : 0));
}

/** The sub-units of Torches that cartographers must leave for the towers. */
export function towerReserve(realm: Realm): number {
  const anyStarved = realm.towers.some((tower) => tower.state === "starved");
  return subUnits(totalUpkeep(realm) * TOWER.reserveSeconds + (anyStarved ? TOWER.relightTorches : 0));
}

export function switchLantern(realm: Realm, tower: Tower, state: Tower["state"]): void {
  const changesLight = (tower.state === "lit") !== (state === "lit");
  tower.state = state;
  if (!changesLight) return;
  announce(realm, { type: state === "lit" ? "towerLit" : "towerDark", id: tower.id, tile: tower.tile });
  relight(realm);
}

export function smother(realm: Realm, tower: Tower): void {
  tower.state = "smothered";
  tower.embers = spanOf(realm, realm.stats.emberSeconds);
  announce(realm, { type: "towerSmothered", id: tower.id, tile: tower.tile });
  relight(realm);
}

export function rekindle(realm: Realm, tower: Tower): void {
  tower.state = "lit";
  tower.embers = null;
  announce(realm, { type: "towerRelit", id: tower.id, tile: tower.tile });
  relight(realm);
}

export function reaches(realm: Realm, tower: Tower, tile: Tile): boolean {
  if (tower.state !== "lit" || distance(realm, tower.tile, tile) > towerRadius(realm, tower)) return false;
  return shinesOn(realm, towerLight(realm, tower), tile);
}

/** A second, to a lair or to a wraith in the open. */
export function towerDamage(realm: Realm, { fork }: Pick<Tower, "fork">): number {
  return Math.round(realm.stats.towerDamage * (fork ? FORKS[fork].harm : 1));
}

/** A second. A wall shields those in it, and a snuffer drinks the light. */
export function towerHarm(realm: Realm, tower: Tower, shadow: Shadow): number {
  const { harmInWall, lightBitesAll } = realm.stats;
  const { haven } = SHADOWS[shadow.kind];
  if (haven && lightBitesAll <= 0 && realm.land.terrain[tileOf(shadow)] === Terrain[haven]) return 0;
  const shielding = isInWall(realm, tileOf(shadow)) ? harmInWall : 1;
  const bite = Math.max(SHADOWS[shadow.kind].towerHarm, lightBitesAll > 0 ? 1 : 0);
  return Math.ceil(towerDamage(realm, tower) * shielding * bite);
}

/** No tower's light gets into the lair that a wave has left. */
function scorchFoes(realm: Realm, tower: Tower): void {
  const by = { kind: "tower", id: tower.id, tile: tower.tile } as const;
  for (const shadow of realm.shadows) {
    const harm = reaches(realm, tower, tileOf(shadow)) ? towerHarm(realm, tower, shadow) : 0;
    if (harm > 0) strikeShadow(realm, by, shadow, harm);
  }
  for (const lair of realm.lairs) {
    if (!lair.plunder && isAwake(realm, lair) && reaches(realm, tower, lair.tile))
      strikeLair(realm, by, lair, towerDamage(realm, tower));
  }
}

function burn(realm: Realm, tower: Tower): void {
  if (!spend(realm, "torches", trickle(realm, upkeepOf(realm, tower))))
    return switchLantern(realm, tower, "starved");
  const influence = influenceOf(tower);
  earn(realm, "influence", trickle(realm, influence));
  if (!every(realm, 1, tower.id)) return;

  tower.hp = Math.min(TOWER.hp, tower.hp + TOWER.mendPerSecond);
  scorchFoes(realm, tower);
  if (every(realm, TOWER.showIncomeSeconds, tower.id)) {
    const amounts = { influence: influence * TOWER.showIncomeSeconds };
    announce(realm, { type: "paid", tile: tower.tile, amounts, source: "tower" });
  }
}

function tendEmbers(realm: Realm, tower: Tower, embers: Span): void {
  const { flaresRekindle, embersRekindle } = realm.stats;
  const isOut = realm.tick >= embers.end;
  const catches =
    (flaresRekindle > 0 && isInFlare(realm, tower.tile)) ||
    (embersRekindle > 0 && isOut && !isInWall(realm, tower.tile));
  if (catches) rekindle(realm, tower);
  else if (isOut) loseTower(realm, tower, "fog");
}

/** Lit towers burn Torches, earn Influence, mend, and scorch shadows and lairs. With no Torches left they go dark. */
export function tendTowers(realm: Realm): void {
  for (const tower of realm.towers) {
    if (tower.embers) {
      tendEmbers(realm, tower, tower.embers);
    } else if (canBeSmothered(tower) && isInWall(realm, tower.tile)) {
      smother(realm, tower);
    } else if (tower.state === "lit") {
      burn(realm, tower);
    } else if (tower.state === "building" && realm.tick >= finishedAt(tower)) {
      switchLantern(realm, tower, "lit");
    } else if (tower.state === "starved" && realm.purse.torches >= towerReserve(realm)) {
      spend(realm, "torches", subUnits(TOWER.relightTorches));
      switchLantern(realm, tower, "lit");
    }
  }
}
