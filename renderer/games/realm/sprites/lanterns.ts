import { easeOut } from "#stage/maths";
import { rippleArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { droppedLanternArt } from "../art/trinkets";
import { SPRAYS } from "../effects/sprays";
import { footOf } from "./positions";
import { type Scene, above, stand } from "./scene";

/** A dropped lantern keeps its colour under fog, so that it can be found again. */
export function drawLanterns(scene: Scene): void {
  const swell = (scene.time / 2.2 + 0.4) % 1;
  for (const { tile } of scene.view.lanterns) {
    const foot = footOf(scene.view, tile);
    const ripple = { scale: easeOut(swell), stretch: 0.6, alpha: 1 - swell };
    scene.underfoot.draw(rippleArt(PAINT.lamplight, 40), foot.x, foot.y, ripple);
    stand(scene, droppedLanternArt, foot);
    scene.effects.trickle(SPRAYS.fireEmber, above(scene, foot, 10), 2);
  }
}
