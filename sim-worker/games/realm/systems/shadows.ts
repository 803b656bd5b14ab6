import { type Tile, distance, tileCount, tilesWhere } from "#core/grid";
import { chance, pick, pickWeighted } from "#core/random";
import { SHADOWS, type ShadowKind } from "../content/shadow-kinds";
import { FOG, SHADOW } from "../content/threats";
import { ticks } from "../content/time";
import { LAIR } from "../content/wilds";
import type { Shadow } from "../state/entities";
import type { Front } from "../state/fronts";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { isAwake } from "./combat";
import { every, standingAt, takeId, tileOf, without } from "./entities";
import { headway, isHeld } from "./land";

const PRESSURE_PER_TICK = 100;
const FULL_PRESSURE = ticks(SHADOW.everySeconds) * PRESSURE_PER_TICK;
/** Finding the frontier scans the map, so it is not tried on every tick while there is none. */
const RETRY_SECONDS = 0.25;

export function shadowLevel(realm: Realm): number {
  return 1 + SHADOW.levelShares.filter((share) => headway(realm) >= share).length;
}

export function newShadowHp(realm: Realm): number {
  return SHADOW.hpPerLevel * shadowLevel(realm) + realm.stats.shadowHpBonus;
}

export function summonShadow(realm: Realm, tile: Tile, kind: ShadowKind = "wraith", front?: Front): Shadow {
  const hp = Math.ceil((front?.hp ?? newShadowHp(realm)) * SHADOWS[kind].hp);
  const shadow: Shadow = {
    id: takeId(realm),
    kind,
    front: front?.id ?? null,
    loot: 0,
    hp,
    mostHp: hp,
    level: shadowLevel(realm),
    stride: standingAt(realm, tile),
    doing: "emerging",
    origin: tile,
    emergedAt: realm.tick,
    lastSawPreyAt: realm.tick,
    nextActAt: realm.tick + ticks(SHADOW.emergeSeconds),
    facing: null,
  };
  realm.shadows.push(shadow);
  announce(realm, { type: "shadowEmerged", id: shadow.id, kind, tile });
  return shadow;
}

/** It goes back into the fog, and pays nothing. */
export function fadeShadow(realm: Realm, shadow: Shadow): void {
  const { id, kind, loot: gold } = shadow;
  const tile = tileOf(shadow);
  realm.shadows = without(realm.shadows, shadow);
  announce(realm, { type: "shadowFaded", id, kind, tile });
  if (gold > 0) announce(realm, { type: "thiefEscaped", id, tile, gold });
}

export function isFrontier(realm: Realm, tile: Tile): boolean {
  if (isHeld(realm, tile)) return false;
  // One read off the end of a grid would slow every later call of `isHeld`, from anywhere.
  const x = tile % realm.width;
  const bordersHeldGround =
    (tile >= realm.width && isHeld(realm, tile - realm.width)) ||
    (tile + realm.width < tileCount(realm) && isHeld(realm, tile + realm.width)) ||
    (x > 0 && isHeld(realm, tile - 1)) ||
    (x < realm.width - 1 && isHeld(realm, tile + 1));
  return bordersHeldGround && distance(realm, tile, realm.camp) > SHADOW.campSanctuary;
}

function findBirthplace(realm: Realm): Tile | undefined {
  const stream = realm.random.shadows;
  const lairs = realm.lairs.filter((lair) => isAwake(realm, lair));
  if (lairs.length > 0 && chance(stream, LAIR.shadowShare)) return pick(stream, lairs)!.tile;
  const frontier = tilesWhere(realm, (tile) => isFrontier(realm, tile));
  return pickWeighted(stream, frontier, (tile) => (realm.cover.lured[tile] ? FOG.lure.shadowOdds : 1));
}

/** Shadows come out of lairs and the fog at the frontier, more of them the more there is to take, and most near riches. */
export function raiseShadows(realm: Realm): void {
  const { shadowRate, heldTilesPerShadow } = realm.stats;
  const rise = Math.round(shadowRate * PRESSURE_PER_TICK);
  realm.shadowPressure = Math.min(FULL_PRESSURE, realm.shadowPressure + rise);
  if (realm.tick < ticks(SHADOW.firstAtSeconds) || realm.shadowPressure < FULL_PRESSURE) return;
  const room = Math.max(1, Math.floor(realm.held / heldTilesPerShadow));
  if (realm.shadows.filter(({ front }) => front === null).length >= room || !every(realm, RETRY_SECONDS))
    return;

  const tile = findBirthplace(realm);
  if (tile === undefined) return;
  realm.shadowPressure = 0;
  summonShadow(realm, tile);
}
