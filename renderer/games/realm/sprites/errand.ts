// The errand's goals, which show from the start through any fog, and what holds up those who travel for it.
import type { Tile } from "#core/grid";
import type { Vector } from "#core/vector";
import { CARAVAN } from "#games/realm/content/errands";
import type { ErrandView, WayfarerView } from "#games/realm/view/campaign-types";
import { worldCentre } from "#stage/geometry";
import { pulse } from "#stage/maths";
import type { Art } from "#stage/sprites/art";
import { tileCornersArt } from "#stage/sprites/marks";
import { PAINT, sketched } from "#stage/sprites/palette";
import { spacedAlong } from "#stage/sprites/polyline";
import { type Emblem, GOAL_EMBLEMS, goalShieldArt, hideoutArt, rutsArt, waystationArt } from "../art/errands";
import { LAIR_HEIGHT, lairGlimpseArt } from "../art/lair";
import { LIGHTHOUSE_HEIGHT, lighthouseArt } from "../art/lighthouse";
import { labelArt, tokenArt } from "../art/signs";
import { isEscorted } from "../errand";
import { isCharted, isHeld } from "../lookups";
import { t } from "../text";
import { beckon } from "./beckon";
import { drawPlace } from "./draw-place";
import { drawFord } from "./ford";
import { alongStride, footOf } from "./positions";
import { type Scene, above, bobbing, signAt, stand } from "./scene";
import { courseThrough, traceLine, traceReach, washTiles } from "./traces";

const RUTS_GAP = 20;
/** So many steps of a blocked way are shown. */
const STEPS_AHEAD = 12;
const WAYFARER_HEIGHT = 52;
const HIDEOUT_SETBACK = { x: 0, y: -16 };
const WAYSTATION_SETBACK = { x: 0, y: -26 };

function drawShield(scene: Scene, emblem: Emblem, foot: Vector, height: number, done: boolean): void {
  const lift = done ? 0 : bobbing(scene, 4);
  signAt(scene, goalShieldArt(emblem, done), above(scene, foot, height), 0, lift, { alpha: done ? 0.9 : 1 });
}

/** Where the fog has never lifted, a goal is a rumour: a faint outline in a ring of light. */
function drawRumour(scene: Scene, picture: Art, tile: Tile): void {
  const foot = footOf(scene.view, tile);
  stand(scene, picture, foot, { alpha: 0.45 });
  beckon(scene, foot, PAINT.gold);
}

/** It stands back from its tile, to leave room for those who come there. */
function drawShelter(scene: Scene, picture: Art, tile: Tile, setback: Vector): void {
  const { x, y } = footOf(scene.view, tile);
  drawPlace(scene, picture, tile, { x: x + setback.x, y: y + setback.y * scene.standing.magnify });
}

function whereIs({ view, tick, actors }: Scene, { id, stride }: WayfarerView): Vector {
  return actors.find("wayfarer", id) ?? alongStride(view, stride, tick);
}

/** One who has halted has a bubble that says why, and the shield makes room for it. */
function markWayfarer(scene: Scene, wayfarer: WayfarerView, emblem: Emblem): void {
  const { kind, inSight, doing } = wayfarer;
  const head = above(scene, whereIs(scene, wayfarer), !inSight && kind === "caravan" ? 4 : WAYFARER_HEIGHT);
  const hasBubble = inSight && (doing === "waiting" || doing === "blocked");
  signAt(
    scene,
    goalShieldArt(emblem, false),
    head,
    hasBubble ? -30 : 0,
    bobbing(scene, 4) - (inSight ? 8 : 0),
  );
}

function drawFixedGoals(scene: Scene, kind: "lighthouses" | "lairs", goals: ErrandView["goals"]): void {
  const { view } = scene;
  const isLighthouse = kind === "lighthouses";
  for (const { tile, done } of goals) {
    const isKnown = view[isLighthouse ? "sites" : "lairs"].some((place) => place.tile === tile);
    if (!isKnown && !done)
      drawRumour(scene, isLighthouse ? sketched(lighthouseArt("dark")) : lairGlimpseArt, tile);
    const height = isLighthouse ? LIGHTHOUSE_HEIGHT + 30 : done ? 20 : LAIR_HEIGHT + 14;
    drawShield(scene, GOAL_EMBLEMS[kind], footOf(view, tile), height, done);
  }
}

/** A band's shield goes with it until it is home, and is then hung where it hid. */
function drawVillagers(scene: Scene, goals: ErrandView["goals"]): void {
  const { view } = scene;
  for (const { tile, done } of goals) {
    if (isCharted(view, tile)) drawShelter(scene, hideoutArt, tile, HIDEOUT_SETBACK);
    else drawRumour(scene, sketched(hideoutArt), tile);
    const band = view.wayfarers.find(({ kind, from }) => kind === "villagers" && from === tile);
    if (band && !done) markWayfarer(scene, band, GOAL_EMBLEMS.villagers);
    else drawShield(scene, GOAL_EMBLEMS.villagers, footOf(view, tile), WAYFARER_HEIGHT, done);
  }
}

function drawCaravanRoad(scene: Scene, road: Tile[], reached: number): void {
  const gap = RUTS_GAP * scene.underfoot.magnify;
  const ruts = spacedAlong(courseThrough(scene, road), gap);
  ruts.forEach(({ x, y, heading }, index) => {
    const isAhead = index / ruts.length >= reached / (road.length - 1);
    scene.underfoot.draw(rutsArt(isAhead), x, y, { turn: heading, depth: -1 });
  });
}

function drawCaravan(scene: Scene, { road, goals }: ErrandView): void {
  const { view } = scene;
  const caravan = view.wayfarers.find(({ kind }) => kind === "caravan");
  if (!caravan) return;
  drawCaravanRoad(scene, road, road.indexOf(caravan.stride.to));
  for (const { tile, done } of goals) {
    if (isCharted(view, tile)) drawShelter(scene, waystationArt(done), tile, WAYSTATION_SETBACK);
    else drawRumour(scene, sketched(waystationArt(false)), tile);
    if (tile === caravan.stride.to && caravan.doing !== "arrived") continue;
    drawShield(scene, GOAL_EMBLEMS.caravan, footOf(view, tile), isCharted(view, tile) ? 74 : 48, done);
  }
  if (caravan.doing === "arrived") return;
  const foot = whereIs(scene, caravan);
  if (!caravan.inSight) beckon(scene, foot, PAINT.gold);
  markWayfarer(scene, caravan, "caravan");
  if (!caravan.inSight || caravan.doing !== "waiting") return;
  traceReach(scene, caravan.stride.to, CARAVAN.escortRange, "dots", PAINT.gold, 0.7);
  if (!scene.zoomedOut) signAt(scene, labelArt(t("map.needsEscort"), "guard"), foot, 0, 26);
}

/** The way that it wants, the fog on that way, and the first tile that must be cleared. */
function drawBlockage(scene: Scene, wayfarer: WayfarerView): void {
  const { view, tones } = scene;
  const way = wayfarer.path.slice(0, STEPS_AHEAD);
  const fogged = way.filter((tile) => !isHeld(view, tile));
  if (fogged[0] === undefined) return;
  const at = worldCentre(view, fogged[0]);
  const isUrgent = wayfarer.kind !== "carrier" && !scene.zoomedOut;
  washTiles(scene, fogged, tones.warning, 0.2);
  traceLine(scene, courseThrough(scene, [wayfarer.stride.to, ...way]), "arrows", tones.warning, 0.85);
  scene.ground.draw(tileCornersArt(tones.warning), at.x, at.y, { alpha: 1 - 0.4 * pulse(scene.time, 1.1) });
  // Below the tile, unless the wayfarer stands there.
  const drop = fogged[0] === wayfarer.stride.to - view.width ? -38 : 38;
  signAt(
    scene,
    isUrgent ? labelArt(t("map.liftFog"), "lantern") : tokenArt("lantern"),
    at,
    0,
    isUrgent ? drop : 0,
  );
}

export function drawErrand(scene: Scene): void {
  const { errand, wayfarers } = scene.view;
  const { kind, goals } = errand;
  if (kind === "lighthouses" || kind === "lairs") drawFixedGoals(scene, kind, goals);
  if (kind === "villagers") drawVillagers(scene, goals);
  if (kind === "caravan") drawCaravan(scene, errand);
  if (kind === "ford") drawFord(scene);
  for (const wayfarer of wayfarers)
    if (wayfarer.doing === "blocked" && !isEscorted(scene.view, wayfarer.id)) drawBlockage(scene, wayfarer);
}
