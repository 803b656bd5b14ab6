import { distanceToEdge } from "#core/grid";
import { MARKER } from "../content/folk";
import { Ground } from "../content/tile-code";
import { workOutFigures } from "../systems/figures";
import { coverOf, luredCover, shroudCover } from "../systems/land";
import { litCover } from "../systems/light";
import { placeSpecimens } from "../systems/specimens";
import type { Realm, SavedRealm } from "./realm";

/** Adds to a saved realm all that can be worked out from it. It changes nothing that is saved. */
export function derive(saved: SavedRealm): Realm {
  const realm: Realm = {
    ...saved,
    ...workOutFigures(saved),
    charted: 0,
    held: 0,
    edgeDistance: distanceToEdge(saved, saved.camp),
    cover: {
      lit: new Uint8Array(0),
      lured: luredCover(saved),
      marked: coverOf(saved, saved.markers, MARKER.radius),
      shroud: shroudCover(saved),
    },
    specimens: placeSpecimens(saved),
    outbox: [],
  };
  realm.cover.lit = litCover(realm);
  saved.land.ground.forEach((ground, tile) => {
    if (ground === Ground.unknown) return;
    realm.charted++;
    if (ground === Ground.held) realm.held++;
    realm.edgeDistance = Math.min(realm.edgeDistance, distanceToEdge(saved, tile));
  });
  return realm;
}
