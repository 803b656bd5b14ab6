// Commands about the Great Map, and Wren's Ford.
import type { Realm } from "../state/realm";
import { deepestOpen, destinationsOf } from "../systems/destinations";
import { defeat } from "../systems/ending";
import { byId } from "../systems/entities";
import { writeName } from "../systems/errands/ford";
import { hasWarrant, isAtFord } from "../systems/land";
import { type Args, type RealmPlan, allow, firstRefusal, refuse } from "./plans";

export function planSetItinerary(realm: Realm, { itinerary }: Args<"setItinerary">): RealmPlan {
  const { destination, depth, heirloom, veteran } = itinerary;
  if (realm.phase === "playing") return refuse("runNotOver");
  const isWon = realm.phase === "ascended";
  const refusal = firstRefusal(
    destination >= destinationsOf(realm).length && "gone",
    depth > deepestOpen(realm) && "tooDeep",
    heirloom !== null && !hasWarrant(realm, "heirloom") && { reason: "noWarrant", warrant: "heirloom" },
    heirloom !== null && !(isWon && realm.relics.includes(heirloom)) && "gone",
    veteran !== null && !hasWarrant(realm, "veteran") && { reason: "noWarrant", warrant: "veteran" },
    veteran !== null && !(isWon && byId(realm.cartographers, veteran)) && "gone",
  );
  return refusal ? refuse(refusal) : allow(() => (realm.itinerary = { ...itinerary }));
}

/** Gives the run up, as a defeat, so that another destination or difficulty can be tried. */
export function planTurnBack(realm: Realm): RealmPlan {
  if (realm.beacon.state !== "unlit") return refuse("beaconAlreadyLit");
  return allow(() => {
    realm.turnedBack = true;
    defeat(realm);
  });
}

export function planWriteName(realm: Realm): RealmPlan {
  const { goals, traced, named } = realm.errand;
  if (!isAtFord(realm) || named) return refuse("gone");
  return traced < goals.length ? refuse("errandNotDone") : allow(() => writeName(realm));
}
