import type { Tile } from "#core/grid";
import type { FlareView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { fadeOut, frameAt, lerp } from "#stage/maths";
import { PAINT } from "#stage/sprites/palette";
import {
  FLARE_FRAMES,
  FLARE_HEIGHT,
  POOL_RADIUS,
  flarePoolArt,
  flareStakeArt,
  flareStarArt,
} from "../art/flare";
import { dialArt } from "../art/signs";
import { SPRAYS } from "../effects/sprays";
import { progressOf } from "../lookups";
import { footOf } from "./positions";
import { type Scene, above, signAt, stand } from "./scene";
import { drawnRadius } from "./traces";

export function drawFlarePool(scene: Scene, tile: Tile, radius: number, alpha: number): void {
  const { x, y } = worldCentre(scene.view, tile);
  scene.ground.draw(flarePoolArt, x, y, { scale: drawnRadius(radius) / POOL_RADIUS, alpha });
}

/** Its reach stays whole to the end, as its power does. Only the star dwindles. */
function drawFlare(scene: Scene, { tile, radius, span }: FlareView): void {
  const foot = footOf(scene.view, tile);
  const star = above(scene, foot, FLARE_HEIGHT);
  const burnt = progressOf(span, scene.tick);
  const strength = lerp(0.45, 1, fadeOut(burnt, 0.3));
  drawFlarePool(scene, tile, radius, strength);
  stand(scene, flareStakeArt, foot);
  scene.air.draw(flareStarArt(frameAt(scene.time * 2, FLARE_FRAMES)), star.x, star.y, { scale: strength });
  signAt(scene, dialArt(PAINT.flameHeart, 1 - burnt), foot, 0, 14);
  scene.effects.trickle(SPRAYS.flareSpark, star, 22);
}

export function drawFlares(scene: Scene): void {
  for (const flare of scene.view.flares) drawFlare(scene, flare);
}
