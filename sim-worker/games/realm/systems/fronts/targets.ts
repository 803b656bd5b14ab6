// What a wave comes for, and where it comes from.
import { type Tile, distance, distanceToEdge, tileCount, tilesWhere } from "#core/grid";
import { leastBy } from "#core/maths";
import { pick, pickWeighted } from "#core/random";
import { WAVE } from "../../content/fronts";
import { isVillage } from "../../content/wilds";
import type { Route } from "../../state/entities";
import type { Target } from "../../state/fronts";
import type { Realm } from "../../state/realm";
import { isHeld } from "../land";
import { workersAt } from "../nodes";
import { merchantsOn } from "../routes";

type Prize = Target & { worth: number };

/** Origins within this many tiles of the nearest that would do are as likely as it is. */
const ORIGIN_SPREAD = 4;

function prizes(realm: Realm): Prize[] {
  const { village, lighthouse, worker, merchant } = WAVE.appetite;
  const furthestOn = ({ path }: Route): Tile =>
    leastBy(path.slice(2, -2), (tile) => -distance(realm, tile, realm.camp)) ?? realm.camp;
  return [
    ...realm.sites
      .filter(({ kind, visited }) => visited && isVillage(kind))
      .map(({ id, tile }): Prize => ({ kind: "village", id, tile, worth: village })),
    ...realm.sites
      .filter(({ kind, visited }) => visited && kind === "lighthouse")
      .map(({ id, tile }): Prize => ({ kind: "lighthouse", id, tile, worth: lighthouse })),
    ...realm.nodes.map((node): Prize => ({
      kind: "node",
      id: node.id,
      tile: node.tile,
      worth: worker * workersAt(realm, node),
    })),
    ...realm.routes.map((route): Prize => ({
      kind: "road",
      id: route.id,
      tile: furthestOn(route),
      worth: merchant * merchantsOn(realm, route).length,
    })),
  ];
}

/** The more that a place is worth, the far likelier it is. With nothing held out there, the stores will do. */
export function chooseTarget(realm: Realm): Target {
  const exposed = prizes(realm).filter(
    ({ tile, worth }) =>
      worth > 0 && isHeld(realm, tile) && distance(realm, tile, realm.camp) > WAVE.campSanctuary,
  );
  const fresh = exposed.filter(({ tile }) => tile !== realm.waves.lastTarget);
  const prize = pickWeighted(
    realm.random.waves,
    fresh.length > 0 ? fresh : exposed,
    ({ worth }) => worth * worth,
  );
  return prize
    ? { kind: prize.kind, id: prize.id, tile: prize.tile }
    : { kind: "stores", id: null, tile: realm.camp };
}

/** Fog well away from the target, on the side that is away from the camp. The map's edge counts as fog. */
export function chooseOrigin(realm: Realm, target: Tile): Tile {
  const away = (tile: Tile): number => distance(realm, tile, target);
  const isFog = (tile: Tile): boolean => !isHeld(realm, tile) || distanceToEdge(realm, tile) === 0;
  const distant = tilesWhere(realm, (tile) => away(tile) >= WAVE.distance && isFog(tile));
  const beyond = distant.filter((tile) => distance(realm, tile, realm.camp) >= away(tile));
  const origins = beyond.length > 0 ? beyond : distant;
  const nearest = leastBy(origins, away);
  if (nearest === undefined) return target === 0 ? tileCount(realm) - 1 : 0;
  return pick(
    realm.random.waves,
    origins.filter((tile) => away(tile) <= away(nearest) + ORIGIN_SPREAD),
  )!;
}
