// Specimens lead to the Atlas and change no rule, so they follow from the seed and are not saved.
import { distance, tilesWhere } from "#core/grid";
import { openStream, pick, shuffled } from "#core/random";
import { SPECIES } from "#games/atlas/gifts";
import { SPECIMENS, type Specimen } from "../content/companions";
import type { SavedRealm } from "../state/realm";
import { isAtFord } from "./land";

/** Each specimen lies a little further from the camp than the last. */
export function placeSpecimens(realm: SavedRealm): Specimen[] {
  if (isAtFord(realm)) return [];
  const random = openStream(realm.seed, "specimens");
  return shuffled(random, SPECIES)
    .slice(0, SPECIMENS.onEachMap)
    .flatMap((species, index) => {
      const ring = SPECIMENS.nearest + index * SPECIMENS.spacing;
      const tiles = tilesWhere(realm, (at) => Math.floor(distance(realm, realm.camp, at)) === ring);
      const tile = pick(random, tiles);
      return tile === undefined ? [] : { species, tile };
    });
}
