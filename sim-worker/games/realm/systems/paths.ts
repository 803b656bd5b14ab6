// How workers and merchants get about. They lift no fog, so they keep to held ground.
import type { Tile } from "#core/grid";
import { isMarooned } from "#core/islands";
import { sumBy } from "#core/maths";
import { findPath } from "#core/pathfinding";
import { DETOUR_SECONDS } from "../content/folk";
import { Ground } from "../content/tile-code";
import type { Merchant, Worker } from "../state/entities";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { every, stepTo, tileOf, timeTaken } from "./entities";
import { isHeld, walkingTime, walkingTimes } from "./land";
import { Surface } from "../content/surfaces";
import { Terrain } from "../content/terrain";

/** About as much as two towers hold. It changes how long a search takes, and never what it finds. */
const LARGEST_ISLAND = 400;

/** Where there is a tide, they cross water only by the flats, or by boat in a buoy's light. */
function isOpenSea({ nature, land }: Realm, tile: Tile): boolean {
  if (nature !== "tide" || land.terrain[tile] !== Terrain.water) return false;
  return land.surface[tile] === Surface.bare || land.surface[tile] === Surface.swell;
}

/** Those whom the flood catches on the flats wade on. */
function mustAwaitEbb({ land: { surface } }: Realm, walker: Worker | Merchant): boolean {
  const [next] = walker.path;
  return next !== undefined && surface[next] === Surface.shoal && surface[tileOf(walker)] !== Surface.shoal;
}

export function findHeldPath(realm: Realm, from: Tile, to: Tile): Tile[] | undefined {
  if (!isHeld(realm, from) || !isHeld(realm, to)) return undefined;
  const { ground } = realm.land;
  const isOpen = (tile: Tile): boolean => ground[tile] === Ground.held && !isOpenSea(realm, tile);
  if (isMarooned(realm, to, from, isOpen, LARGEST_ISLAND)) return undefined;
  const times = walkingTimes(realm.stats);
  const stepCost = (tile: Tile): number => (isOpen(tile) ? walkingTime(realm, tile, times) : Infinity);
  return findPath(realm, from, to, stepCost, Math.min(...times));
}

export function isAllHeld(realm: Realm, path: Tile[]): boolean {
  return path.every((tile) => isHeld(realm, tile));
}

/** From one end of the way to the other and back. Each step lasts whole ticks, which adds up over a long way. */
export function secondsThereAndBack(realm: Realm, way: Tile[], stepSeconds: number): number {
  const entered = [...way.slice(1), ...way.slice(0, -1)];
  return sumBy(entered, (tile) => timeTaken(stepSeconds * walkingTime(realm, tile)));
}

/** Takes one step towards the goal. One whose way is cut looks for another, and else waits. */
export function walkTowards(realm: Realm, walker: Worker | Merchant, goal: Tile, stepSeconds: number): void {
  const wasBlocked = walker.doing === "blocked";
  if ((wasBlocked || walker.doing === "waiting") && !every(realm, DETOUR_SECONDS, walker.id)) return;
  if (walker.path.at(-1) !== goal || !isAllHeld(realm, walker.path)) {
    walker.path = findHeldPath(realm, tileOf(walker), goal) ?? [];
  }

  if (mustAwaitEbb(realm, walker)) {
    walker.doing = "waiting";
    return;
  }
  const next = walker.path.shift();
  walker.doing = next === undefined ? "blocked" : "walking";
  if (next !== undefined) {
    stepTo(realm, walker, next, stepSeconds * walkingTime(realm, next));
  } else if (!wasBlocked) {
    const who = "node" in walker ? "worker" : "merchant";
    announce(realm, { type: "wayCut", who, id: walker.id, tile: tileOf(walker) });
  }
}
