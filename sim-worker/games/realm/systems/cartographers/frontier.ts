// Where a cartographer who has been told to explore goes next.
import { type Tile, disc, distance, xOf, yOf } from "#core/grid";
import { memoize } from "#core/memoize";
import { findBestPath } from "#core/pathfinding";
import { type Vector, dot, unit as unitVector } from "#core/vector";
import { CARTOGRAPHER } from "../../content/folk";
import { Ground } from "../../content/tile-code";
import type { Cartographer } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { tileOf } from "../entities";
import { isCharted, isDeep, isShrouded, walkingTimes } from "../land";
import { liftsDeepFog, thicknessAt, thinned } from "./lantern";
import { statsOf } from "./party";
import { FOG_STEP, stepCostFor } from "./ways";

/** What is weighed against the walk, in steps over grass. */
const EXPLORING = {
  thinFog: 0.9,
  perTileFromCamp: 0.55,
  crowded: 1.5,
  crowdRadius: 7,
  offCourse: 60,
} as const;

/** Each tile's distance from the camp, rounded down. */
const ringsOf = memoize((realm: Realm) =>
  Uint16Array.from(realm.land.ground, (_, tile) => distance(realm, tile, realm.camp)),
);

/** How thick the easiest open tile of each ring is. Infinity where none is open. */
function thinnestFogByRing(realm: Realm, deepToo: boolean): Float64Array {
  const { ground, deep } = realm.land;
  const { lit } = realm.cover;
  const deepFog = deepToo ? CARTOGRAPHER.deepFogCost : Infinity;
  const least = new Float64Array(realm.width + realm.height).fill(Infinity);
  const inDark = least.map((_, ring) => thicknessAt(realm, ring));
  const inLight = inDark.map((thickness) => thinned(realm, thickness));
  const rings = ringsOf(realm);
  for (let tile = 0; tile < rings.length; tile++) {
    if (ground[tile] !== Ground.unknown) continue;
    const ring = rings[tile]!;
    least[ring] = Math.min(least[ring]!, (lit[tile] ? inLight : inDark)[ring]! * (deep[tile] ? deepFog : 1));
  }
  return least;
}

/**
 * For each ring about the camp, the least that is left to pay from there: the walk in or out to an open
 * tile, the step into its fog, and its distance from camp. Far out, that one step costs as much as dozens
 * over held ground, and without this bound each search would flood all of those.
 */
function leastByRing(realm: Realm, deepToo: boolean): Float64Array {
  const step = Math.min(...walkingTimes(realm.stats));
  const least = thinnestFogByRing(realm, deepToo).map((thickness, ring) => {
    const fog = ring > CARTOGRAPHER.homeland.radius ? FOG_STEP * thickness : 0;
    return thickness === Infinity ? Infinity : step + fog + ring * EXPLORING.perTileFromCamp;
  });
  for (let ring = 1; ring < least.length; ring++)
    least[ring] = Math.min(least[ring]!, least[ring - 1]! + step);
  for (let ring = least.length - 2; ring >= 0; ring--)
    least[ring] = Math.min(least[ring]!, least[ring + 1]! + step);
  // The last ring is crossed by the step into the fog, which is counted already.
  return least.map((cost) => cost - step);
}

function bearingOf(realm: Realm, tile: Tile): Vector {
  return unitVector({
    x: xOf(realm, tile) - xOf(realm, realm.camp),
    y: yOf(realm, tile) - yOf(realm, realm.camp),
  });
}

/** The way to some uncharted ground: near, thick with fog, not far from camp, and not where others are. */
export function findFrontier(realm: Realm, unit: Cartographer, toward?: Tile): Tile[] | undefined {
  const deepToo = liftsDeepFog(realm, unit);
  const isOpen = (tile: Tile): boolean =>
    !isCharted(realm, tile) && !isShrouded(realm, tile) && (deepToo || !isDeep(realm, tile));
  const rivals = realm.cartographers
    .filter((other) => other !== unit && other.orders[0]?.kind === "explore")
    .map((other) => other.path.at(-1) ?? tileOf(other));
  const radius = Math.max(1.5, statsOf(realm, unit).lightRadius);
  const here = tileOf(unit);
  const rowsAway = (EXPLORING.crowdRadius + 1) * realm.width;

  function scoreOf(tile: Tile, cost: number): number {
    if (tile === here || !isOpen(tile)) return Infinity;
    const around = disc(realm, tile, radius);
    const cleared = 1 - around.filter(isOpen).length / around.length;
    let score =
      cost + cleared * 9 * EXPLORING.thinFog + distance(realm, tile, realm.camp) * EXPLORING.perTileFromCamp;
    if (toward !== undefined)
      score += EXPLORING.offCourse * (1 - dot(bearingOf(realm, toward), bearingOf(realm, tile)));
    for (const rival of rivals) {
      if (Math.abs(rival - tile) > rowsAway) continue;
      score += EXPLORING.crowded * Math.max(0, EXPLORING.crowdRadius - distance(realm, tile, rival));
    }
    return score;
  }

  const [least, rings] = [leastByRing(realm, deepToo), ringsOf(realm)];
  // A tile is scored as it is reached, so only what lies beyond it need be bounded.
  const leastBeyond = (tile: Tile, cost: number): number => cost + least[rings[tile]!]!;
  return findBestPath(realm, here, stepCostFor(realm, unit), scoreOf, leastBeyond);
}
