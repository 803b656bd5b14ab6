import { WAYFARING, type WayfarerKind } from "../../content/errands";
import type { Wayfarer } from "../../state/errand";
import type { Realm, SavedRealm } from "../../state/realm";
import { tileOf } from "../entities";
import { refresh } from "../fog";
import { carryWater } from "../natures/thirst";
import { driveCaravan } from "./caravan";
import { gatherForgotten } from "./ford";
import { leadVillagers } from "./villagers";
import { addWayfarer } from "./wayfarers";

const MOVES: Record<WayfarerKind, (realm: Realm, wayfarer: Wayfarer) => void> = {
  caravan: driveCaravan,
  villagers: leadVillagers,
  carrier: carryWater,
  forgotten: gatherForgotten,
};

/** Puts on the map those whom the errand is about. */
export function beginErrand(realm: SavedRealm): void {
  const { kind, goals } = realm.errand;
  if (kind === "caravan") addWayfarer(realm, kind, goals[0]!, goals[1]!);
  if (kind === "villagers") for (const tile of goals) addWayfarer(realm, kind, tile, realm.camp);
}

export function moveWayfarers(realm: Realm): void {
  for (const wayfarer of realm.wayfarers) {
    if (wayfarer.doing === "arrived" || realm.tick < wayfarer.stride.end) continue;
    if (wayfarer.doing === "scattered") {
      if (realm.tick >= wayfarer.ralliesAt) wayfarer.doing = "waiting";
    } else {
      MOVES[wayfarer.kind](realm, wayfarer);
      refresh(realm, tileOf(wayfarer), WAYFARING.lampRadius);
    }
  }
}
