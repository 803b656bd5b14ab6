import type { Vector } from "#core/vector";
import type { BeaconView, RealmView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { frameAt, lerp, pulse } from "#stage/maths";
import { FLAME_FRAMES, flameArt } from "#stage/sprites/fire";
import { barArt } from "#stage/sprites/signs";
import {
  BEACON_HEIGHT,
  BEACON_LAMPS,
  BEACON_TOP,
  beaconArt,
  beaconRingArt,
  beamArt,
  daisArt,
} from "../art/beacon";
import { bubbleArt, dialArt } from "../art/signs";
import { SPRAYS } from "../effects/sprays";
import { progressOf } from "../lookups";
import { type Scene, above, signAt, stand } from "./scene";

/** Flames out of step with each other, at their fullest: across, height and tilt. */
const BLAZE = [
  [-15, 46, -0.32],
  [15, 50, 0.32],
  [0, 84, 0],
  [-6, 34, -0.1],
  [5, 28, 0.1],
] as const;
/** The size of the fire as the last of the flame goes. */
const LEAST_BLAZE = 0.18;

/** Once the beacon is within reach, it is raised where the camp's fire was. */
export function hasBeacon(view: RealmView): boolean {
  return view.unlocked.includes("beacon") || view.beacon.state !== "unlit";
}

function flameLeft({ state, flame }: BeaconView): number {
  return { unlit: 0, surge: flame, held: 1 }[state];
}

function drawBlaze(scene: Scene, foot: Vector): void {
  const { beacon } = scene.view;
  const bowl = above(scene, foot, BEACON_HEIGHT - 1);
  const scale = lerp(LEAST_BLAZE, 1, flameLeft(beacon));
  const alpha = beacon.guttering ? 1 - 0.4 * pulse(scene.time, 0.6) : 1;
  const fire = beacon.state === "held" ? "white" : "warm";
  BLAZE.forEach(([across, height, turn], index) => {
    const flame = flameArt(height, fire, frameAt(scene.time * 1.6 + index * 0.37, FLAME_FRAMES));
    const at = { x: bowl.x + across * scale * scene.standing.magnify, y: bowl.y };
    stand(scene, flame, at, { depth: foot.y - 1, turn, alpha, scale });
  });
  const top = above(scene, bowl, 30 * scale);
  if (beacon.guttering) return scene.effects.trickle(SPRAYS.fireSmoke, top, 7);
  scene.effects.trickle(SPRAYS.beaconEmber, top, 14 * scale);
  scene.air.draw(beamArt, top.x, top.y, { alpha: scale * (0.7 + 0.3 * pulse(scene.time, 1.5)) });
}

/** The gauge is low on the spire, where the eye is during the fight. */
function drawSigns(scene: Scene, foot: Vector): void {
  const { state, flame, guttering, wait } = scene.view.beacon;
  const waist = above(scene, foot, 84);
  if (wait) signAt(scene, dialArt(scene.tones.plan, progressOf(wait, scene.tick), "large"), waist);
  if (state !== "surge") return;
  signAt(scene, barArt(guttering ? scene.tones.bad : scene.tones.chosen, 64, 6, flame), waist);
  if (guttering) signAt(scene, bubbleArt("alarm"), waist, 0, -6);
}

function hidesAim(scene: Scene, foot: Vector): boolean {
  if (!scene.aim || scene.aim.target?.kind === "camp") return false;
  const { x, y } = worldCentre(scene.view, scene.aim.tile);
  return Math.abs(x - foot.x) < 30 && y < foot.y - 30 && y > above(scene, foot, BEACON_TOP).y;
}

export function drawBeacon(scene: Scene, foot: Vector): void {
  const { beacon } = scene.view;
  const burning = beacon.state !== "unlit";
  const ready = !burning && !beacon.refusal;
  const bowl = above(scene, foot, BEACON_HEIGHT);
  const alpha = hidesAim(scene, foot) ? 0.5 : 1;
  scene.underfoot.draw(daisArt, foot.x, foot.y, { depth: -1 });
  stand(scene, beaconRingArt(Math.ceil(flameLeft(beacon) * BEACON_LAMPS)), bowl, {
    depth: foot.y - 2,
    alpha,
  });
  stand(scene, beaconArt(burning || ready, burning), foot, { alpha });
  if (ready) scene.effects.trickle(SPRAYS.glint, bowl, 4);
  if (burning) drawBlaze(scene, foot);
  drawSigns(scene, foot);
}
