import type { Realm } from "../state/realm";
import { destinationsOf, standingAfter } from "../systems/destinations";
import type { Scenery } from "../view/types";
import { generateLand } from "../world/generate";

/** The lie of the land at each destination on the Great Map, with nothing that stands on it. */
export function reportSketches(realm: Realm): Scenery[] {
  if (realm.phase === "playing") return [];
  const { ascensions } = standingAfter(realm);
  return destinationsOf(realm).map((destination) => {
    const { width, height, camp, terrain } = generateLand({ ...destination, ascensions });
    return { width, height, camp, terrain, seed: destination.seed, region: destination.region };
  });
}
