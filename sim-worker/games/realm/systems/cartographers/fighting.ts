import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { CARTOGRAPHER } from "../../content/folk";
import { EXPERIENCE } from "../../content/people";
import { ticks } from "../../content/time";
import type { Cartographer, Lair, Shadow } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { isAwake, isSeen, strikeShadow } from "../combat";
import { byId, tileOf } from "../entities";
import { strikeLair } from "../lairs";
import { learn } from "./experience";
import { statsOf } from "./party";

export function isTrained(realm: Realm): boolean {
  return realm.stats.attackDamage > 0;
}

export interface Quarry {
  tile: Tile;
  body: Shadow | Lair;
}

/** The shadow or lair that an attack order names, while the player can still see that it is there. */
export function quarryOf(realm: Realm, id: number): Quarry | undefined {
  const shadow = byId(realm.shadows, id);
  if (shadow) return isSeen(realm, shadow) ? { tile: tileOf(shadow), body: shadow } : undefined;
  const lair = byId(realm.lairs, id);
  return lair && isAwake(realm, lair) ? { tile: lair.tile, body: lair } : undefined;
}

export function shadowNear(realm: Realm, tile: Tile, range: number): Shadow | undefined {
  // Everyone asks on every tick, and nearly always every shadow is many rows away.
  const rowsAway = (range + 1) * realm.width;
  if (realm.shadows.every((shadow) => Math.abs(tileOf(shadow) - tile) > rowsAway)) return undefined;
  return leastBy(realm.shadows, (shadow) => {
    const away = distance(realm, tile, tileOf(shadow));
    return away <= range && isSeen(realm, shadow) ? away : Infinity;
  });
}

/** The shadow that the unit was told to attack, if that is in reach, and else the nearest that is. */
export function foeOf(realm: Realm, unit: Cartographer): Shadow | undefined {
  if (!isTrained(realm)) return undefined;
  const [order] = unit.orders;
  const quarry = order?.kind === "attack" ? byId(realm.shadows, order.shadow) : undefined;
  const isInReach = quarry && distance(realm, tileOf(unit), tileOf(quarry)) <= CARTOGRAPHER.attackRange;
  return isInReach ? quarry : shadowNear(realm, tileOf(unit), CARTOGRAPHER.attackRange);
}

/** A lair is struck only on an order, or nobody could explore past one. */
export function lairBesieged(realm: Realm, unit: Cartographer): Lair | undefined {
  const [order] = unit.orders;
  const lair = order?.kind === "attack" ? byId(realm.lairs, order.shadow) : undefined;
  const isInReach = lair && distance(realm, tileOf(unit), lair.tile) <= CARTOGRAPHER.attackRange;
  return isInReach && isAwake(realm, lair) ? lair : undefined;
}

/** A trained cartographer strikes whatever shadow comes in reach, whatever else they are doing. */
export function strikeOut(realm: Realm, unit: Cartographer): void {
  if (realm.tick < unit.nextStrikeAt) return;
  const shadow = foeOf(realm, unit);
  const lair = lairBesieged(realm, unit);
  if (!shadow && !lair) return;
  unit.nextStrikeAt = realm.tick + ticks(CARTOGRAPHER.attackSeconds);
  const by = { kind: "cartographer", id: unit.id, tile: tileOf(unit) } as const;
  const { attackDamage, sweep } = statsOf(realm, unit);
  const damage = Math.round(attackDamage);
  if (!shadow) return lair && strikeLair(realm, by, lair, damage);
  const isInSweep = (other: Shadow): boolean =>
    distance(realm, by.tile, tileOf(other)) <= CARTOGRAPHER.attackRange;
  for (const foe of sweep > 0
    ? realm.shadows.filter((other) => other === shadow || isInSweep(other))
    : [shadow]) {
    strikeShadow(realm, by, foe, foe === shadow ? damage : Math.ceil(damage * sweep));
    if (foe.hp === 0) learn(realm, unit, EXPERIENCE.perShadow);
  }
}
