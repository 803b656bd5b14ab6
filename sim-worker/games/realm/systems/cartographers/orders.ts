// What each kind of order has a cartographer do next.
import { type Tile, distance } from "#core/grid";
import type { Order } from "../../commands/schema";
import { CARTOGRAPHER } from "../../content/folk";
import { INVESTIGATION } from "../../content/places";
import type { Cartographer } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { byId, tileOf } from "../entities";
import { isCharted, isHeld } from "../land";
import { beginInvestigation, investigatorOf, isInReach, isKnown, whyNotInvestigate } from "../sites";
import { goAndRelight, standAgainst } from "./defending";
import { isTrained, lairBesieged, quarryOf, shadowNear } from "./fighting";
import { findFrontier } from "./frontier";
import type { Progress } from "./party";
import { retreatTo, sitDown } from "./rest";
import { pressOn } from "./stepping";
import { canEnter, findWay } from "./ways";
import { CARAVAN } from "../../content/errands";

export function isHomeward(realm: Realm, order: Order): boolean {
  return order.kind === "home" || (order.kind === "go" && order.tile === realm.camp);
}

function canFollowPath(realm: Realm, unit: Cartographer): boolean {
  return unit.path.length > 0 && canEnter(realm, unit, unit.path[0]!);
}

function makeFor(realm: Realm, unit: Cartographer, goal: Tile): Progress {
  if (tileOf(unit) === goal) {
    unit.doing = "idle";
    return "done";
  }
  if (unit.path.at(-1) !== goal || !canFollowPath(realm, unit)) {
    unit.path = findWay(realm, unit, tileOf(unit), goal) ?? [];
  }
  if (unit.path.length === 0) return "failed";
  pressOn(realm, unit);
  return "underWay";
}

function goHome(realm: Realm, unit: Cartographer): Progress {
  unit.doing = "walking";
  if (!retreatTo(realm, unit, realm.camp)) return "underWay";
  sitDown(realm, unit);
  return "done";
}

function investigate(realm: Realm, unit: Cartographer, siteId: number): Progress {
  const site = byId(realm.sites, siteId);
  if (!site || whyNotInvestigate(realm, site)) return "failed";
  if (!isInReach(realm, tileOf(unit), site)) return makeFor(realm, unit, site.tile);
  beginInvestigation(realm, unit, site);
  return "underWay";
}

function attack(realm: Realm, unit: Cartographer, id: number): Progress {
  const quarry = quarryOf(realm, id);
  if (!quarry) return "done";
  if (!lairBesieged(realm, unit)) return makeFor(realm, unit, quarry.tile);
  unit.doing = "fighting";
  unit.facing = quarry.tile;
  unit.path = [];
  return "underWay";
}

/** Sent to where an unsearched site turns out to be, a cartographer searches it. */
function go(realm: Realm, unit: Cartographer, goal: Tile): Progress {
  const progress = makeFor(realm, unit, goal);
  if (progress !== "done") return progress;
  const site = realm.sites.find(
    (each) =>
      !each.visited &&
      isKnown(realm, each) &&
      distance(realm, each.tile, goal) <= INVESTIGATION.onArrival &&
      !investigatorOf(realm, each),
  );
  if (!site) return "done";
  unit.orders[0] = { kind: "investigate", site: site.id };
  return investigate(realm, unit, site.id);
}

function explore(realm: Realm, unit: Cartographer, toward: Tile | undefined): Progress {
  // Between two fronts of the surge, nobody wanders off.
  if (realm.beacon.state === "surge") {
    unit.doing = "idle";
    unit.path = [];
    return "underWay";
  }
  if (!canFollowPath(realm, unit) || isCharted(realm, unit.path.at(-1)!)) {
    unit.path = findFrontier(realm, unit, toward) ?? [];
  }
  if (unit.path.length === 0) return "done";
  pressOn(realm, unit);
  return "underWay";
}

function patrol(realm: Realm, unit: Cartographer, waypoints: Tile[]): Progress {
  const ahead = tileOf(unit) === waypoints[0] ? [...waypoints.slice(1), tileOf(unit)] : waypoints;
  // An order is replaced, never changed in place: the replay log and the last view share it.
  unit.orders[0] = { kind: "patrol", waypoints: ahead };
  return makeFor(realm, unit, ahead[0]!) === "failed" ? "failed" : "underWay";
}

function guard(realm: Realm, unit: Cartographer, post: Tile): Progress {
  const intruder = isTrained(realm) ? shadowNear(realm, post, CARTOGRAPHER.guardRadius) : undefined;
  const goal = intruder && canEnter(realm, unit, tileOf(intruder)) ? tileOf(intruder) : post;
  return makeFor(realm, unit, goal) === "failed" && goal === post ? "failed" : "underWay";
}

/** The escort keeps just ahead, so as to lift the fog from the way, and turns on whatever comes near. */
function escort(realm: Realm, unit: Cartographer, id: number): Progress {
  const charge = byId(realm.wayfarers, id);
  if (!charge || charge.doing === "arrived") return "done";
  const [next = tileOf(charge), beyond = next] = charge.path;
  const foe = isTrained(realm) ? shadowNear(realm, tileOf(charge), CARAVAN.escortRange) : undefined;
  const ahead = tileOf(unit) === beyond && !isHeld(realm, next) ? next : beyond;
  const goal = foe && canEnter(realm, unit, tileOf(foe)) ? tileOf(foe) : ahead;
  return makeFor(realm, unit, goal) === "failed" && goal === ahead ? "failed" : "underWay";
}

function pursue(realm: Realm, unit: Cartographer, order: Order): Progress {
  switch (order.kind) {
    case "home":
      return goHome(realm, unit);
    case "go":
      return isHomeward(realm, order) ? goHome(realm, unit) : go(realm, unit, order.tile);
    case "investigate":
      return investigate(realm, unit, order.site);
    case "attack":
      return attack(realm, unit, order.shadow);
    case "explore":
      return explore(realm, unit, order.toward);
    case "patrol":
      return patrol(realm, unit, order.waypoints);
    case "guard":
      return guard(realm, unit, order.tile);
    case "escort":
      return escort(realm, unit, order.wayfarer);
    case "stand":
      return standAgainst(realm, unit, order.front, order.tile);
    case "relight":
      return goAndRelight(realm, unit);
  }
}

export function endOrder(realm: Realm, unit: Cartographer, progress: "done" | "failed"): void {
  unit.orders.shift();
  unit.path = [];
  unit.facing = null;
  unit.fleeing = false;
  if (unit.doing !== "resting") unit.doing = "idle";
  if (progress === "failed" || unit.orders.length === 0) {
    const type = progress === "done" ? "orderDone" : "orderFailed";
    announce(realm, { type, id: unit.id, tile: tileOf(unit) });
  }
}

/** Goes straight on to the next order when one ends, so that waypoints cause no stutter. */
export function followOrders(realm: Realm, unit: Cartographer): void {
  for (let [order] = unit.orders; order; [order] = unit.orders) {
    const progress = pursue(realm, unit, order);
    if (progress === "underWay") return;
    endOrder(realm, unit, progress);
    if (unit.doing === "resting") return;
  }
  unit.doing = "idle";
}
