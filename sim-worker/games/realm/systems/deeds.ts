import type { Deed } from "../content/achievements";
import type { WeatherKind } from "../content/weather";
import type { RealmEvent } from "../events";
import { MOST_COUNT } from "../state/entities";
import type { Realm } from "../state/realm";

export function countDeed(realm: Realm, deed: Deed, amount = 1): void {
  realm.deeds[deed] = Math.min(MOST_COUNT, (realm.deeds[deed] ?? 0) + amount);
}

function isUnder({ sky: { weather } }: Realm, kind: WeatherKind): boolean {
  return weather?.kind === kind && weather.state === "here";
}

function isPartyRebuilt({ stats, tally, cartographers }: Realm): boolean {
  return stats.fallenReturn <= 0 && tally.losses.cartographer > 0 && cartographers.length === 1;
}

/** Counts what achievements need to know and the state would forget. */
export function noteDeeds(realm: Realm, event: RealmEvent): void {
  switch (event.type) {
    case "hinted":
      return countDeed(realm, "hintsBought");
    case "lifted":
      if (isUnder(realm, "fogTide")) countDeed(realm, "chartedInFogTide", event.newlyCharted);
      return countDeed(realm, "tilesRetaken", event.tiles.length - event.newlyCharted);
    case "paid":
      if (event.source === "trade") countDeed(realm, "tradeGold", Math.round(event.amounts.gold ?? 0));
      return;
    case "shadowBanished":
      if (event.kind === "giant") countDeed(realm, "giantsBanished");
      if (event.by === "cartographer") countDeed(realm, "banishedByHand");
      if (event.by === "worker" || event.by === "merchant") countDeed(realm, "banishedByThorns");
      if (realm.beacon.state === "surge") countDeed(realm, "banishedInSurge");
      if (isUnder(realm, "darkMoon")) countDeed(realm, "banishedInDarkMoon");
      return;
    case "weatherBegan":
      realm.deeds.chartedInFogTide = realm.deeds.banishedInDarkMoon = 0;
      return;
    case "weatherEnded":
      // Every kind comes once before any comes again, so a count of them is a count of kinds.
      return countDeed(realm, "weathersSeenOut");
    case "animalSheltered":
      return countDeed(realm, "animalsSheltered");
    case "burnt":
      if (event.who === "cartographer") countDeed(realm, "cartographersSinged");
      return;
    case "arrived":
      if (event.who === "cartographer" && isPartyRebuilt(realm)) countDeed(realm, "partiesRebuilt");
      return;
    case "commissionDone":
      return countDeed(realm, "commissionsDone");
    case "placeWonBack":
      return countDeed(realm, "placesWonBack");
    case "towerRelit":
      return countDeed(realm, "towersRelit");
    case "lanternRecovered":
      return countDeed(realm, "lanternsRecovered");
    case "beaconLit":
      realm.deeds.banishedInSurge = realm.deeds.guttersInSurge = 0;
      return;
    case "beaconGuttering":
      return countDeed(realm, "guttersInSurge");
    case "beaconFailed":
      return countDeed(realm, "beaconsFailed");
  }
}
