// What each kind of shadow goes for, and what it does on getting there.
import { type Tile, distance } from "#core/grid";
import { leastBy } from "#core/maths";
import { SHADOWS, type ShadowKind, THIEF } from "../content/shadow-kinds";
import { SHADOW } from "../content/threats";
import type { Folk } from "../events";
import type { Cartographer, Shadow, Tower } from "../state/entities";
import type { Front } from "../state/fronts";
import type { Realm } from "../state/realm";
import { announce } from "./announce";
import { statsOf } from "./cartographers/party";
import { blowOf, strike, strikeShadow } from "./combat";
import { tileOf } from "./entities";
import { isAtBeacon, strikeFlame } from "./flame";
import { canBeSmothered } from "./light";
import { loseCartographer, loseMerchant, loseTower, loseWorker } from "./losses";
import { balance, spend, subUnits } from "./purse";
import { smother } from "./towers";
import { NATURES } from "../content/natures";
import { isAbroad, scatter } from "./errands/wayfarers";
import { putOut } from "./natures/outworks";

export interface Prey {
  tile: Tile;
  seize(shadow: Shadow): void;
}

/** How far from what a shadow will look: from itself, or from the middle of its wall. */
interface Range {
  centre: Tile;
  radius: number;
  front?: Front;
}

type Search = (realm: Realm, from: Tile, range: Range) => Prey | undefined;

function nearest<Body>(
  realm: Realm,
  from: Tile,
  range: Range,
  bodies: Body[],
  placeOf: (body: Body) => Tile,
): Body | undefined {
  return leastBy(bodies, (body) =>
    distance(realm, range.centre, placeOf(body)) <= range.radius
      ? distance(realm, from, placeOf(body))
      : Infinity,
  );
}

/** A search for something to strike until it falls. */
function toStrike<Body extends { id: number; hp: number }>(
  kind: Folk | "wayfarer" | "tower",
  bodiesOf: (realm: Realm) => Body[],
  placeOf: (body: Body) => Tile,
  fall: (realm: Realm, body: Body, cause: "shadow") => void,
  exposureOf: (realm: Realm, body: Body) => number = () => 1,
): Search {
  return (realm, from, range) => {
    const body = nearest(realm, from, range, bodiesOf(realm), placeOf);
    if (!body) return undefined;
    const victim = { kind, id: body.id, tile: placeOf(body) };
    const seize = (shadow: Shadow): void => {
      const by = { kind: "shadow", id: shadow.id, tile: from } as const;
      if (strike(realm, by, victim, body, Math.ceil(blowOf(realm, shadow.kind) * exposureOf(realm, body))))
        fall(realm, body, "shadow");
      const { thorns } = realm.stats;
      if (thorns > 0 && (kind === "worker" || kind === "merchant"))
        strikeShadow(realm, victim, shadow, thorns);
    };
    return { tile: victim.tile, seize };
  };
}

const standing = ({ cartographers }: Realm): Cartographer[] =>
  cartographers.filter(({ doing }) => doing !== "fallen");
const unsmothered = ({ towers }: Realm): Tower[] => towers.filter(({ embers }) => !embers);

/** One who was told to stand against a front is braced for its blows. */
function exposure(realm: Realm, unit: Cartographer): number {
  return unit.orders[0]?.kind === "stand" ? statsOf(realm, unit).harmAtPost : 1;
}

const cartographer = toStrike("cartographer", standing, tileOf, loseCartographer, exposure);
const worker = toStrike("worker", ({ workers }) => workers, tileOf, loseWorker);
const merchant = toStrike("merchant", ({ merchants }) => merchants, tileOf, loseMerchant);
const wayfarer = toStrike("wayfarer", ({ wayfarers }) => wayfarers.filter(isAbroad), tileOf, scatter);
const tower = toStrike("tower", unsmothered, ({ tile }) => tile, loseTower);

/** A shadow with other business turns only on a cartographer who is at its elbow. */
const assailant: Search = (realm, from) =>
  cartographer(realm, from, { centre: from, radius: SHADOW.attackRange });

const lamp: Search = (realm, from, range) => {
  const lit = realm.towers.filter((each) => each.state === "lit" && canBeSmothered(each));
  const found = nearest(realm, from, range, lit, ({ tile }) => tile);
  return found && { tile: found.tile, seize: () => smother(realm, found) };
};

const craft: Search = (realm, from, range) => {
  const wanted = realm.nature && NATURES[realm.nature].craft;
  const working = realm.outworks.filter((each) => each.kind === wanted && each.working);
  const found = nearest(realm, from, range, working, ({ tile }) => tile);
  return found && { tile: found.tile, seize: () => putOut(realm, found) };
};

function rob(realm: Realm, thief: Shadow): void {
  const purse = balance(realm, "gold");
  const gold = Math.ceil(
    Math.min(
      Math.floor(purse),
      (THIEF.goldPerLevel * thief.level + THIEF.purseShare * purse) * realm.stats.theft,
    ),
  );
  spend(realm, "gold", subUnits(gold));
  thief.loot = gold;
  thief.front = null;
  thief.doing = "fleeing";
  thief.lastSawPreyAt = realm.tick;
  announce(realm, { type: "robbed", id: thief.id, tile: tileOf(thief), gold });
}

const gold: Search = (realm, from, range) => {
  if (balance(realm, "gold") < 1) return undefined;
  const carriers = [...realm.merchants, ...realm.workers.filter(({ load }) => load)].map(tileOf);
  const tile = nearest(realm, from, range, [...carriers, realm.camp], (place) => place);
  return tile === undefined ? undefined : { tile, seize: (thief) => rob(realm, thief) };
};

const beacon: Search = (realm, _from, { front }) =>
  front && isAtBeacon(realm, front)
    ? { tile: realm.camp, seize: (shadow) => strikeFlame(realm, shadow) }
    : undefined;

/** The first of these that is in range. */
const APPETITES: Record<ShadowKind, Search[]> = {
  wraith: [beacon, wayfarer, cartographer, worker, merchant, tower],
  snuffer: [lamp, beacon, assailant],
  thief: [gold, beacon, assailant],
  giant: [beacon, cartographer, tower],
  squall: [craft, beacon, cartographer],
  creeper: [beacon, assailant, tower, worker],
  drowned: [craft, beacon, merchant, worker, cartographer],
  drinker: [craft, beacon, wayfarer, cartographer],
  cinder: [craft, beacon, cartographer, tower],
};

export function findPrey(realm: Realm, shadow: Shadow, front: Front | undefined): Prey | undefined {
  const from = tileOf(shadow);
  const range = front
    ? { centre: tileOf(front), radius: SHADOWS[shadow.kind].leash, front }
    : { centre: from, radius: realm.stats.huntRange };
  for (const search of APPETITES[shadow.kind]) {
    const prey = search(realm, from, range);
    if (prey) return prey;
  }
  return undefined;
}
