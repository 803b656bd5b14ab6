// Waves: when they come, how strong, and what follows from holding one off or letting it through.
import { type Tile, distance } from "#core/grid";
import { entriesOf, recordOf } from "#core/objects";
import { randomFraction } from "#core/random";
import type { Amounts } from "../../content/currencies";
import { FRONT, type Ranks, WAVE, WAVE_LAIR } from "../../content/fronts";
import { NATURES } from "../../content/natures";
import { ticks } from "../../content/time";
import type { Route } from "../../state/entities";
import type { Front } from "../../state/fronts";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { leaveLair } from "../lairs";
import { headway } from "../land";
import { loseMerchant } from "../losses";
import { abandonIdleWoodCamps } from "../nodes";
import { balance, spend, subUnits } from "../purse";
import { closeRoute, merchantsOn } from "../routes";
import { bowedPath } from "./course";
import { announceFront, breakFront, disperse, isSpent, scaledByChart } from "./front";
import { offerSpoils } from "./spoils";
import { chooseOrigin, chooseTarget } from "./targets";

export function waveOf(realm: Realm): Front | undefined {
  return realm.fronts.find(({ target }) => target.kind !== "beacon");
}

function ranksOfWave(realm: Realm): Ranks {
  const share = headway(realm);
  const ranks: Ranks = {};
  for (const [name, { from, least, step }] of entriesOf(WAVE.ranks)) {
    const kind = name === "native" ? realm.nature && NATURES[realm.nature].native : name;
    if (kind && share >= from) ranks[kind] = least + Math.floor((share - from) / step);
  }
  return ranks;
}

function announceWave(realm: Realm): void {
  const { warningSeconds, marchSeconds } = WAVE;
  const target = chooseTarget(realm);
  const bow = (2 * randomFraction(realm.random.waves) - 1) * FRONT.bow;
  const path = bowedPath(realm, chooseOrigin(realm, target.tile), target.tile, bow);
  realm.waves.nextAt = realm.tick + ticks(realm.stats.waveSeconds);
  realm.waves.lastTarget = target.tile;
  const { ranks, strength } =
    realm.waves.held + realm.waves.lost === 0 ? WAVE.first : { ranks: ranksOfWave(realm), strength: 1 };
  announceFront(realm, { target, path, ranks: { ...ranks }, strength, warningSeconds, marchSeconds });
}

function holdOff(realm: Realm, wave: Front): void {
  breakFront(realm, wave);
  realm.waves.held++;
  offerSpoils(realm);
  realm.waves.called = false;
  announce(realm, { type: "waveHeld", target: wave.target.kind, tile: wave.target.tile });
}

function plunderStores(realm: Realm): Amounts {
  const plunder = recordOf(["gold", "torches"], (currency) =>
    Math.floor(balance(realm, currency) * WAVE.plunder * realm.stats.theft),
  );
  for (const [currency, amount] of entriesOf(plunder)) spend(realm, currency, subUnits(amount));
  return plunder;
}

function takeRoad(realm: Realm, route: Route): void {
  for (const merchant of merchantsOn(realm, route)) loseMerchant(realm, merchant, "shadow");
  closeRoute(realm, route);
  abandonIdleWoodCamps(realm);
}

function letThrough(realm: Realm, wave: Front): void {
  const { kind, id, tile } = wave.target;
  const plunder = kind === "stores" ? plunderStores(realm) : {};
  const road = realm.routes.find((route) => route.id === id);
  if (road) takeRoad(realm, road);
  const isFarEnough = (step: Tile): boolean => distance(realm, step, realm.camp) >= WAVE_LAIR.fromStores;
  const den = kind === "stores" ? (wave.path.findLast(isFarEnough) ?? wave.path[0]!) : tile;
  disperse(realm, wave);
  leaveLair(realm, den, Math.ceil(scaledByChart(realm, WAVE_LAIR.hp)), plunder);
  realm.waves.lost++;
  realm.waves.called = false;
  announce(realm, { type: "waveLost", target: kind, tile, plunder });
}

/** One wave at a time, and none once the beacon burns. */
export function sendWaves(realm: Realm): void {
  const wave = waveOf(realm);
  if (!wave) {
    if (realm.tick >= realm.waves.nextAt && realm.beacon.state === "unlit") announceWave(realm);
  } else if (isSpent(realm, wave) || realm.tick >= wave.warning.end + ticks(WAVE.patienceSeconds)) {
    holdOff(realm, wave);
  } else if (wave.doing === "arrived") {
    letThrough(realm, wave);
  }
}
