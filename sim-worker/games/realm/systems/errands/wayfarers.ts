// Wayfarers lift no fog, so they halt where their way is not held. Shadows can scatter them, but never for good.
import { type Tile, distance } from "#core/grid";
import { findPath } from "#core/pathfinding";
import { WAYFARERS, WAYFARING, type WayfarerKind } from "../../content/errands";
import { DETOUR_SECONDS } from "../../content/folk";
import { ticks } from "../../content/time";
import type { Wayfarer } from "../../state/errand";
import type { Realm, SavedRealm } from "../../state/realm";
import { announce } from "../announce";
import { every, standingAt, stepTo, takeId, tileOf } from "../entities";
import { isCharted, isDeep, isHeld, isShrouded, walkingTime, walkingTimes } from "../land";

/** Rough ground slows a wayfarer by no more than this. */
const SLOWEST_GOING = 2;

export function addWayfarer(
  realm: SavedRealm,
  kind: WayfarerKind,
  from: Tile,
  to: Tile,
  ref: number | null = null,
): Wayfarer {
  const { hp } = WAYFARERS[kind];
  const stride = standingAt(realm, from);
  const wayfarer: Wayfarer = {
    id: takeId(realm),
    kind,
    hp,
    stride,
    path: [],
    doing: "waiting",
    from,
    to,
    ralliesAt: 0,
    ref,
  };
  realm.wayfarers.push(wayfarer);
  return wayfarer;
}

export function isAbroad({ doing }: Wayfarer): boolean {
  return doing === "walking" || doing === "blocked";
}

export function hasCompany(realm: Realm, wayfarer: Wayfarer, range: number): boolean {
  return realm.cartographers.some(
    (unit) => unit.doing !== "fallen" && distance(realm, tileOf(unit), tileOf(wayfarer)) <= range,
  );
}

export function scatter(realm: Realm, wayfarer: Wayfarer): void {
  const { id, kind } = wayfarer;
  announce(realm, { type: "wayfarerScattered", id, kind, tile: tileOf(wayfarer) });
  wayfarer.doing = "scattered";
  wayfarer.hp = WAYFARERS[kind].hp;
  wayfarer.stride = standingAt(realm, wayfarer.from);
  wayfarer.path = [];
  wayfarer.ralliesAt = realm.tick + ticks(WAYFARING.rallySeconds);
}

/** Takes the next step of its path, if that is held. Returns whether it did. */
export function stepAlong(realm: Realm, wayfarer: Wayfarer): boolean {
  const { id, kind, doing } = wayfarer;
  const [next, ...path] = wayfarer.path;
  const isOpen = next !== undefined && isHeld(realm, next);
  wayfarer.doing = isOpen ? "walking" : "blocked";
  if (isOpen) {
    wayfarer.path = path;
    stepTo(
      realm,
      wayfarer,
      next,
      WAYFARERS[kind].stepSeconds * Math.min(SLOWEST_GOING, walkingTime(realm, next)),
    );
  } else if (doing !== "blocked") {
    announce(realm, { type: "wayfarerBlocked", id, kind, tile: tileOf(wayfarer) });
  }
  return isOpen;
}

/** The way that needs the least fog lifted, and none that an escort cannot lift. */
function findWay(realm: Realm, { to, stride }: Wayfarer): Tile[] {
  const stepCost = (tile: Tile): number => {
    if (isHeld(realm, tile)) return walkingTime(realm, tile);
    if (isDeep(realm, tile) || isShrouded(realm, tile)) return Infinity;
    return WAYFARING.foggedStep * (isCharted(realm, tile) ? 1 : 2);
  };
  return findPath(realm, stride.to, to, stepCost, Math.min(...walkingTimes(realm.stats))) ?? [];
}

/** One step towards its goal, by a way of its own choosing. Returns true once it is there. */
export function travel(realm: Realm, wayfarer: Wayfarer): boolean {
  if (tileOf(wayfarer) === wayfarer.to) return true;
  const isBlocked = wayfarer.doing === "blocked";
  if (isBlocked && !every(realm, DETOUR_SECONDS, wayfarer.id)) return false;
  if (wayfarer.path.at(-1) !== wayfarer.to || !isHeld(realm, wayfarer.path[0]!))
    wayfarer.path = findWay(realm, wayfarer);
  stepAlong(realm, wayfarer);
  return false;
}
