import { planAscend, planLightBeacon } from "../commands/ending";
import { MILESTONES } from "../content/progress";
import { regionAfter } from "../content/regions";
import { BEACON } from "../content/threats";
import type { Realm } from "../state/realm";
import { ascensionParts, ascensionPay, guttersAt, surgeEndsAt, tilesFor } from "../systems/beacon";
import { mapSize } from "../world/generate";
import type { AscensionView, BeaconView } from "./types";

export function viewBeacon(realm: Realm): BeaconView {
  const { state, litAt } = realm.beacon;
  return {
    state,
    surge: state === "surge" ? { start: litAt, end: surgeEndsAt(realm) } : null,
    guttersAt: guttersAt(realm),
    refusal: planLightBeacon(realm).refusal,
    chartedNeeded: tilesFor(realm, BEACON.chartedShare),
    heldNeeded: tilesFor(realm, BEACON.heldShare),
  };
}

export function viewAscension(realm: Realm): AscensionView {
  const firstBonus = realm.ascensions === 0 ? MILESTONES.ascension.cp : 0;
  const { cpGain, startingGold, startingTorches } = realm.stats;
  const next = realm.ascensions + 1;
  return {
    refusal: planAscend(realm).refusal,
    cp: ascensionPay(realm) + firstBonus,
    parts: ascensionParts(realm),
    multiplier: cpGain,
    firstBonus,
    next: { ...mapSize(next), region: regionAfter(next), gold: startingGold, torches: startingTorches },
  };
}
