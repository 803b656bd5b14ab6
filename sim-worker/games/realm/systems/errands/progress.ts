// How far an errand has got.
import type { Tile } from "#core/grid";
import type { ErrandId } from "../../content/errands";
import type { Realm } from "../../state/realm";
import { GATHERING } from "../../world/ford";
import { onTile } from "../entities";
import { isSeized } from "../land";
import { waystationsOf } from "./caravan";
import { countSeen } from "./ford";
import type { Goal } from "../../view/campaign-types";

const eachGoal =
  (isDone: (realm: Realm, tile: Tile, index: number) => boolean) =>
  (realm: Realm): Goal[] =>
    realm.errand.goals.map((tile, index) => ({ tile, done: isDone(realm, tile, index) }));

const GOALS_OF: Record<ErrandId, (realm: Realm) => Goal[]> = {
  beacon: () => [],
  lighthouses: eachGoal((realm, tile) => {
    const lighthouse = onTile(realm.sites, tile);
    return lighthouse !== undefined && lighthouse.visited && !isSeized(realm, lighthouse);
  }),
  lairs: eachGoal((realm, tile) => !realm.lairs.some((lair) => lair.tile === tile && lair.hp > 0)),
  villagers: eachGoal((realm, tile) =>
    realm.wayfarers.some(
      ({ kind, from, doing }) => kind === "villagers" && from === tile && doing === "arrived",
    ),
  ),
  caravan(realm) {
    const { road } = realm.errand;
    const reached = road.indexOf(realm.wayfarers.find(({ kind }) => kind === "caravan")!.from);
    return waystationsOf(realm).map((tile) => ({ tile, done: road.indexOf(tile) <= reached }));
  },
  ford: eachGoal((realm, _tile, index) => index < realm.errand.traced),
};

export function goalsOf(realm: Realm): Goal[] {
  return GOALS_OF[realm.errand.kind](realm);
}

export function isErrandDone(realm: Realm): boolean {
  if (realm.errand.kind === "ford") return countSeen(realm) >= GATHERING.length;
  return goalsOf(realm).every(({ done }) => done);
}
