// The urgent orders: standing against a front, and relighting a tower.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { FRONT, SMOTHERED } from "../../content/fronts";
import type { Cartographer, Tower } from "../../state/entities";
import type { Front } from "../../state/fronts";
import type { Realm } from "../../state/realm";
import { byId, every, spanOf, tileOf } from "../entities";
import { isInWall } from "../flares";
import { shadowsOf } from "../fronts/front";
import { isCharted } from "../land";
import { rekindle } from "../towers";
import { type Progress, statsOf } from "./party";
import { walkOn } from "./stepping";
import { canEnter, findWayBack } from "./ways";

/** One free step through charted ground, held or not. It lifts no fog. */
function runTowards(realm: Realm, unit: Cartographer, goal: Tile): void {
  if (unit.path.at(-1) !== goal) unit.path = findWayBack(realm, tileOf(unit), goal);
  unit.doing = unit.path.length > 0 ? "walking" : "idle";
  walkOn(realm, unit);
}

/** The wall is near the post, has gone by it, or has been stopped somewhere else. */
function isJoined(realm: Realm, front: Front, post: Tile): boolean {
  const away = (tile: Tile): number => distance(realm, tile, post);
  const abreast = front.path.indexOf(leastBy(front.path, away)!);
  return front.doing !== "marching" || front.step >= abreast || away(tileOf(front)) <= FRONT.meetRange;
}

/** Where to go for the nearest of the front's shadows that can be got at, if it is time to. */
function foeToMeet(realm: Realm, unit: Cartographer, front: Front, post: Tile): Tile | undefined {
  const range = isJoined(realm, front, post) ? Infinity : FRONT.meetRange;
  const foes = shadowsOf(realm, front)
    .map(tileOf)
    .filter((tile) => isCharted(realm, tile) && distance(realm, tile, post) <= range);
  return leastBy(foes, (tile) => distance(realm, tile, tileOf(unit)));
}

/** A chase may end in deep fog, where no ordinary order could take a step. */
function leaveDeepFog(realm: Realm, unit: Cartographer): Progress {
  if (canEnter(realm, unit, tileOf(unit))) return "done";
  runTowards(realm, unit, realm.camp);
  return "underWay";
}

export function standAgainst(realm: Realm, unit: Cartographer, id: number, post: Tile): Progress {
  const front = byId(realm.fronts, id);
  if (!front) return leaveDeepFog(realm, unit);
  runTowards(realm, unit, foeToMeet(realm, unit, front, post) ?? post);
  if (unit.doing !== "idle") return "underWay";
  unit.facing = tileOf(front);
  if (every(realm, 1)) unit.hp = Math.min(statsOf(realm, unit).cartographerHp, unit.hp + FRONT.restAtPost);
  return "underWay";
}

/** The tower that the unit has been told to relight, while it still needs it. */
function towerInHand(realm: Realm, { orders: [order] }: Cartographer): Tower | undefined {
  const tower = order?.kind === "relight" ? byId(realm.towers, order.tower) : undefined;
  return tower?.embers ? tower : undefined;
}

/** While the wall is still on the tower, the cartographer waits beside it. */
export function goAndRelight(realm: Realm, unit: Cartographer): Progress {
  const tower = towerInHand(realm, unit);
  if (!tower) return "done";
  if (distance(realm, tileOf(unit), tower.tile) > SMOTHERED.relightRange) {
    runTowards(realm, unit, tower.tile);
    return "underWay";
  }
  unit.path = [];
  unit.facing = tower.tile;
  unit.doing = isInWall(realm, tower.tile) ? "idle" : "relighting";
  unit.task = spanOf(realm, SMOTHERED.relightSeconds);
  return "underWay";
}

export function finishRelighting(realm: Realm, unit: Cartographer): void {
  const tower = towerInHand(realm, unit);
  if (tower && !isInWall(realm, tower.tile)) rekindle(realm, tower);
  unit.doing = "idle";
}
