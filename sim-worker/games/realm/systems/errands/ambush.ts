import { type Tile, disc, distance } from "#core/grid";
import { shuffled } from "#core/random";
import { AMBUSH } from "../../content/errands";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { shadowLevel, summonShadow } from "../shadows";

/** Wraiths rise in a ring about the tile. */
export function ambush(realm: Realm, tile: Tile): void {
  const ring = disc(realm, tile, AMBUSH.distance, (at) => distance(realm, at, tile) > AMBUSH.distance - 1);
  announce(realm, { type: "ambushed", tile });
  for (const at of shuffled(realm.random.errand, ring).slice(0, AMBUSH.wraiths + shadowLevel(realm)))
    summonShadow(realm, at);
}
