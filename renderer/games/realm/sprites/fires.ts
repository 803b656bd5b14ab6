import { worldCentre } from "#stage/geometry";
import { frameAt, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { ringArt } from "#stage/sprites/marks";
import { bubbleArt } from "../art/signs";
import { BLAZE_FRAMES, SCORCH_SHAPES, blazeArt, scorchArt } from "../art/weather";
import { SPRAYS } from "../effects/sprays";
import { isHeld } from "../lookups";
import { footOf } from "./positions";
import { type Scene, above, bobbing, signAt, stand } from "./scene";

/** Where a wildfire is about to start. */
function drawSmoulder(scene: Scene): void {
  const { view, tones } = scene;
  if (view.weather?.state !== "coming" || view.weather.tile === null) return;
  const foot = footOf(view, view.weather.tile);
  const alpha = 1 - 0.5 * pulse(scene.time, 1.2);
  scene.underfoot.draw(ringArt(tones.warning, 30, false, 0), foot.x, foot.y, { alpha });
  signAt(scene, bubbleArt("flame"), above(scene, foot, 20), 0, bobbing(scene));
  scene.effects.trickle(SPRAYS.fireSmoke, foot, 4);
}

export function drawFires(scene: Scene): void {
  const { view } = scene;
  for (const tile of [...view.scorched, ...view.fires]) {
    if (!isHeld(view, tile)) continue;
    const { x, y } = worldCentre(view, tile);
    scene.ground.draw(scorchArt(Math.floor(jitter(tile) * SCORCH_SHAPES)), x, y);
  }
  for (const tile of view.fires) {
    const { x, y } = footOf(view, tile);
    const foot = { x: x + (jitter(tile) - 0.5) * 14, y: y + (jitter(-tile) - 0.5) * 12 };
    stand(scene, blazeArt(frameAt(scene.time * 1.3 + jitter(tile), BLAZE_FRAMES)), foot);
    scene.effects.trickle(SPRAYS.fireEmber, above(scene, foot, 26), 1.5);
    scene.effects.trickle(SPRAYS.fireSmoke, above(scene, foot, 40), 0.7);
  }
  drawSmoulder(scene);
}
