import type { LairView } from "#games/realm/view/types";
import { pulse } from "#stage/maths";
import { glowArt } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import { barArt } from "#stage/sprites/signs";
import { LAIR_DAMAGES, LAIR_HEIGHT, lairArt, razedLairArt } from "../art/lair";
import { SPRAYS } from "../effects/sprays";
import { drawActor } from "./draw-actor";
import { drawPlace } from "./draw-place";
import { type Scene, above, isHighlighted, signAt, stand } from "./scene";

/** A standing lair keeps its colour under fog, since it breeds there all the same. */
function drawLair(scene: Scene, { id, hp, mostHp }: LairView): void {
  const actor = scene.actors.find("lair", id);
  if (!actor) return;
  const health = hp / mostHp;
  const maw = above(scene, actor, 6);
  actor.height = LAIR_HEIGHT;
  drawActor(scene, actor, lairArt(Math.floor((1 - health) * LAIR_DAMAGES)));
  const alpha = 0.2 + 0.4 * pulse(scene.time + id, 2.6);
  if (scene.highQuality) stand(scene, glowArt(PAINT.gloom, 26), maw, { depth: actor.y, alpha });
  scene.effects.trickle(SPRAYS.lairBreath, maw, 2);
  if (health < 1 || isHighlighted(scene, "lair", id))
    signAt(scene, barArt(scene.tones.foe, 48, 5, health), above(scene, actor, LAIR_HEIGHT), 0, -6);
}

export function drawLairs(scene: Scene): void {
  for (const lair of scene.view.lairs) {
    if (lair.hp > 0) drawLair(scene, lair);
    else drawPlace(scene, razedLairArt, lair.tile);
  }
}
