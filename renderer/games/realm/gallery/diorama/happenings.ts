import { disc } from "#core/grid";
import type { WeatherKind } from "#games/realm/content/weather";
import type { RealmEvent } from "#games/realm/events";
import type { BeaconView, RealmView } from "#games/realm/view/types";
import { STAGED_THICKET } from "./staged-campaign";
import { GRID, at, wayBetween } from "./staged-realm";

const tile = at(18, 13);
const { heart, radius } = STAGED_THICKET;

/** Events to set off on the staged realm, by name. */
export const HAPPENINGS: Record<string, RealmEvent[]> = {
  charting: [{ type: "lifted", tile: at(29, 9), tiles: [at(30, 8), at(30, 9), at(30, 10)], newlyCharted: 3 }],
  earnings: [
    { type: "paid", tile: at(17, 11), amounts: { gold: 24, torches: 3 }, source: "trade" },
    { type: "paid", tile: at(13, 10), amounts: { influence: 1 }, source: "tower" },
    { type: "dropCollected", id: 0, kind: "scroll", tile: at(24, 9), by: at(25, 9) },
  ],
  battle: [
    {
      type: "struck",
      by: "tower",
      byId: 605,
      from: at(25, 13),
      who: "shadow",
      id: 502,
      tile: at(27, 14),
      damage: 5,
    },
    {
      type: "struck",
      by: "shadow",
      byId: 500,
      from: at(8, 12),
      who: "tower",
      id: 602,
      tile: at(10, 11),
      damage: 5,
    },
    { type: "shadowBanished", id: 503, kind: "giant", tile: at(23, 18), by: "tower" },
    { type: "shadowEmerged", id: 501, kind: "snuffer", tile: at(5, 14) },
  ],
  fronts: [
    { type: "towerSmothered", id: 606, tile: at(24, 15) },
    { type: "towerRelit", id: 600, tile: at(13, 10) },
    { type: "robbed", id: 502, tile: at(27, 14), gold: 45 },
    { type: "flareThrown", id: 990, tile: at(8, 6) },
    { type: "frontBroken", id: 0, target: "node", tile: at(12, 15) },
    { type: "flameStruck", byId: 500, from: at(8, 12), drain: 6 },
  ],
  losses: [
    { type: "lost", who: "tower", id: 0, tile, cause: "shadow" },
    { type: "lost", who: "worker", id: 303, tile: at(9, 14), cause: "fog" },
    { type: "orderFailed", id: 5, tile: at(21, 13) },
  ],
  progress: [
    { type: "improved", id: 601, level: 5, tile: at(20, 9) },
    { type: "investigated", kind: "ruin", tile: at(27, 11), first: true },
    { type: "routeOpened", id: 0, path: wayBetween(at(17, 11), at(20, 5)) },
    { type: "specialised", id: 2, calling: "scout", tile: at(29, 9) },
  ],
  wilds: [
    { type: "lairRazed", id: 902, tile: at(17, 19) },
    { type: "investigated", kind: "scribes", tile: at(25, 9), first: true },
    { type: "animalBolted", id: 951, kind: "hare", tile },
  ],
  blaze: [{ type: "blazeSet", tile: heart, tiles: disc(GRID, heart, radius) }],
  natures: [
    { type: "lavaComing", id: 0, tile: at(24, 7) },
    { type: "lavaPooled", id: 0, tile: at(16, 6) },
    { type: "mirageFaded", tile: at(30, 12) },
    { type: "cinderBurst", tile: at(12, 14) },
    { type: "outworkBuilt", id: 0, kind: "buoy", tile: at(22, 8) },
    { type: "outworkOut", id: 0, kind: "summitFire", tile: at(28, 7) },
  ],
  warrants: [
    { type: "surveyFlareThrown", tile: at(28, 16) },
    { type: "leapt", id: 1, from: at(15, 8), tile: at(25, 13) },
    { type: "towerMoved", id: 600, from: at(14, 15), tile: at(13, 10) },
    { type: "outworkGone", id: 0, kind: "wardstone", tile: at(9, 10) },
  ],
  errands: [
    { type: "ambushed", tile: at(24, 10) },
    { type: "wayfarerScattered", id: 0, kind: "villagers", tile: at(10, 8) },
    { type: "wayfarerArrived", id: 0, kind: "villagers", tile: at(17, 11) },
    { type: "waystationReached", id: 0, kind: "caravan", tile: at(12, 16) },
  ],
  ford: [
    { type: "riverTraced", mark: 1, tile: at(21, 13) },
    { type: "forgottenSeen", id: 0, who: 0, tile: at(15, 13) },
    { type: "nameWritten", tile },
  ],
  beaconLit: [{ type: "beaconLit" }],
  ascension: [{ type: "ascended", cp: 200 }],
};

const surge = { start: 0, end: 1800 };

export const BEACON_STATES: Record<string, Partial<BeaconView>> = {
  ready: { refusal: null },
  surge: { state: "surge", surge },
  guttering: { state: "surge", surge, flame: 0.2, guttering: true },
  held: { state: "held" },
};

/** A weather at its height, for as long as anyone cares to look. */
export function stagedWeather(kind: WeatherKind): Partial<RealmView> {
  const weather = { kind, state: "here", span: { start: -100, end: 1_000_000 }, tile: null } as const;
  if (kind === "gale") return { weather, wind: { heading: 1, strength: 3, wear: 1.9 } };
  if (kind !== "wildfire") return { weather };
  return {
    weather,
    fires: [at(10, 14), at(10, 15), at(11, 15), at(10, 16)],
    scorched: [at(8, 14), at(8, 15), at(9, 15), at(9, 16), at(9, 13)],
  };
}
