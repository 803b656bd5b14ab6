import type { Realm } from "../state/realm";
import { byId } from "../systems/entities";
import { type Args, type RealmPlan, allow, refuse } from "./plans";

export function planRenamePlace(realm: Realm, { place: id, name }: Args<"renamePlace">): RealmPlan {
  const place = byId(realm.places, id);
  if (!place) return refuse("gone");

  const renamed = { ...place, name: name.trim() || null };
  return allow(() => (realm.places = realm.places.map((each) => (each === place ? renamed : each))));
}
