// Where a front can be met: which one a tile is a post against, and where to look for it.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { FRONT } from "#games/realm/content/fronts";
import type { FrontView, RealmView } from "#games/realm/view/types";
import { isCharted } from "../lookups";

/** A click this near a path is meant for it. */
const BESIDE_PATH = 1.5;
/** The map cursor stops at every so many steps of a path. */
const STEPS_BETWEEN_POSTS = 3;
/** From here, a gathering front's goal and most of its path are both in view. */
const STEPS_SHORT_OF_GOAL = 4;

function pathAhead({ path, step }: FrontView): Tile[] {
  return path.slice(step);
}

function fromPath(view: RealmView, front: FrontView, tile: Tile): number {
  return Math.min(...pathAhead(front).map((step) => distance(view, step, tile)));
}

export function isUnderWall(view: RealmView, front: FrontView, tile: Tile): boolean {
  return distance(view, front.stride.to, tile) <= FRONT.radius;
}

/** Of two paths that are as near, as at the beacon, the one with less far to go. */
export function nearestFront(view: RealmView, tile: Tile, fronts = view.fronts): FrontView | undefined {
  const soonestFirst = fronts.toSorted((a, b) => pathAhead(a).length - pathAhead(b).length);
  return leastBy(soonestFirst, (front) => fromPath(view, front, tile));
}

/** The front whose wall, path or goal the tile is on or beside. */
export function frontBeside(view: RealmView, tile: Tile): FrontView | undefined {
  const isBeside = (front: FrontView): boolean =>
    isUnderWall(view, front, tile) || fromPath(view, front, tile) <= BESIDE_PATH;
  return nearestFront(view, tile, view.fronts.filter(isBeside));
}

/** Charted tiles along its path, from the goal outward. */
export function postsAgainst(view: RealmView, front: FrontView): Tile[] {
  return pathAhead(front)
    .toReversed()
    .filter((tile, steps) => steps % STEPS_BETWEEN_POSTS === 0 && isCharted(view, tile));
}

/** The ground to be defended while it gathers, and then the wall itself. */
export function whereToLook({ doing, path, stride }: FrontView): Tile {
  return doing === "gathering" ? (path.at(-1 - STEPS_SHORT_OF_GOAL) ?? stride.to) : stride.to;
}
