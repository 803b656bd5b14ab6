// Each later region has a shadow of its own, which comes for the region's craft.
import { type Tile, disc, tilesWhere } from "#core/grid";
import { pick } from "#core/random";
import { NATIVE, NATURES } from "../../content/natures";
import { Terrain } from "../../content/terrain";
import { ticks } from "../../content/time";
import type { Realm } from "../../state/realm";
import { isFrontier, summonShadow } from "../shadows";
import { spellOf } from "./cycle";

/** Beside one of the craft's outworks if it can be, and else anywhere at the fog's edge. The drowned rise from water. */
function findBirthplace(realm: Realm): Tile | undefined {
  const stream = realm.random.nature;
  const { craft, native } = NATURES[realm.nature!];
  const suits = (tile: Tile): boolean =>
    isFrontier(realm, tile) && (native !== "drowned" || realm.land.terrain[tile] === Terrain.water);
  const wanted = pick(
    stream,
    realm.outworks.filter(({ kind, working }) => kind === craft && working),
  );
  const beside = wanted ? disc(realm, wanted.tile, NATIVE.bornWithin, suits) : [];
  return pick(stream, beside.length > 0 ? beside : tilesWhere(realm, suits));
}

/** Where there is a tide or a night, they wait for it. */
export function raiseNatives(realm: Realm): void {
  if (!realm.nature || realm.tick < realm.nextNativeAt || spellOf(realm)?.isHard === false) return;
  realm.nextNativeAt = realm.tick + ticks(NATIVE.everySeconds);
  const tile = findBirthplace(realm);
  if (tile !== undefined) summonShadow(realm, tile, NATURES[realm.nature].native);
}
