// The beacon and its surge.
import { tileCount } from "#core/grid";
import { openStream, randomInt } from "#core/random";
import { FLAME, SURGE } from "../content/fronts";
import { BEACON } from "../content/threats";
import { ticks } from "../content/time";
import { HEADINGS } from "../content/weather";
import { MOST_FAILURES } from "../state/fronts";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { defeat } from "./ending";
import { every } from "./entities";
import { refreshFigures } from "./figures";
import { feedFlame } from "./flame";
import { isInWall } from "./flares";
import { planApproaches } from "./fronts/approaches";
import { announceFront, breakFront, disperse, isSpent } from "./fronts/front";
import { heldShare, isAtFord } from "./land";
import { redrawShroud } from "./light";
import { rekindle } from "./towers";

const EVENT_ON_ENTERING = { surge: "beaconLit", unlit: "beaconFailed", held: "beaconHeld" } as const;

export function unlitBeacon(seed: string): Realm["beacon"] {
  const side = randomInt(openStream(seed, "surge"), 0, HEADINGS.length - 1);
  return {
    state: "unlit",
    litAt: 0,
    until: 0,
    flame: FLAME.full,
    drainedAt: 0,
    toCome: [],
    broken: 0,
    tries: 0,
    failures: 0,
    side,
  };
}

export function tilesFor(realm: Realm, share: number): number {
  return Math.ceil(share * tileCount(realm));
}

/** How many more failures would end the run. Null where none would. */
export function failuresLeft({ stats, beacon }: Realm): number | null {
  return stats.mostFailures > 0 ? Math.max(0, stats.mostFailures - beacon.failures) : null;
}

function enter(realm: Realm, state: Realm["beacon"]["state"], forSeconds: number): void {
  Object.assign(realm.beacon, { state, litAt: realm.tick, until: realm.tick + ticks(forSeconds) });
  refreshFigures(realm);
  announce(realm, { type: EVENT_ON_ENTERING[state] });
}

function announceDueFront(realm: Realm): void {
  const { toCome, litAt } = realm.beacon;
  const { fronts, everySeconds, strength, warningSeconds, marchSeconds } = SURGE;
  const isDue = realm.tick >= litAt + ticks(everySeconds * (fronts.length - toCome.length));
  const approach = isDue ? toCome.shift() : undefined;
  if (!approach) return;
  const target = { kind: "beacon", tile: realm.camp, id: null } as const;
  announceFront(realm, {
    target,
    path: approach.path,
    ranks: approach.ranks,
    strength,
    warningSeconds,
    marchSeconds,
  });
}

export function lightBeacon(realm: Realm): void {
  const { tries } = realm.beacon;
  // At Wren's Ford everyone has been seen, so nothing comes.
  if (isAtFord(realm)) {
    realm.beacon.tries++;
    return enter(realm, "held", 0);
  }
  Object.assign(realm.beacon, {
    flame: FLAME.full,
    toCome: planApproaches(realm),
    broken: 0,
    tries: tries + 1,
  });
  enter(realm, "surge", BEACON.surgeSeconds);
  announceDueFront(realm);
}

function endSurge(realm: Realm): void {
  realm.beacon.toCome = [];
  realm.trails = [];
  redrawShroud(realm);
  for (const front of realm.fronts) disperse(realm, front);
}

function fail(realm: Realm): void {
  const { beacon, waves } = realm;
  endSurge(realm);
  beacon.failures = Math.min(MOST_FAILURES, beacon.failures + 1);
  beacon.side = (beacon.side + 1) % HEADINGS.length;
  // The wait is for mending, and leaves time to light the beacon again before the next wave.
  waves.nextAt = realm.tick + ticks(realm.stats.waveSeconds);
  enter(realm, "unlit", BEACON.waitSeconds);
  if (failuresLeft(realm) === 0) defeat(realm);
}

/** If the flame outlasts the surge, or all its fronts are broken, Ascension opens for good. */
export function tendBeacon(realm: Realm): void {
  const { beacon } = realm;
  if (beacon.state !== "surge") return;
  announceDueFront(realm);
  for (const front of realm.fronts.filter((each) => isSpent(realm, each))) {
    breakFront(realm, front);
    beacon.broken++;
  }
  if (every(realm, 1)) feedFlame(realm);
  if (beacon.flame === 0) return fail(realm);
  const isRouted = beacon.broken >= SURGE.fronts.length && heldShare(realm) >= realm.stats.heldToLight;
  if (!isRouted && realm.tick < beacon.until) return;
  endSurge(realm);
  // Nothing more is lost once the surge is won.
  for (const tower of realm.towers) if (tower.embers && !isInWall(realm, tower.tile)) rekindle(realm, tower);
  enter(realm, "held", 0);
}
