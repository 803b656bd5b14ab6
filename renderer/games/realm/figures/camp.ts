import { REGION_IDS } from "../../../../sim-worker/games/realm/content/regions";
import { frameAt, pulse } from "../../../stage/sprites/easing";
import type { Point } from "../../../stage/types";
import { BEACON_HEIGHT, beaconArt, beamArt } from "../art/beacon";
import { campArt, campGroundArt, campHeight, hearthArt } from "../art/camp";
import { FLAME_FRAMES, flameArt, glowArt } from "../art/fire";
import { PAINT } from "../art/palette";
import { barArt, bubbleArt } from "../art/signs";
import { SPRAYS } from "../effects/sprays";
import { type Scene, above, signAt, stand } from "./scene";
import { centreOf, footOf, progressOf } from "./whereabouts";

/** The buildings' fronts are this far north of the fire. */
const SETBACK = 16;

/** Whether the buildings hide a cartographer, a shadow or the tile under the pointer. */
function hidesSomething(scene: Scene, foot: Point, stage: number): boolean {
  const { view, cast, aim } = scene;
  const top = above(scene, foot, campHeight(stage) - 24).y;
  const points = [
    ...view.cartographers.map(({ id }) => cast.find("cartographer", id)),
    ...view.shadows.map(({ id }) => cast.find("shadow", id)),
    aim && centreOf(view, aim.tile),
  ];
  return points.some((at) => at && Math.abs(at.x - foot.x) < 30 && at.y < foot.y - SETBACK * 2 && at.y > top);
}

function drawCampfire(scene: Scene, foot: Point): void {
  stand(scene, hearthArt, foot);
  stand(scene, flameArt(21, "warm", frameAt(scene.time * 1.3, FLAME_FRAMES)), foot);
  scene.effects.trickle(SPRAYS.fireEmber, above(scene, foot, 10), 3);
  scene.effects.trickle(SPRAYS.smoke, above(scene, foot, 24), 0.8);
}

function drawBeacon(scene: Scene, foot: Point): void {
  const { state, surge, guttersAt, refusal } = scene.view.beacon;
  const bowl = above(scene, foot, BEACON_HEIGHT);
  stand(scene, beaconArt(state !== "unlit" || !refusal, state !== "unlit"), foot);
  if (state === "unlit") return refusal ? undefined : scene.effects.trickle(SPRAYS.glint, bowl, 4);

  const guttering = guttersAt !== null;
  const height = guttering ? 18 : state === "surge" ? 54 : 40;
  const flame = flameArt(
    height,
    state === "held" ? "white" : "warm",
    frameAt(scene.time * 1.6, FLAME_FRAMES),
  );
  stand(scene, flame, bowl, { depth: foot.y, alpha: guttering ? 1 - 0.5 * pulse(scene.time, 0.6) : 1 });
  scene.effects.trickle(
    guttering ? SPRAYS.smoke : SPRAYS.beaconEmber,
    above(scene, bowl, 14),
    guttering ? 7 : 14,
  );
  if (guttering) signAt(scene, bubbleArt("alarm"), above(scene, bowl, 26));
  else scene.air.draw(beamArt, bowl.x, bowl.y, { alpha: 0.7 + 0.3 * pulse(scene.time, 1.5) });
  if (surge && state === "surge") {
    const colour = guttering ? scene.tones.bad : scene.tones.chosen;
    signAt(scene, barArt(colour, 60, 5, progressOf(surge, scene.tick)), foot, 0, 18);
  }
}

/** The camp grows with each region. Once the beacon is within reach, it is raised where the fire was. */
export function drawCamp(scene: Scene): void {
  const { view } = scene;
  const foot = footOf(view, view.camp);
  const stage = REGION_IDS.indexOf(view.region);
  scene.ground.draw(campGroundArt, foot.x, foot.y);
  scene.ground.draw(glowArt(PAINT.lamplight, 70, 0.62), foot.x, foot.y, {
    alpha: 0.5 + 0.1 * pulse(scene.time, 0.9),
  });
  stand(scene, campArt(stage), foot, {
    depth: foot.y - SETBACK,
    alpha: hidesSomething(scene, foot, stage) ? 0.6 : 1,
  });
  if (view.unlocked.includes("beacon") || view.beacon.state !== "unlit") drawBeacon(scene, foot);
  else drawCampfire(scene, foot);
}
