// A cartographer's pathfinding. It uses only what the player knows: ground with no hint counts as grass.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { type StepCost, findPath } from "#core/pathfinding";
import { CARTOGRAPHER } from "../../content/folk";
import type { Cartographer } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { isCharted, isDeep, isHeld, isOutlined, sheltersOf, walkingTime, walkingTimes } from "../land";
import { isHomeland, liftsDeepFog, thicknessOf } from "./lantern";

/** In steps over grass: roughly the burning that one step into ordinary fog takes. */
export const FOG_STEP = 2.8;
const HOMELAND_FOG_STEP = 0.4;
/** The way home keeps to charted ground whenever there is any. */
const UNCHARTED_STEP_HOME = 1000;

export function stepCostFor(realm: Realm, unit: Cartographer): StepCost {
  const times = walkingTimes(realm.stats);
  const deepToo = liftsDeepFog(realm, unit);
  return (tile) => {
    const walk = isOutlined(realm, tile) ? walkingTime(realm, tile, times) : 1;
    if (isHeld(realm, tile)) return walk;
    if (isDeep(realm, tile) && !deepToo) return Infinity;
    return walk + thicknessOf(realm, tile) * (isHomeland(realm, tile) ? HOMELAND_FOG_STEP : FOG_STEP);
  };
}

export function canEnter(realm: Realm, unit: Cartographer, tile: Tile): boolean {
  return isHeld(realm, tile) || !isDeep(realm, tile) || liftsDeepFog(realm, unit);
}

export function findWay(realm: Realm, unit: Cartographer, from: Tile, to: Tile): Tile[] | undefined {
  if (!canEnter(realm, unit, to)) return undefined;
  return findPath(realm, from, to, stepCostFor(realm, unit), Math.min(...walkingTimes(realm.stats)));
}

/** No fog bars the way to shelter. */
export function findWayBack(realm: Realm, from: Tile, shelter: Tile): Tile[] {
  const times = walkingTimes(realm.stats);
  const stepCost = (tile: Tile): number =>
    isCharted(realm, tile) ? walkingTime(realm, tile, times) : UNCHARTED_STEP_HOME;
  return findPath(realm, from, shelter, stepCost, Math.min(...times)) ?? [];
}

export function nearestShelter(realm: Realm, from: Tile): Tile | undefined {
  return leastBy(sheltersOf(realm), (tile) => {
    const away = distance(realm, from, tile);
    return away <= CARTOGRAPHER.shelterRange ? away : Infinity;
  });
}
