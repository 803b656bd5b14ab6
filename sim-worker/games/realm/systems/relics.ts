import { shuffled } from "#core/random";
import { INVESTIGATION } from "../content/places";
import { RELIC_IDS, type RelicId } from "../content/relics";
import type { Realm } from "../state/realm";

export function relicsLeft(realm: Realm): RelicId[] {
  const taken = [...realm.relics, ...realm.relicOffers.flat()];
  return RELIC_IDS.filter((relic) => !taken.includes(relic));
}

/** `place` is its place among the choices that are waiting. Returns whether any were left to offer. */
export function offerRelics(realm: Realm, place = realm.relicOffers.length): boolean {
  const offer = shuffled(realm.random.relics, relicsLeft(realm)).slice(0, INVESTIGATION.relicChoices);
  if (offer.length > 0) realm.relicOffers.splice(place, 0, offer);
  return offer.length > 0;
}
