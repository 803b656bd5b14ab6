import { leastBy } from "../../../../engine/maths";
import { type Tile, distance } from "../../../../protocol/grid";
import { CARTOGRAPHER } from "../../content/folk";
import { ticks } from "../../content/time";
import type { Cartographer, Shadow } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { isSeen, strikeShadow } from "../combat";
import { tileOf } from "../entities";
import { statsOf } from "./party";

export function isTrained(realm: Realm): boolean {
  return realm.stats.attackDamage > 0;
}

export function shadowNear(realm: Realm, tile: Tile, range: number): Shadow | undefined {
  return leastBy(realm.shadows, (shadow) => {
    const away = distance(realm, tile, tileOf(shadow));
    return away <= range && isSeen(realm, shadow) ? away : Infinity;
  });
}

/** The shadow that the unit was told to attack, if that is in reach, and else the nearest that is. */
export function foeOf(realm: Realm, unit: Cartographer): Shadow | undefined {
  if (!isTrained(realm)) return undefined;
  const [order] = unit.orders;
  const quarry = realm.shadows.find(
    (shadow) =>
      order?.kind === "attack" &&
      shadow.id === order.shadow &&
      distance(realm, tileOf(unit), tileOf(shadow)) <= CARTOGRAPHER.attackRange,
  );
  return quarry ?? shadowNear(realm, tileOf(unit), CARTOGRAPHER.attackRange);
}

/** A trained cartographer strikes whatever comes in reach, whatever else they are doing. */
export function strikeOut(realm: Realm, unit: Cartographer): void {
  const foe = realm.tick >= unit.nextStrikeAt ? foeOf(realm, unit) : undefined;
  if (!foe) return;
  unit.nextStrikeAt = realm.tick + ticks(CARTOGRAPHER.attackSeconds);
  strikeShadow(
    realm,
    { kind: "cartographer", id: unit.id, tile: tileOf(unit) },
    foe,
    statsOf(realm, unit).attackDamage,
  );
}
