// What rebuilt villages do: their markets and their militias. Their lamps are among the lights.
import type { Tile } from "#core/grid";
import type { Amounts } from "../content/currencies";
import { REBUILDING, type VillageKind, WARES, isVillage } from "../content/wilds";
import type { Site } from "../state/entities";
import type { Realm } from "../state/realm";
import { shadowNear } from "./cartographers/fighting";
import { strikeShadow } from "./combat";
import { every } from "./entities";
import { isSeized } from "./land";
import { earnAt, mapAmounts } from "./purse";
import { shadowLevel } from "./shadows";

export function marketPay(kind: VillageKind, stages: number): Amounts {
  return mapAmounts(WARES[kind], (amount) => amount * stages);
}

/** A second, to the nearest shadow. No wall shields it from them. */
export function militiaDamage(realm: Realm): number {
  return Math.round(realm.stats.militiaDamage * shadowLevel(realm));
}

/** In the surge, every militia stands by the beacon. */
export function militiaPost(realm: Realm, village: Site): Tile {
  return realm.beacon.state === "surge" ? realm.camp : village.tile;
}

function muster(realm: Realm, village: Site): void {
  const tile = militiaPost(realm, village);
  const foe = shadowNear(realm, tile, realm.stats.militiaRange);
  if (foe) strikeShadow(realm, { kind: "militia", id: village.id, tile }, foe, militiaDamage(realm));
}

export function tendVillages(realm: Realm): void {
  for (const village of realm.sites) {
    const { id, kind, tile, works } = village;
    if (works.length === 0 || !every(realm, 1, id) || !isVillage(kind) || isSeized(realm, village)) continue;
    if (works.includes("militia")) muster(realm, village);
    if (works.includes("market") && every(realm, REBUILDING.marketSeconds, id))
      earnAt(realm, tile, marketPay(kind, works.length), "market");
  }
}
