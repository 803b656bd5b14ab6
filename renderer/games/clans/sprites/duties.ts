// Patrols and rally points, both those that stand and those that are being laid.
import type { Hex } from "#core/hex";
import { memoize } from "#core/memoize";
import { type PathStep, pathTo } from "#games/clans/rulebook/paths";
import { legsOf } from "#games/clans/rulebook/patrols";
import { rallyPath } from "#games/clans/rulebook/rally";
import type { City, Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { Colour } from "#stage/colour";
import { crossArt } from "#stage/sprites/marks";
import { pathfinderOf } from "../controls/patrolling";
import { drawOnHex, drawSign } from "./areas";
import { rallyFlagArt, waypointArt } from "./art/flags";
import { hexDashesArt, hexRingArt } from "./art/hex-marks";
import { LATER, drawLeg, drawPath } from "./paths";
import { worldPoint } from "./positions";
import type { Scene } from "./scene";

/** From the middle of its hex, and so clear of whoever stands there. */
const FLAG_SPOT = { x: -17, y: 8 };

const legsIn = memoize((view: ClansView) =>
  memoize((unit: Unit) => memoize((waypoints: Hex[]) => legsOf(view, unit, waypoints))),
);

const loopsFrom = memoize((unit: Unit) => memoize((waypoints: Hex[]) => [...waypoints, unit.hex]));

const waysToRally = memoize((view: ClansView) =>
  memoize((sender: City | Unit): PathStep[] | undefined =>
    "rally" in sender ? rallyPath(view, sender, sender.rally!) : pathTo(view, sender, sender.waypoints[0]!),
  ),
);

function drawLoop(scene: Scene, unit: Unit, waypoints: Hex[], colour: Colour): void {
  legsIn(scene.view)(unit)(waypoints).forEach((leg, at) => {
    if (leg) drawLeg(scene, waypoints.at(at - 1)!, leg, colour);
  });
  for (const hex of waypoints) {
    drawOnHex(scene, hexDashesArt(colour), hex);
    if (hex !== unit.hex) drawSign(scene, waypointArt(colour), hex, 4);
  }
}

function drawPatrol(scene: Scene, picked: Unit): void {
  const { view, formation, mode, aim, tones } = scene;
  const unit = pathfinderOf(view, formation ?? picked);
  if (mode.kind === "patrol") {
    const waypoints = aim?.kind === "waypoint" ? aim.waypoints : mode.waypoints;
    if (waypoints.length > 0) drawLoop(scene, unit, loopsFrom(unit)(waypoints), tones.plan);
  } else if (formation?.duty?.kind === "patrol") drawLoop(scene, unit, formation.duty.waypoints, LATER);
  else if (unit.order === "patrol") drawLoop(scene, unit, unit.waypoints, LATER);
}

function drawFlag({ view, standing }: Scene, hex: Hex, alpha = 1): void {
  const { x, y } = worldPoint(view, hex);
  standing.draw(rallyFlagArt(view.clan.id), x + FLAG_SPOT.x, y + FLAG_SPOT.y, {
    depth: y + FLAG_SPOT.y,
    alpha,
  });
}

function drawWayToRally(scene: Scene, sender: City | Unit, rally: Hex): void {
  drawOnHex(scene, hexDashesArt(LATER), rally);
  drawPath(scene, sender.hex, waysToRally(scene.view)(sender) ?? [], false);
}

function drawRally(scene: Scene, city: City): void {
  const { aim, tones } = scene;
  if (aim?.kind === "rally" && aim.path) {
    drawOnHex(scene, hexRingArt(tones.plan), aim.hex);
    drawPath(scene, city.hex, aim.path, true);
    drawFlag(scene, aim.hex, 0.8);
  } else if (aim?.kind === "rally") drawSign(scene, crossArt(tones.bad, 6), aim.hex);
  else if (city.rally !== null) drawWayToRally(scene, city, city.rally);
}

export function drawDuties(scene: Scene): void {
  const { view, unit, city, aim } = scene;
  for (const { rally } of view.ownCities) if (rally !== null) drawFlag(scene, rally);
  if (city) drawRally(scene, city);
  if (!unit || scene.acts.length > 0) return;
  drawPatrol(scene, unit);
  if (unit.order === "rally" && !aim) drawWayToRally(scene, unit, unit.waypoints[0]!);
}
