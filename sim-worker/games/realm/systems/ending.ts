// How a run ends: what Ascending pays, and defeat.
import { SUB_UNITS } from "../content/currencies";
import { CARTOGRAPHER } from "../content/folk";
import { ASCENSION_CP } from "../content/progress";
import { WARES, isVillage } from "../content/wilds";
import type { Realm } from "../state/realm";
import type { AscensionView } from "../view/types";
import { announce } from "./announce";
import { heldShare, isSeized } from "./land";
import { priceAfter, shortfall, subUnits } from "./purse";

export function ascensionParts(realm: Realm): AscensionView["parts"] {
  return {
    charted: realm.charted * ASCENSION_CP.perChartedTile,
    ruins: realm.tally.ruinsInvestigated * ASCENSION_CP.perRuin,
    held: heldShare(realm) * ASCENSION_CP.forAllHeld,
  };
}

/** Without the first Ascension's bonus, which its milestone pays. */
export function ascensionPay(realm: Realm): number {
  const { charted, ruins, held } = ascensionParts(realm);
  // Counted in sub-units first, or 200 × 1.15 would come to 229.99999999999997 and lose a point.
  return Math.floor(subUnits((charted + ruins + held) * realm.stats.cpGain) / SUB_UNITS);
}

export function defeat(realm: Realm): void {
  realm.phase = "defeated";
  announce(realm, { type: "defeated" });
}

function hasMarketForGold(realm: Realm): boolean {
  return realm.sites.some(
    (site) =>
      site.works.includes("market") &&
      isVillage(site.kind) &&
      WARES[site.kind].gold &&
      !isSeized(realm, site),
  );
}

/** With no cartographer, nobody left to earn, and too little Gold for a hire, the run is lost. */
export function checkDefeat(realm: Realm): void {
  if (realm.cartographers.length + realm.workers.length + realm.merchants.length > 0) return;
  const hirePrice = priceAfter(realm, { gold: CARTOGRAPHER.price.gold }, 1, 0);
  if (realm.beacon.state === "held" || !shortfall(realm, hirePrice) || hasMarketForGold(realm)) return;
  defeat(realm);
}
