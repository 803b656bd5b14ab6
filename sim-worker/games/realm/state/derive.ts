import { disc, distanceToEdge, tileCount } from "../../../protocol/grid";
import { MARKER } from "../content/folk";
import { FOG } from "../content/threats";
import { Ground } from "../content/tile-code";
import { workOutFigures } from "../systems/figures";
import { litCover } from "../systems/light";
import type { Realm, SavedRealm } from "./realm";

function coverOf(saved: SavedRealm, centres: number[], radius: number): Uint8Array {
  const cover = new Uint8Array(tileCount(saved));
  for (const centre of centres) for (const tile of disc(saved, centre, radius)) cover[tile] = 1;
  return cover;
}

/** Adds to a saved realm all that can be worked out from it. It changes nothing that is saved. */
export function derive(saved: SavedRealm): Realm {
  const riches = saved.nodes.filter((node) => node.kind === "gold" || node.rich).map((node) => node.tile);
  const realm: Realm = {
    ...saved,
    ...workOutFigures(saved),
    charted: 0,
    held: 0,
    edgeDistance: distanceToEdge(saved, saved.camp),
    cover: {
      lit: new Uint8Array(0),
      lured: coverOf(saved, riches, FOG.lure.radius),
      marked: coverOf(saved, saved.markers, MARKER.radius),
    },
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
