// What a cartographer's light reaches, and what it costs to push it into the fog.
import { type Tile, disc, distance } from "#core/grid";
import { sumBy } from "#core/maths";
import { CARTOGRAPHER } from "../../content/folk";
import type { Cartographer } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { isCharted, isDeep, isHeld, isParched, isShrouded, isSummit } from "../land";
import { subUnits } from "../purse";
import { statsOf } from "./party";
import { THIRST, TIDE } from "../../content/natures";
import { Surface } from "../../content/surfaces";
import { Terrain } from "../../content/terrain";

export function lightRadiusAt(realm: Realm, unit: Cartographer, tile: Tile): number {
  const { lightRadius, summitLight } = statsOf(realm, unit);
  return lightRadius + (isSummit(realm, tile) ? summitLight : 0);
}

export function liftsDeepFog(realm: Realm, unit: Cartographer): boolean {
  return statsOf(realm, unit).liftsDeepFog > 0 && realm.unlocked.includes("deepFog");
}

/** The fog that would lift if the unit stood on this tile. */
export function fogInReach(realm: Realm, unit: Cartographer, at: Tile): Tile[] {
  const deepToo = liftsDeepFog(realm, unit);
  const lifts = (tile: Tile): boolean =>
    !isHeld(realm, tile) && !isShrouded(realm, tile) && (deepToo || !isDeep(realm, tile));
  return disc(realm, at, lightRadiusAt(realm, unit, at), lifts);
}

/** How many times harder ordinary fog is to lift this far from camp than at the homeland's edge. */
export function thicknessAt(realm: Realm, fromCamp: number): number {
  return 1 + realm.stats.thickening * Math.max(0, fromCamp - CARTOGRAPHER.homeland.radius);
}

/** Fog that a standing light shines on is thin, however far out, so it pays to carry towers to the frontier. */
export function thinned({ stats }: Realm, thickness: number): number {
  return Math.min(thickness * stats.litFog, stats.mostLitFog);
}

export function thicknessOf(realm: Realm, tile: Tile): number {
  const depth = isDeep(realm, tile) ? CARTOGRAPHER.deepFogCost : 1;
  const relift = isCharted(realm, tile) ? realm.stats.reliftCost : 1;
  const thickness = thicknessAt(realm, distance(realm, tile, realm.camp));
  return (realm.cover.lit[tile] ? thinned(realm, thickness) : thickness) * depth * relift;
}

export function isHomeland(realm: Realm, tile: Tile): boolean {
  return distance(realm, tile, realm.camp) <= CARTOGRAPHER.homeland.radius;
}

/** How many times longer the region's nature makes the burning, for a step on to this tile. */
function hardshipAt(realm: Realm, tile: Tile): number {
  const { terrain, surface } = realm.land;
  if (isParched(realm, tile)) return THIRST.liftTime;
  const isAfloat = realm.nature === "tide" && terrain[tile] === Terrain.water;
  return isAfloat && surface[tile] !== Surface.flat && surface[tile] !== Surface.lane ? TIDE.liftTime : 1;
}

/** Torches in sub-units, and seconds of burning before the step can be taken. */
export function costOfStep(realm: Realm, unit: Cartographer, to: Tile): { torches: number; seconds: number } {
  const thickness = sumBy(fogInReach(realm, unit, to), (tile) => thicknessOf(realm, tile));
  if (thickness === 0) return { torches: 0, seconds: 0 };
  if (isHomeland(realm, to)) return { torches: subUnits(CARTOGRAPHER.homeland.stepTorches), seconds: 0 };
  const { liftTorches, liftSeconds, cartographerSpeed, torchCap } = statsOf(realm, unit);
  return {
    torches: subUnits(Math.min(thickness * liftTorches, torchCap * CARTOGRAPHER.dearestStep)),
    seconds: ((thickness * liftSeconds) / cartographerSpeed) * hardshipAt(realm, to),
  };
}
