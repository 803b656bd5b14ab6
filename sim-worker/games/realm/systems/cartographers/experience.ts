// What cartographers learn, and the lantern that holds it when they fall.
import { distance } from "#core/grid";
import { EXPERIENCE, rankAt } from "../../content/people";
import { type Cartographer, MOST_COUNT } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { byId, takeId, tileOf, without } from "../entities";
import { refreshParty } from "../figures";
import { statsOf } from "./party";

function setExperience(realm: Realm, unit: Cartographer, experience: number): void {
  const before = rankAt(unit.experience);
  unit.experience = Math.min(MOST_COUNT, experience);
  const rank = rankAt(unit.experience);
  if (rank !== before) refreshParty(realm);
  if (rank > before)
    announce(realm, { type: "rankGained", id: unit.id, person: unit.person, rank, tile: tileOf(unit) });
}

export function learn(realm: Realm, unit: Cartographer, amount: number): void {
  setExperience(realm, unit, unit.experience + Math.round(amount * statsOf(realm, unit).learning));
}

export function dropLantern(realm: Realm, unit: Cartographer): void {
  const { id: owner, person, experience } = unit;
  const keeps = realm.stats.fallenRemember > 0 && realm.stats.fallenReturn > 0;
  if (keeps || experience < EXPERIENCE.leastDropped) return;
  const [id, tile] = [takeId(realm), tileOf(unit)];
  realm.lanterns.push({ id, tile, owner, person, experience });
  setExperience(realm, unit, 0);
  announce(realm, { type: "lanternDropped", id, person, tile });
}

/** What a lantern holds goes back to its owner, or to its finder if the owner is gone for good. */
export function recoverLanterns(realm: Realm, finder: Cartographer): void {
  for (const lantern of realm.lanterns) {
    const { id, tile, owner, person, experience } = lantern;
    if (distance(realm, tile, tileOf(finder)) > EXPERIENCE.lanternReach) continue;
    const heir = byId(realm.cartographers, owner) ?? finder;
    realm.lanterns = without(realm.lanterns, lantern);
    announce(realm, { type: "lanternRecovered", id, person, tile });
    setExperience(realm, heir, heir.experience + experience);
  }
}
