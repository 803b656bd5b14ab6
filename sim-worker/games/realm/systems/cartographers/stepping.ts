// One step of a cartographer: paying for it, burning the fog away, and all that comes of arriving.
import { type Tile, fillDisc } from "#core/grid";
import { leastBy } from "#core/maths";
import { DROP_MOTION } from "../../content/currencies";
import { CARTOGRAPHER, MARKER } from "../../content/folk";
import { EXPERIENCE } from "../../content/people";
import type { Cartographer } from "../../state/entities";
import type { Realm } from "../../state/realm";
import { announce } from "../announce";
import { glimpse, knowledgeOf, liftFog } from "../charting";
import { dropAt, pull } from "../drops";
import { spanOf, stepTo, tileOf } from "../entities";
import { refresh } from "../fog";
import { isHeld, walkingTime } from "../land";
import { deposit, earn, spend, subUnits } from "../purse";
import { uncoverSites } from "../sites";
import { towerReserve } from "../towers";
import { learn } from "./experience";
import { costOfStep, fogInReach, lightRadiusAt } from "./lantern";
import { statsOf } from "./party";

/** Walks the next step of the path, lifting no fog. */
export function walkOn(realm: Realm, unit: Cartographer): void {
  const to = unit.path.shift();
  if (to === undefined) return;
  const stats = statsOf(realm, unit);
  const light = lightRadiusAt(realm, unit, to);
  stepTo(realm, unit, to, (CARTOGRAPHER.stepSeconds * walkingTime(realm, to)) / stats.cartographerSpeed);
  unit.facing = null;
  refresh(realm, to, light);
  glimpse(realm, to, light + stats.hintRadius);
  uncoverSites(realm, to, stats.hiddenSight);
}

function dropScroll(realm: Realm, unit: Cartographer, charted: Tile[]): void {
  const best = leastBy(charted, (tile) => -knowledgeOf(realm, tile));
  if (best === undefined) return;
  const scroll = dropAt(realm, best, "scroll", knowledgeOf(realm, best) * realm.stats.scrollValue);
  // However wide the lantern or swift the stride, the finder gets the scroll.
  pull(realm, scroll, tileOf(unit), DROP_MOTION.pickupSeconds);
}

function leaveMarker(realm: Realm, unit: Cartographer): void {
  const { stepsPerMarker } = statsOf(realm, unit);
  const tile = tileOf(unit);
  if (stepsPerMarker <= 0 || ++unit.stepsSinceMarker < stepsPerMarker || realm.cover.marked[tile]) return;
  unit.stepsSinceMarker = 0;
  realm.markers.push(tile);
  fillDisc(realm, realm.cover.marked, tile, MARKER.radius, 1);
  announce(realm, { type: "markerPlaced", tile });
}

/** Takes the next step of the path as ordered, which tires the unit and lifts the given fog. */
function stride(realm: Realm, unit: Cartographer, fog: Tile[]): void {
  const stats = statsOf(realm, unit);
  walkOn(realm, unit);
  unit.doing = "walking";
  unit.paid = 0;
  if (fog.length > 0 || stats.tiresOnHeldGround > 0) unit.stamina = Math.max(0, unit.stamina - 1);
  if (fog.length > 0) earn(realm, "torches", subUnits(stats.torchRefund));

  const charted = liftFog(realm, tileOf(unit), fog);
  realm.tally.tilesExplored += charted.length;
  learn(realm, unit, EXPERIENCE.perTile * charted.length);
  dropScroll(realm, unit, charted);
  leaveMarker(realm, unit);
}

export function finishBurning(realm: Realm, unit: Cartographer): void {
  const [to] = unit.path;
  if (to === undefined) callOffBurning(realm, unit);
  else stride(realm, unit, fogInReach(realm, unit, to));
}

/** The Torches come back, so a change of mind costs only the time. */
export function callOffBurning(realm: Realm, unit: Cartographer): void {
  if (unit.doing !== "burning") return;
  deposit(realm, "torches", unit.paid);
  unit.paid = 0;
  unit.doing = "idle";
}

/** Pays for the next step and starts on it. With too few Torches the unit goes as far as the fog's edge, and waits. */
export function pressOn(realm: Realm, unit: Cartographer): void {
  const [to, beyond] = unit.path;
  if (to === undefined) return;
  const { torches, seconds } = costOfStep(realm, unit, to);
  unit.facing = to;

  if (torches === 0 || realm.purse.torches - torches >= towerReserve(realm)) {
    spend(realm, "torches", torches);
    unit.paid = torches;
    unit.doing = "burning";
    unit.task = spanOf(realm, seconds);
    if (seconds === 0) finishBurning(realm, unit);
  } else if (isHeld(realm, to) && (beyond === undefined || isHeld(realm, beyond))) {
    stride(realm, unit, []);
  } else if (unit.doing !== "needsTorches") {
    unit.doing = "needsTorches";
    announce(realm, { type: "outOfTorches", id: unit.id, tile: tileOf(unit) });
  }
}
