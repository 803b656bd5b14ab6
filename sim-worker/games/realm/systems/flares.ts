import { type Tile, distance } from "#core/grid";
import { TICKS_PER_SECOND } from "../content/time";
import type { Flare } from "../state/fronts";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { strikeShadow } from "./combat";
import { spanOf, takeId, tileOf, without } from "./entities";
import { relight } from "./light";
import { shadowLevel } from "./shadows";

/** With `margin`, whether anything within that many tiles of it is. */
export function isInFlare(realm: Realm, tile: Tile, margin = 0): boolean {
  return realm.flares.some((flare) => distance(realm, flare.tile, tile) <= realm.stats.flareRadius + margin);
}

/** Under the shroud, with no flare to burn it off. The camp's light keeps its ground there, but shields nothing. */
export function isInWall(realm: Realm, tile: Tile): boolean {
  return realm.cover.shroud[tile] === 1 && !isInFlare(realm, tile);
}

/** A second, to each shadow in its light. */
function flareDamage(realm: Realm): number {
  return Math.round(realm.stats.flareDamage * shadowLevel(realm));
}

export function throwFlare(realm: Realm, tile: Tile): void {
  const id = takeId(realm);
  realm.flares.push({ id, tile, span: spanOf(realm, realm.stats.flareSeconds) });
  realm.flareWait = spanOf(realm, realm.stats.flareCooldown);
  announce(realm, { type: "flareThrown", id, tile });
  relight(realm);
}

function scorch(realm: Realm, { id, tile }: Flare): void {
  for (const shadow of realm.shadows) {
    if (distance(realm, tile, tileOf(shadow)) <= realm.stats.flareRadius)
      strikeShadow(realm, { kind: "flare", id, tile }, shadow, flareDamage(realm));
  }
}

export function burnFlares(realm: Realm): void {
  for (const flare of realm.flares) {
    if ((realm.tick - flare.span.start) % TICKS_PER_SECOND === 0) scorch(realm, flare);
    if (realm.tick < flare.span.end) continue;
    realm.flares = without(realm.flares, flare);
    announce(realm, { type: "flareOut", id: flare.id, tile: flare.tile });
    relight(realm);
  }
}
