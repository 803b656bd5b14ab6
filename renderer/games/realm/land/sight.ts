// How far a tower's light gets among ridges, as rays, so that its shadows have straight sides and show no tiles.
import type { Tile } from "#core/grid";
import { memoize } from "#core/memoize";
import { tilesInSight } from "#games/realm/geometry/sight";
import type { Scenery } from "#games/realm/view/types";
import { centreOf, onCircle, tileUnder } from "#stage/geometry";
import { TURN } from "#stage/maths";

const RAYS = 64;
const STRIDE = 0.25;
/** A ray that nothing stops reaches past the faintest of the glow. */
const UNSTOPPED = 3;

const castOn = memoize((_scenery: Scenery) => new Map<string, Float32Array>());

function cast(scenery: Scenery, tile: Tile, radius: number): Float32Array {
  const inSight = new Set(tilesInSight(scenery, tile, radius + UNSTOPPED));
  const centre = centreOf(scenery, tile);
  return new Float32Array(RAYS).map((_, ray) => {
    for (let length = 0; length < radius + 1; length += STRIDE) {
      const under = tileUnder(scenery, onCircle((ray / RAYS) * TURN, length, centre));
      if (under !== null && !inSight.has(under)) return length;
    }
    return radius + UNSTOPPED;
  });
}

/** In tiles, clockwise from the east. */
export function raysFrom(scenery: Scenery, tile: Tile, radius: number): Float32Array {
  const [known, key] = [castOn(scenery), `${tile} ${radius}`];
  if (!known.has(key)) known.set(key, cast(scenery, tile, radius));
  return known.get(key)!;
}

export function isReached(rays: Float32Array, east: number, south: number): boolean {
  const ray = Math.round((Math.atan2(south, east) / TURN) * rays.length);
  return Math.hypot(east, south) <= rays.at(ray)!;
}
