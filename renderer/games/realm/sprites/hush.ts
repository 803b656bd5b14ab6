import { type Tile, distance } from "#core/grid";
import { FRONT } from "#games/realm/content/fronts";
import type { RealmView } from "#games/realm/view/types";

/** Routine numbers and signs would bury a fight, so they are left out near a wall, and everywhere in the surge. */
export function isHushed(view: RealmView, tile: Tile): boolean {
  if (view.beacon.state === "surge") return true;
  return view.fronts.some(({ stride }) => distance(view, stride.to, tile) <= FRONT.meetRange);
}
