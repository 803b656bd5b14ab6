import { PAINT } from "#stage/sprites/palette";
import { droppedLanternArt } from "../art/trinkets";
import { SPRAYS } from "../effects/sprays";
import { beckon } from "./beckon";
import { footOf } from "./positions";
import { type Scene, above, stand } from "./scene";

/** A dropped lantern keeps its colour under fog, so that it can be found again. */
export function drawLanterns(scene: Scene): void {
  for (const { tile } of scene.view.lanterns) {
    const foot = footOf(scene.view, tile);
    beckon(scene, foot, PAINT.lamplight);
    stand(scene, droppedLanternArt, foot);
    scene.effects.trickle(SPRAYS.fireEmber, above(scene, foot, 10), 2);
  }
}
