import { memoize } from "#core/memoize";
import { planAscend, planLightBeacon } from "../commands/ending";
import { FLAME } from "../content/fronts";
import { MILESTONES } from "../content/progress";
import type { Realm } from "../state/realm";
import { failuresLeft, tilesFor } from "../systems/beacon";
import { ascensionParts, ascensionPay } from "../systems/ending";
import { workOutFigures } from "../systems/figures";
import { shortfallDrain } from "../systems/flame";
import { isHeld } from "../systems/land";
import { litCover } from "../systems/light";
import { viewApproaches } from "./fronts";
import type { AscensionView, BeaconView } from "./types";
import { spellOf } from "../systems/natures/cycle";
import { seaAt } from "../systems/natures/surfaces";

/** The lights as they would be at the worst of the surge. They change only when the realm's own do, which replaces its cover. */
const surgeCover = memoize((_lit: Uint8Array, realm: Realm): Uint8Array => {
  const spell = spellOf(realm);
  const surging = {
    ...realm,
    tick: spell && !spell.isHard ? spell.end : realm.tick,
    land: realm.nature === "tide" ? { ...realm.land, surface: seaAt(realm, true) } : realm.land,
    beacon: { ...realm.beacon, state: "surge" as const },
  };
  return litCover({ ...surging, ...workOutFigures(surging) });
});

function heldInSurge(realm: Realm): number {
  const cover = surgeCover(realm.cover.lit, realm);
  let held = 0;
  for (let tile = 0; tile < cover.length; tile++) if (cover[tile] && isHeld(realm, tile)) held++;
  return held;
}

export function viewBeacon(realm: Realm): BeaconView {
  const { state, litAt, until, flame, broken, tries, failures } = realm.beacon;
  const isSurging = state === "surge";
  const isNear = realm.unlocked.includes("deepFog");
  const span = { start: litAt, end: until };
  return {
    state,
    surge: isSurging ? span : null,
    flame: flame / FLAME.full,
    guttering: isSurging && flame < FLAME.low,
    drain: isSurging ? shortfallDrain(realm) / FLAME.full : 0,
    broken,
    tries,
    failures,
    failuresLeft: failuresLeft(realm),
    wait: state === "unlit" && realm.tick < until ? span : null,
    approaches: isNear && state === "unlit" ? viewApproaches(realm) : [],
    refusal: planLightBeacon(realm).refusal,
    chartedNeeded: tilesFor(realm, realm.stats.chartedToLight),
    heldNeeded: tilesFor(realm, realm.stats.heldToLight),
    heldInSurge: isNear ? heldInSurge(realm) : 0,
  };
}

export function viewAscension(realm: Realm): AscensionView {
  const firstBonus = realm.ascensions === 0 ? MILESTONES.ascension.cp : 0;
  return {
    refusal: planAscend(realm).refusal,
    cp: ascensionPay(realm) + firstBonus,
    parts: ascensionParts(realm),
    multiplier: realm.stats.cpGain,
    firstBonus,
  };
}
