// Where the surge's fronts would come from. No dice are thrown, so the beacon's dialog can show it beforehand.
import { type Tile, distance, nearestTile, xOf, yOf } from "#core/grid";
import { keysOf, recordOf } from "#core/objects";
import { FRONT, type Ranks, SURGE } from "../../content/fronts";
import { HEADINGS } from "../../content/weather";
import type { Approach } from "../../state/fronts";
import type { Realm } from "../../state/realm";
import { isAwake } from "../combat";
import { bowedPath } from "./course";

/** Each side is this many headings round from the last, which spreads three of them about the compass. */
const NEXT_SIDE = 3;

function edgeOn(realm: Realm, side: number): Tile {
  const [east, south] = HEADINGS[side % HEADINGS.length]!;
  const reach =
    east !== 0 && south !== 0 ? Math.min(realm.width, realm.height) / 2 : realm.width + realm.height;
  return nearestTile(realm, xOf(realm, realm.camp) + east * reach, yOf(realm, realm.camp) + south * reach);
}

function joined(ranks: Ranks, more: Ranks): Ranks {
  return { ...ranks, ...recordOf(keysOf(more), (kind) => (ranks[kind] ?? 0) + more[kind]!) };
}

/** The standing lairs nearest the camp send the first fronts, and the edge of the map sends the rest. */
export function planApproaches(realm: Realm): Approach[] {
  const fromCamp = (tile: Tile): number => distance(realm, tile, realm.camp);
  const lairs = realm.lairs
    .filter((lair) => isAwake(realm, lair) && fromCamp(lair.tile) > SURGE.beaconReach)
    .map(({ tile }) => tile)
    .sort((a, b) => fromCamp(a) - fromCamp(b));
  return SURGE.fronts.map((ranks, index) => {
    const fromLair = index < lairs.length;
    const origin = lairs[index] ?? edgeOn(realm, realm.beacon.side + index * NEXT_SIDE);
    const bow = ((index % 2 === 0 ? 1 : -1) * FRONT.bow) / 2;
    return {
      path: bowedPath(realm, origin, realm.camp, bow),
      ranks: joined(ranks, fromLair ? SURGE.fromLair : {}),
      fromLair,
    };
  });
}
