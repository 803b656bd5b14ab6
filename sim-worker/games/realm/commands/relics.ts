import { INVESTIGATION } from "../content/places";
import { pairsAmong } from "../content/relics";
import type { Realm } from "../state/realm";
import { announce } from "../systems/announce";
import { refreshFigures } from "../systems/figures";
import { grantAt } from "../systems/purse";
import { type Args, type RealmPlan, allow, refuse } from "./plans";

function closeChoice(realm: Realm): void {
  realm.relicOffers.shift();
  realm.fragmentsOnOffer = realm.fragmentsOnOffer.slice(1);
}

/** A run from before there were slots may hold more than they allow. It keeps that many. */
function areSlotsFull(realm: Realm): boolean {
  return realm.relics.length >= realm.stats.relicSlots;
}

export function planChooseRelic(realm: Realm, { relic, giveUp }: Args<"chooseRelic">): RealmPlan {
  if (!realm.relicOffers[0]?.includes(relic)) return refuse("relicNotOffered");
  if (giveUp === undefined && areSlotsFull(realm)) return refuse("slotsFull");
  if (giveUp !== undefined && !realm.relics.includes(giveUp)) return refuse("gone");
  return allow(() => {
    const pairs = pairsAmong(realm.relics);
    closeChoice(realm);
    realm.relics = [...realm.relics.filter((held) => held !== giveUp && held !== relic), relic];
    refreshFigures(realm);
    if (giveUp) announce(realm, { type: "relicGivenUp", relic: giveUp });
    announce(realm, { type: "relicChosen", relic });
    for (const pair of pairsAmong(realm.relics))
      if (!pairs.includes(pair)) announce(realm, { type: "pairMade", pair });
  });
}

export function planDeclineRelics(realm: Realm): RealmPlan {
  if (realm.relicOffers.length === 0) return refuse("relicNotOffered");
  const pays = INVESTIGATION.declineReward;
  return allow(
    () => {
      closeChoice(realm);
      grantAt(realm, realm.camp, pays, "relic");
    },
    { pays },
  );
}
