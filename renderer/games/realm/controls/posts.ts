// Where a front can be met: which one a tile is a post against, and where to look for it.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import type { Command, Order } from "#games/realm/commands/schema";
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

/** Nobody can be posted in unknown fog, so a post there is moved to the nearest charted ground on the path. */
export function postNear(view: RealmView, front: FrontView, tile: Tile): Tile {
  if (isCharted(view, tile)) return tile;
  const charted = pathAhead(front).filter((step) => isCharted(view, step));
  return leastBy(charted, (step) => distance(view, step, tile)) ?? front.target.tile;
}

/** Where most towers light the path. Of equals, the first that the wall comes to, which leaves the most time. */
export function bestPost(view: RealmView, front: FrontView): Tile {
  const lightsOn = (tile: Tile): number =>
    view.towers.filter((tower) => tower.state === "lit" && distance(view, tower.tile, tile) <= tower.radius)
      .length;
  const charted = pathAhead(front).filter((tile) => isCharted(view, tile));
  return leastBy(charted, (tile) => -lightsOn(tile)) ?? front.target.tile;
}

/** The orders that post everyone who is on their feet. */
export function musterAt(view: RealmView, front: FrontView, tile: Tile): Command[] {
  const order: Order = { kind: "stand", front: front.id, tile };
  return view.cartographers.flatMap(({ id, doing }): Command[] =>
    doing === "fallen" ? [] : [{ type: "order", unit: id, order }],
  );
}
