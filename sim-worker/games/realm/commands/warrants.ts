// The commands that only a warrant allows.
import { disc } from "#core/grid";
import { FRONT } from "../content/fronts";
import { seconds, ticks } from "../content/time";
import type { WarrantId } from "../content/upgrades";
import {
  CHORE_IDS,
  FORWARD_CAMP,
  LANTERN_ROAD,
  SECOND_LOOK,
  SURVEY_FLARE,
  WAGONS,
  WARDSTONE,
  WEATHER_BELL,
} from "../content/warrants";
import type { Realm } from "../state/realm";
import { announce } from "../systems/announce";
import { callOffBurning } from "../systems/cartographers/stepping";
import { liftFog } from "../systems/charting";
import { countDeed } from "../systems/deeds";
import { byId, standingAt, tileOf } from "../systems/entities";
import { waveOf } from "../systems/fronts/waves";
import { hasWarrant, isCharted, isDeep } from "../systems/land";
import { towerLight } from "../systems/light";
import { addOutwork, outworksOf, removeOutwork } from "../systems/natures/outworks";
import { lightsOfOutwork } from "../systems/natures/shine";
import { mapAmounts, priceAfter } from "../systems/purse";
import { offerRelics, relicsLeft } from "../systems/relics";
import { breakOffInvestigation } from "../systems/sites";
import { moveTower } from "../systems/towers";
import type { WarrantOffers } from "../view/campaign-types";
import type { Offer } from "../view/types";
import { isBuiltOn, previewLights, whyNotBuild } from "./building";
import { flareOffer } from "./defence";
import { type Args, type RealmPlan, allow, firstRefusal, isOnMap, offer, purchase, refuse } from "./plans";
import type { Refusal } from "./refusals";

type Objections = Parameters<typeof firstRefusal>;

function whyNoWarrant(realm: Realm, warrant: WarrantId): Refusal | null {
  return hasWarrant(realm, warrant) ? null : { reason: "noWarrant", warrant };
}

function whyNotYet(realm: Realm, readyAt: number): Refusal | null {
  return realm.tick < readyAt
    ? { reason: "notReady", seconds: Math.ceil(seconds(readyAt - realm.tick)) }
    : null;
}

/** What each costs, and what stands in its way wherever it is aimed. */
const TERMS = {
  forwardCamp: (realm) => offer(realm, priceAfter(realm, FORWARD_CAMP.price, 1, 0)),
  surveyFlare(realm) {
    const { price, refusal } = flareOffer(realm);
    return offer(
      realm,
      mapAmounts(price, (gold) => gold * SURVEY_FLARE.price),
      refusal?.reason !== "tooPoor" && refusal,
    );
  },
  challenge: (realm) =>
    offer(
      realm,
      {},
      realm.beacon.state !== "unlit" && "beaconAlreadyLit",
      (realm.waves.called || waveOf(realm) !== undefined) && "waveUnderWay",
    ),
  wagons: (realm) => offer(realm, WAGONS.price),
  lanternRoad: (realm) => offer(realm, {}, whyNotYet(realm, realm.readyAt.lanternRoad)),
  secondLook: (realm) =>
    offer(
      realm,
      SECOND_LOOK.price,
      (realm.relicOffers.length === 0 || relicsLeft(realm).length === 0) && "relicNotOffered",
    ),
  wardstone: (realm) =>
    offer(realm, priceAfter(realm, WARDSTONE.price, WARDSTONE.growth, realm.deeds.wardstonesSet ?? 0)),
  weatherBell: (realm) =>
    offer(
      realm,
      WEATHER_BELL.price,
      whyNotYet(realm, realm.readyAt.weatherBell),
      realm.sky.weather !== null && "skyNotClear",
    ),
} satisfies Record<keyof WarrantOffers, (realm: Realm) => Offer>;

export function warrantOffer(realm: Realm, warrant: keyof WarrantOffers, ...objections: Objections): Offer {
  const { price, refusal } = TERMS[warrant](realm);
  return { price, refusal: firstRefusal(whyNoWarrant(realm, warrant), ...objections, refusal) };
}

export const ACTIVE_WARRANTS = Object.keys(TERMS) as (keyof WarrantOffers)[];

/** There is only one, so pitching it again moves it. */
export function planPitchCamp(realm: Realm, { tile }: Args<"pitchCamp">): RealmPlan {
  if (!isOnMap(realm, tile)) return refuse("offMap");
  const pitch = (): void => {
    for (const old of outworksOf(realm, "forwardCamp")) removeOutwork(realm, old);
    addOutwork(realm, "forwardCamp", tile);
  };
  const preview = previewLights(realm, lightsOfOutwork(realm, { kind: "forwardCamp", tile }));
  return purchase(realm, warrantOffer(realm, "forwardCamp", whyNotBuild(realm, tile)), pitch, preview);
}

/** It charts what it falls on, anywhere but in the deep fog, and harms nothing. */
export function planThrowSurveyFlare(realm: Realm, { tile }: Args<"throwSurveyFlare">): RealmPlan {
  if (!isOnMap(realm, tile)) return refuse("offMap");
  const { radius, cooldown } = SURVEY_FLARE;
  const reach = disc(realm, tile, radius, (at) => !isDeep(realm, at));
  const tiles = reach.filter((at) => !isCharted(realm, at));
  const deliver = (): void => {
    realm.flareWait = { start: realm.tick, end: realm.tick + ticks(cooldown * realm.stats.flareCooldown) };
    announce(realm, { type: "surveyFlareThrown", tile });
    liftFog(realm, tile, reach);
  };
  const whyNone = isCharted(realm, tile) ? "alreadyKnown" : "needsExplorer";
  const flare = warrantOffer(realm, "surveyFlare", tiles.length === 0 && whyNone);
  return purchase(realm, flare, deliver, { tiles, radius });
}

export function planCallWave(realm: Realm): RealmPlan {
  return purchase(realm, warrantOffer(realm, "challenge"), () => {
    realm.waves.nextAt = realm.tick;
    realm.waves.called = true;
  });
}

export function planMoveTower(realm: Realm, { tower: id, tile }: Args<"moveTower">): RealmPlan {
  const tower = byId(realm.towers, id);
  if (!tower) return refuse("gone");
  if (!isOnMap(realm, tile)) return refuse("offMap");
  const wagons = warrantOffer(
    realm,
    "wagons",
    tower.state === "building" && "stillBuilding",
    tower.state === "smothered" && "smothered",
    whyNotBuild(realm, tile),
  );
  const preview = previewLights(realm, [towerLight(realm, { ...tower, tile })]);
  return purchase(realm, wagons, () => moveTower(realm, tower, tile), preview);
}

/** The cartographer steps out of the dark beside a lit tower, and keeps their orders. */
export function planLeap(realm: Realm, { unit: id, tower: towerId }: Args<"leap">): RealmPlan {
  const [unit, tower] = [byId(realm.cartographers, id), byId(realm.towers, towerId)];
  if (!unit || !tower) return refuse("gone");
  const road = warrantOffer(
    realm,
    "lanternRoad",
    unit.doing === "fallen" && "fallen",
    tower.state !== "lit" && "towerNotLit",
    tileOf(unit) === tower.tile && "alreadyThere",
  );
  return purchase(realm, road, () => {
    announce(realm, { type: "leapt", id, from: tileOf(unit), tile: tower.tile });
    breakOffInvestigation(realm, unit);
    callOffBurning(realm, unit);
    Object.assign(unit, { doing: "idle", path: [], facing: null, stride: standingAt(realm, tower.tile) });
    realm.readyAt.lanternRoad = realm.tick + ticks(LANTERN_ROAD.cooldownSeconds);
  });
}

export function planRedrawRelics(realm: Realm): RealmPlan {
  return purchase(realm, warrantOffer(realm, "secondLook"), () => {
    offerRelics(realm, 1);
    realm.relicOffers.shift();
  });
}

export function planSetWardstone(realm: Realm, { tile }: Args<"setWardstone">): RealmPlan {
  if (!isOnMap(realm, tile)) return refuse("offMap");
  const stone = warrantOffer(
    realm,
    "wardstone",
    !isCharted(realm, tile) && "notCharted",
    isBuiltOn(realm, tile) && "occupied",
  );
  const preview = { radius: FRONT.radius, seconds: WARDSTONE.holdSeconds };
  const set = (): void => {
    addOutwork(realm, "wardstone", tile);
    countDeed(realm, "wardstonesSet");
  };
  return purchase(realm, stone, set, preview);
}

export function planCallWeather(realm: Realm, { kind }: Args<"callWeather">): RealmPlan {
  return purchase(realm, warrantOffer(realm, "weatherBell"), () => {
    realm.sky.deck = [kind, ...realm.sky.deck.filter((other) => other !== kind)];
    realm.sky.nextWeatherAt = realm.tick;
    realm.readyAt.weatherBell = realm.tick + ticks(WEATHER_BELL.cooldownSeconds);
  });
}

export function planSetChore(realm: Realm, { chore, on, fork }: Args<"setChore">): RealmPlan {
  const refusal = whyNoWarrant(realm, chore);
  if (refusal) return refuse(refusal);
  return allow(() => {
    const { standing } = realm;
    standing.chores = CHORE_IDS.filter((id) => (id === chore ? on : standing.chores.includes(id)));
    standing.fork = fork ?? standing.fork;
  });
}
