// Joining the party, returning to it, and changing calling.
import { pick } from "#core/random";
import { CARTOGRAPHER, type Calling } from "../../content/folk";
import { PERSON_IDS, TRAIT_IDS } from "../../content/people";
import type { Cartographer } from "../../state/entities";
import type { Realm, Stats } from "../../state/realm";
import { announce } from "../announce";
import { spanOf, standingAt, takeId, tileOf } from "../entities";
import { refreshParty } from "../figures";
import { uncoverSites } from "../sites";
import type { Baggage } from "../../state/campaign";
import { forwardCampOf } from "../land";

/** How an order stands after a turn at it. */
export type Progress = "underWay" | "done" | "failed";

export function statsOf(realm: Realm, unit: Cartographer): Stats {
  return realm.partyStats[unit.id]!;
}

export function restore(realm: Realm, unit: Cartographer): void {
  unit.hp = statsOf(realm, unit).cartographerHp;
  unit.stamina = Math.round(statsOf(realm, unit).stamina);
}

/** Stands a new or fallen cartographer by the fire: the forward camp's, but for the surge. With nothing else to do, they make for the rally point. */
export function musterAtCamp(realm: Realm, unit: Cartographer): void {
  const { rally } = realm.standing;
  const tile = (realm.beacon.state === "surge" ? undefined : forwardCampOf(realm)) ?? realm.camp;
  restore(realm, unit);
  unit.stride = standingAt(realm, tile);
  unit.doing = "idle";
  if (rally !== null && unit.orders.length === 0) unit.orders.push({ kind: "go", tile: rally });
  announce(realm, { type: "arrived", who: "cartographer", id: unit.id, tile });
}

/** One that is not taken, for as long as there is one. */
function pickFresh<Id>(realm: Realm, all: readonly Id[], taken: Id[]): Id {
  const fresh = all.filter((id) => !taken.includes(id));
  return pick(realm.random.people, fresh.length > 0 ? fresh : all)!;
}

export function enlistCartographer(realm: Realm, veteran?: Baggage["veteran"]): Cartographer {
  let number = 1;
  while (number < CARTOGRAPHER.most && realm.cartographers.some((other) => other.number === number)) number++;
  const unit: Cartographer = {
    id: takeId(realm),
    number,
    person: pickFresh(
      realm,
      PERSON_IDS,
      [...realm.cartographers, ...realm.lanterns].map(({ person }) => person),
    ),
    trait: pickFresh(
      realm,
      TRAIT_IDS,
      realm.cartographers.map(({ trait }) => trait),
    ),
    experience: 0,
    ...veteran,
    calling: "novice",
    hp: 0,
    stamina: 0,
    stride: standingAt(realm, realm.camp),
    path: [],
    orders: [],
    doing: "idle",
    task: spanOf(realm, 0),
    paid: 0,
    facing: null,
    stepsSinceMarker: 0,
    nextStrikeAt: 0,
    fleeing: false,
  };
  realm.cartographers.push(unit);
  refreshParty(realm);
  musterAtCamp(realm, unit);
  return unit;
}

export function hasLearnt(realm: Realm, calling: Calling): boolean {
  return calling === "novice" || (realm.upgrades[calling] ?? 0) > 0;
}

/** Wounds carry over in proportion, rounded down, so that changing back and forth heals nothing. */
export function takeCalling(realm: Realm, unit: Cartographer, calling: Calling): void {
  const { hp } = unit;
  const before = statsOf(realm, unit).cartographerHp;
  unit.calling = calling;
  refreshParty(realm);
  const { cartographerHp, hiddenSight } = statsOf(realm, unit);
  unit.hp = Math.max(1, Math.floor((hp * cartographerHp) / before));
  uncoverSites(realm, tileOf(unit), hiddenSight);
  announce(realm, { type: "specialised", id: unit.id, calling, tile: tileOf(unit) });
}
