// Commands about flares, and the spoils of a wave.
import { distance } from "#core/grid";
import { FLARE } from "../content/fronts";
import { seconds } from "../content/time";
import type { Shadow } from "../state/entities";
import type { Realm } from "../state/realm";
import { isSeen } from "../systems/combat";
import { tileOf } from "../systems/entities";
import { throwFlare } from "../systems/flares";
import { takeSpoil } from "../systems/fronts/spoils";
import { isCharted } from "../systems/land";
import { priceAfter } from "../systems/purse";
import { shadowLevel } from "../systems/shadows";
import type { Offer } from "../view/types";
import {
  type Args,
  type RealmPlan,
  allow,
  firstRefusal,
  isOnMap,
  offer,
  purchase,
  refuse,
  whyLocked,
} from "./plans";
import type { Refusal } from "./refusals";

export function flareOffer(realm: Realm, objection: Refusal | null = null): Offer {
  const price = priceAfter(
    realm,
    { gold: FLARE.gold * realm.stats.flarePrice },
    FLARE.growth,
    shadowLevel(realm) - 1,
  );
  const wait = Math.ceil(seconds(realm.flareWait.end - realm.tick));
  return offer(
    realm,
    price,
    whyLocked(realm, "flares"),
    objection,
    wait > 0 && { reason: "flareNotReady", seconds: wait },
  );
}

export function planThrowFlare(realm: Realm, { tile }: Args<"throwFlare">): RealmPlan {
  if (!isOnMap(realm, tile)) return refuse("offMap");
  const { flareRadius: radius, flareSeconds } = realm.stats;
  const isCaught = (shadow: Shadow): boolean =>
    isSeen(realm, shadow) && distance(realm, tile, tileOf(shadow)) <= radius;
  const preview = { radius, seconds: flareSeconds, caught: realm.shadows.filter(isCaught).length };
  const objection = firstRefusal(!isCharted(realm, tile) && "notCharted");
  return purchase(realm, flareOffer(realm, objection), () => throwFlare(realm, tile), preview);
}

export function planChooseSpoil(realm: Realm, { spoil: kind }: Args<"chooseSpoil">): RealmPlan {
  const spoil = realm.waves.spoils[0]?.find((offered) => offered.kind === kind);
  return spoil ? allow(() => takeSpoil(realm, spoil)) : refuse("spoilNotOffered");
}
