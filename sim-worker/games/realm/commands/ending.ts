import { seconds } from "../content/time";
import type { Realm } from "../state/realm";
import { announce } from "../systems/announce";
import { lightBeacon } from "../systems/beacon";
import { ascensionPay } from "../systems/ending";
import { waveOf } from "../systems/fronts/waves";
import { chartedShare, heldShare, isAtFord } from "../systems/land";
import { grant } from "../systems/purse";
import { type RealmPlan, allow, refuse } from "./plans";
import { isErrandDone } from "../systems/errands/progress";

export function planLightBeacon(realm: Realm): RealmPlan {
  const { chartedToLight: charted, heldToLight: held } = realm.stats;
  if (realm.beacon.state !== "unlit") return refuse("beaconAlreadyLit");
  if (isAtFord(realm)) return isErrandDone(realm) ? allow(() => lightBeacon(realm)) : refuse("errandNotDone");
  if (chartedShare(realm) < charted)
    return refuse({ reason: "tooLittleCharted", percent: Math.round(charted * 100) });
  if (heldShare(realm) < held) return refuse({ reason: "tooLittleHeld", percent: Math.round(held * 100) });
  if (!isErrandDone(realm)) return refuse("errandNotDone");
  const wait = Math.ceil(seconds(realm.beacon.until - realm.tick));
  if (wait > 0) return refuse({ reason: "beaconResting", seconds: wait });
  if (realm.waves.called || waveOf(realm)) return refuse("waveUnderWay");
  return allow(() => lightBeacon(realm));
}

export function planAscend(realm: Realm): RealmPlan {
  if (realm.phase !== "playing") return refuse("runOver");
  if (realm.beacon.state !== "held") return refuse({ reason: "locked", unlock: "ascension" });
  return allow(() => {
    const cp = ascensionPay(realm);
    grant(realm, { cp });
    realm.phase = "ascended";
    announce(realm, { type: "ascended", cp });
  });
}
