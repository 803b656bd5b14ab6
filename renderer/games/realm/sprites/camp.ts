import type { Vector } from "#core/vector";
import { REGION_IDS } from "#games/realm/content/regions";
import { worldCentre } from "#stage/geometry";
import { frameAt } from "#stage/maths";
import { FLAME_FRAMES, flameArt } from "#stage/sprites/fire";
import { campArt, campGroundArt, campHeight, hearthArt } from "../art/camp";
import { SPRAYS } from "../effects/sprays";
import { drawBeacon, hasBeacon } from "./beacon";
import { footOf } from "./positions";
import { type Scene, above, stand } from "./scene";

/** The buildings' fronts are this far north of the fire. */
const SETBACK = 16;

function hidesAim(scene: Scene, foot: Vector, stage: number): boolean {
  if (!scene.aim) return false;
  const { x, y } = worldCentre(scene.view, scene.aim.tile);
  const top = above(scene, foot, campHeight(stage) - 24).y;
  return Math.abs(x - foot.x) < 30 && y < foot.y - SETBACK * 2 && y > top;
}

function drawCampfire(scene: Scene, foot: Vector): void {
  stand(scene, hearthArt, foot);
  stand(scene, flameArt(21, "warm", frameAt(scene.time * 1.3, FLAME_FRAMES)), foot);
  scene.effects.trickle(SPRAYS.fireEmber, above(scene, foot, 10), 3);
  scene.effects.trickle(SPRAYS.smoke, above(scene, foot, 24), 0.8);
}

/** The camp grows with each region. */
export function drawCamp(scene: Scene): void {
  const { view } = scene;
  const foot = footOf(view, view.camp);
  const stage = REGION_IDS.indexOf(view.region);
  scene.ground.draw(campGroundArt, foot.x, foot.y);
  const alpha = hidesAim(scene, foot, stage) ? 0.6 : 1;
  stand(scene, campArt(stage), foot, { depth: foot.y - SETBACK, alpha });
  if (hasBeacon(view)) drawBeacon(scene, foot);
  else drawCampfire(scene, foot);
}
