import type { Vector } from "#core/vector";
import type { SiteView } from "#games/realm/view/types";
import { TURN, frameAt, pulse } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { glowArt } from "#stage/sprites/fire";
import { PAINT, benighted } from "#stage/sprites/palette";
import { barArt } from "#stage/sprites/signs";
import { LIGHTHOUSE_HEIGHT, lighthouseArt, sweepArt } from "../art/lighthouse";
import { SMOTHER_FRAMES, smotherArt } from "../art/smother";
import { SPRAYS } from "../effects/sprays";
import { progressOf } from "../lookups";
import { drawPlace } from "./draw-place";
import { footOf } from "./positions";
import { type Scene, above, signAt, stand } from "./scene";

const SWEEP_SECONDS = 9;
/** The beam goes round on the level, and is seen at a slant. */
const SLANT = 0.5;

function drawSweep(scene: Scene, lamp: Vector, foot: Vector, id: number): void {
  const angle = (scene.time / SWEEP_SECONDS + jitter(id)) * TURN;
  for (const way of scene.highQuality ? [1, -1] : [1]) {
    const [x, y] = [way * Math.cos(angle), way * Math.sin(angle) * SLANT];
    const scale = Math.hypot(x, y);
    stand(scene, sweepArt, lamp, { turn: Math.atan2(y, x), scale, stretch: 1 / scale, depth: foot.y + y });
  }
}

/** A lighthouse that has been relit and yet holds no ground is under a wave's lair. */
export function drawLighthouse(scene: Scene, { id, tile, visited, holds, state, task }: SiteView): void {
  const foot = footOf(scene.view, tile);
  const lamp = above(scene, foot, LIGHTHOUSE_HEIGHT);
  if (visited && holds === 0) {
    const behind = { depth: foot.y - 1 };
    stand(scene, benighted(lighthouseArt("dark")), foot, behind);
    stand(scene, smotherArt(LIGHTHOUSE_HEIGHT, frameAt(scene.time / 1.5, SMOTHER_FRAMES)), foot, behind);
  } else if (visited) {
    stand(scene, lighthouseArt("lit"), foot);
    drawSweep(scene, lamp, foot, id);
  } else if (state === "investigating" && task) {
    const progress = progressOf(task, scene.tick);
    const alpha = progress * (0.6 + 0.4 * pulse(scene.time, 0.7));
    stand(scene, lighthouseArt("kindling"), foot);
    stand(scene, glowArt(PAINT.lamplight, 44), lamp, { depth: foot.y, alpha });
    signAt(scene, barArt(PAINT.lamplight, 44, 5, progress), foot, 0, 22);
    scene.effects.trickle(SPRAYS.fireEmber, lamp, 8);
  } else {
    drawPlace(scene, lighthouseArt("dark"), tile);
  }
}
