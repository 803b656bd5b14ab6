// Commands to and about cartographers.
import { type Tile, distance } from "#core/grid";
import { CALLING_IDS, CARTOGRAPHER, type Calling } from "../content/folk";
import { isStanding, isUrgent } from "../content/orders";
import type { Cartographer } from "../state/entities";
import type { Realm } from "../state/realm";
import { foeOf, isTrained, quarryOf } from "../systems/cartographers/fighting";
import { forecastFight } from "../systems/cartographers/forecast";
import { findFrontier } from "../systems/cartographers/frontier";
import { isHomeward } from "../systems/cartographers/orders";
import { enlistCartographer, hasLearnt, takeCalling } from "../systems/cartographers/party";
import { callOffBurning } from "../systems/cartographers/stepping";
import { canEnter, findWay, findWayBack } from "../systems/cartographers/ways";
import { byId, tileOf } from "../systems/entities";
import { isCharted } from "../systems/land";
import { priceAfter } from "../systems/purse";
import {
  breakOffInvestigation,
  investigationSeconds,
  isInReach,
  isKnown,
  rewardOf,
  whyNotInvestigate,
} from "../systems/sites";
import type { Offer, Preview } from "../view/types";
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
import { type Order, tilesNamedBy } from "./schema";

interface OrderPreview extends Preview {
  refusal?: Refusal | null;
}

function previewWay(realm: Realm, unit: Cartographer, from: Tile, stops: Tile[]): OrderPreview {
  const path = [from];
  for (const stop of stops) {
    if (!canEnter(realm, unit, stop)) {
      return { refusal: { reason: realm.unlocked.includes("deepFog") ? "needsExplorer" : "deepFogSealed" } };
    }
    const leg = findWay(realm, unit, path.at(-1)!, stop);
    if (!leg) return { refusal: { reason: "noWay" } };
    path.push(...leg);
  }
  return { path };
}

function previewSite(realm: Realm, unit: Cartographer, from: Tile, id: number): OrderPreview {
  const site = byId(realm.sites, id);
  if (!site || !isKnown(realm, site)) return { refusal: { reason: "gone" } };
  const way = isInReach(realm, from, site) ? {} : previewWay(realm, unit, from, [site.tile]);
  const refusal = whyNotInvestigate(realm, site) ?? way.refusal;
  return { ...way, refusal, pays: rewardOf(realm, site), seconds: investigationSeconds(site) };
}

function previewAttack(realm: Realm, unit: Cartographer, from: Tile, id: number): OrderPreview {
  const quarry = quarryOf(realm, id);
  if (!quarry) return { refusal: { reason: "gone" } };
  if (!isTrained(realm)) return { refusal: { reason: "untrained" } };
  const isInRange = distance(realm, from, quarry.tile) <= CARTOGRAPHER.attackRange;
  const way = isInRange ? {} : previewWay(realm, unit, from, [quarry.tile]);
  return { ...way, forecast: forecastFight(realm, unit, quarry) };
}

function previewRun(realm: Realm, from: Tile, to: Tile | undefined, refusal: Refusal | null): OrderPreview {
  if (to === undefined) return { refusal: { reason: "gone" } };
  if (refusal) return { refusal };
  return { path: [from, ...findWayBack(realm, from, to)] };
}

/** Whether the order could be carried out from `from`, and the way it would take. */
function previewOrder(realm: Realm, unit: Cartographer, from: Tile, order: Order): OrderPreview {
  if (isHomeward(realm, order)) return { path: [from, ...findWayBack(realm, from, realm.camp)] };
  switch (order.kind) {
    case "investigate":
      return previewSite(realm, unit, from, order.site);
    case "attack":
      return previewAttack(realm, unit, from, order.shadow);
    case "explore":
      return {
        refusal:
          whyLocked(realm, "explore") ?? firstRefusal(!findFrontier(realm, unit) && "nothingToExplore"),
      };
    case "stand":
      return previewRun(
        realm,
        from,
        byId(realm.fronts, order.front) && order.tile,
        firstRefusal(!isCharted(realm, order.tile) && "notCharted"),
      );
    case "relight": {
      const tower = byId(realm.towers, order.tower);
      return previewRun(realm, from, tower?.tile, firstRefusal(!tower?.embers && "notSmothered"));
    }
    case "escort": {
      const charge = byId(realm.wayfarers, order.wayfarer);
      if (!charge || charge.doing === "arrived" || charge.kind === "forgotten")
        return { refusal: { reason: "gone" } };
      return previewWay(realm, unit, from, [tileOf(charge)]);
    }
    case "patrol":
      return previewWay(realm, unit, from, [...order.waypoints, order.waypoints[0]!]);
    default:
      return previewWay(realm, unit, from, tilesNamedBy(order));
  }
}

/** Stops what the unit is doing. Rest is not cut short, and burning goes on if the new way needs the same step. */
function interrupt(realm: Realm, unit: Cartographer, nextStep?: Tile): void {
  breakOffInvestigation(realm, unit);
  if (unit.doing === "relighting") unit.doing = "idle";
  if (unit.doing === "seekingRest") return;
  const keepsBurning = unit.doing === "burning" && unit.path[0] === nextStep;
  if (!keepsBurning) callOffBurning(realm, unit);
  unit.path = keepsBurning ? unit.path.slice(0, 1) : [];
  unit.facing = keepsBurning ? unit.facing : null;
}

export function planOrder(realm: Realm, { unit: id, order, queue }: Args<"order">): RealmPlan {
  const unit = byId(realm.cartographers, id);
  if (!unit) return refuse("gone");
  if (unit.doing === "fallen") return refuse("fallen");
  if (!tilesNamedBy(order).every((tile) => isOnMap(realm, tile))) return refuse("offMap");

  // A standing order never ends, so nothing can wait behind one. It waits behind the others instead.
  const earlier = queue ? unit.orders.filter((other) => !isStanding(other)) : [];
  const orders = [...earlier, order, ...(isStanding(order) ? [] : unit.orders.filter(isStanding))];
  if (orders.length > CARTOGRAPHER.mostOrders) return refuse("tooManyOrders");
  const from = earlier.flatMap(tilesNamedBy).at(-1) ?? tileOf(unit);
  const { refusal, ...preview } = previewOrder(realm, unit, from, order);
  if (refusal) return refuse(refusal, preview);

  return allow(() => {
    if (earlier.length === 0) {
      const isFree = isHomeward(realm, order) || isUrgent(order);
      if (isUrgent(order) && (unit.doing === "resting" || unit.doing === "seekingRest")) unit.doing = "idle";
      interrupt(realm, unit, isFree ? undefined : preview.path?.[1]);
      unit.fleeing = order.kind === "relight" || (order.kind === "go" && foeOf(realm, unit) !== undefined);
      if (order.kind === "go" && unit.doing !== "seekingRest") unit.path = preview.path?.slice(1) ?? [];
    }
    unit.orders = orders;
  }, preview);
}

export function planHalt(realm: Realm, { unit: id }: Args<"halt">): RealmPlan {
  const unit = byId(realm.cartographers, id);
  if (!unit) return refuse("gone");
  return allow(() => {
    interrupt(realm, unit);
    unit.orders = [];
    unit.fleeing = false;
  });
}

function nextCalling(realm: Realm, unit: Cartographer): Calling | undefined {
  const learnt = CALLING_IDS.filter((calling) => calling !== "novice" && hasLearnt(realm, calling));
  const next = learnt[(learnt.indexOf(unit.calling) + 1) % learnt.length];
  return next === unit.calling ? "novice" : next;
}

export function planSpecialise(realm: Realm, { unit: id, calling: wanted }: Args<"specialise">): RealmPlan {
  const unit = byId(realm.cartographers, id);
  if (!unit) return refuse("gone");
  if (unit.doing === "fallen") return refuse("fallen");
  const calling = wanted ?? nextCalling(realm, unit);
  if (!calling || !hasLearnt(realm, calling)) return refuse("callingNotLearnt");
  if (calling === unit.calling) return refuse("alreadyThere");
  return allow(() => {
    // The step was priced for the old lantern.
    callOffBurning(realm, unit);
    takeCalling(realm, unit, calling);
  });
}

export function cartographerOffer(realm: Realm): Offer {
  const { gold, growth, torches } = CARTOGRAPHER.price;
  const owned = realm.cartographers.length;
  const price = { ...priceAfter(realm, { gold }, growth, owned), torches };
  return offer(realm, price, owned >= realm.stats.partySize && "partyFull");
}

export function planHireCartographer(realm: Realm): RealmPlan {
  return purchase(realm, cartographerOffer(realm), () => enlistCartographer(realm));
}

export function planSetRally(realm: Realm, { tile }: Args<"setRally">): RealmPlan {
  if (tile !== null && !isOnMap(realm, tile)) return refuse("offMap");
  return allow(() => (realm.standing.rally = tile));
}
