// A cartographer's pathfinding. It uses only what the player knows: ground with no hint counts as grass.
import { leastBy } from "../../../../engine/maths";
import { type StepCost, findBestPath, findPath } from "../../../../engine/pathfinding";
import { type Tile, disc, distance } from "../../../../protocol/grid";
import { CARTOGRAPHER } from "../../content/folk";
import type { Cartographer } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { tileOf } from "../entities";
import { isCharted, isDeep, isHeld, isOutlined, walkingTimes } from "../land";
import { isHomeland, liftsDeepFog, thicknessOf } from "./lantern";
import { statsOf } from "./party";

/** In steps over grass: roughly the burning that one step into ordinary fog takes. */
const FOG_STEP = 2.8;
const HOMELAND_FOG_STEP = 0.4;
/** The way home keeps to charted ground whenever there is any. */
const UNCHARTED_STEP_HOME = 1000;

/** What an exploring cartographer weighs against the walk, in steps over grass. */
const EXPLORING = { thinFog: 0.9, perTileFromCamp: 0.55, crowded: 1.5, crowdRadius: 7 } as const;

function stepCostFor(realm: Realm, unit: Cartographer): StepCost {
  const times = walkingTimes(realm.stats);
  const deepToo = liftsDeepFog(realm, unit);
  return (tile) => {
    const walk = isOutlined(realm, tile) ? times[realm.land.terrain[tile]!]! : 1;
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
    isCharted(realm, tile) ? times[realm.land.terrain[tile]!]! : UNCHARTED_STEP_HOME;
  return findPath(realm, from, shelter, stepCost, Math.min(...times)) ?? [];
}

export function nearestShelter(realm: Realm, from: Tile): Tile | undefined {
  const towers = realm.towers.filter((tower) => tower.state === "lit").map((tower) => tower.tile);
  return leastBy([realm.camp, ...towers], (tile) => {
    const away = distance(realm, from, tile);
    return away <= CARTOGRAPHER.shelterRange ? away : Infinity;
  });
}

/** The way to some uncharted ground: near, thick with fog, not far from camp, and not where others are. */
export function findFrontier(realm: Realm, unit: Cartographer): Tile[] | undefined {
  const deepToo = liftsDeepFog(realm, unit);
  const isOpen = (tile: Tile): boolean => !isCharted(realm, tile) && (deepToo || !isDeep(realm, tile));
  const rivals = realm.cartographers
    .filter((other) => other !== unit && other.orders[0]?.kind === "explore")
    .map((other) => other.path.at(-1) ?? tileOf(other));
  const radius = Math.max(1.5, statsOf(realm, unit).lightRadius);
  const here = tileOf(unit);

  const fromCamp = (tile: Tile): number => distance(realm, tile, realm.camp);

  function scoreOf(tile: Tile, cost: number): number {
    if (tile === here || !isOpen(tile)) return Infinity;
    const around = disc(realm, tile, radius);
    const cleared = 1 - around.filter(isOpen).length / around.length;
    let score = cost + cleared * 9 * EXPLORING.thinFog + fromCamp(tile) * EXPLORING.perTileFromCamp;
    for (const rival of rivals)
      score += EXPLORING.crowded * Math.max(0, EXPLORING.crowdRadius - distance(realm, tile, rival));
    return score;
  }

  // Each step nearer the camp saves a little, but costs at least the quickest step.
  const leastPerTile = Math.min(EXPLORING.perTileFromCamp, ...walkingTimes(realm.stats));
  const leastScore = (tile: Tile, cost: number): number => cost + fromCamp(tile) * leastPerTile;
  return findBestPath(realm, here, stepCostFor(realm, unit), scoreOf, leastScore);
}
