// The caravan keeps to its road, and moves only under escort.
import type { Tile } from "#core/grid";
import { CARAVAN, WAYFARERS } from "../../content/errands";
import type { Wayfarer } from "../../state/errand";
import type { Realm, SavedRealm } from "../../state/realm";
import { announce } from "../announce";
import { tileOf } from "../entities";
import { grantAt } from "../purse";
import { ambush } from "./ambush";
import { hasCompany, stepAlong } from "./wayfarers";

/** The tile that lies so many stages along the road. */
function milestone({ errand: { road } }: SavedRealm, stages: number): Tile {
  return road[Math.round(((road.length - 1) * stages) / CARAVAN.stages)]!;
}

/** Where each stage ends. */
export function waystationsOf(realm: SavedRealm): Tile[] {
  return Array.from({ length: CARAVAN.stages }, (_, stage) => milestone(realm, stage + 1));
}

function reachWaystation(realm: Realm, caravan: Wayfarer): void {
  const { id, kind } = caravan;
  const tile = tileOf(caravan);
  caravan.from = tile;
  caravan.hp = WAYFARERS.caravan.hp;
  if (tile === caravan.to) caravan.doing = "arrived";
  grantAt(realm, tile, CARAVAN.stagePay, "errand");
  announce(realm, { type: tile === caravan.to ? "wayfarerArrived" : "waystationReached", id, kind, tile });
}

export function driveCaravan(realm: Realm, caravan: Wayfarer): void {
  const { road } = realm.errand;
  if (caravan.path.length === 0) caravan.path = road.slice(road.indexOf(tileOf(caravan)) + 1);
  if (!hasCompany(realm, caravan, CARAVAN.escortRange)) {
    caravan.doing = "waiting";
    return;
  }
  if (!stepAlong(realm, caravan)) return;
  const waystations = waystationsOf(realm);
  if (waystations.includes(tileOf(caravan))) reachWaystation(realm, caravan);
  else if (waystations.some((_, stage) => milestone(realm, stage + 0.5) === tileOf(caravan)))
    ambush(realm, tileOf(caravan));
}
