// What all actors share: their entrances, flashes, exits and health bars.
import { seconds } from "#games/realm/content/time";
import type { Colour } from "#stage/colour";
import { easeOut, fadeOut, frameAt, lerp, popIn } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import type { Art } from "#stage/sprites/art";
import { flashed, reddened } from "#stage/sprites/palette";
import { barArt } from "#stage/sprites/signs";
import type { DrawOptions } from "#stage/sprites/surface";
import { coracleArt, wadingArt } from "../art/footings";
import { raftArt } from "../art/wayfarers/raft";
import { type Actor, EXIT_SECONDS } from "./actors";
import { isAfloat, isWading } from "./footings";
import { type Scene, above, signAt, stand } from "./scene";

const ENTRANCE_SECONDS = 0.3;
const HIT_SECONDS = 0.14;
const BLESSING_SECONDS = 0.6;

/** The frame of a loop that runs on game time, each actor to its own beat. */
export function beat(scene: Scene, actor: Actor, loopSeconds: number, frames: number): number {
  return frameAt(seconds(scene.tick) / loopSeconds + jitter(actor.id), frames);
}

export function drawActor(scene: Scene, actor: Actor, picture: Art, extra: DrawOptions = {}): void {
  const { actors, still } = scene;
  const entrance = Math.min(1, actors.since(actor, "entered") / ENTRANCE_SECONDS);
  const options = { flip: actor.flip, alpha: entrance, scale: still ? 1 : popIn(entrance), ...extra };
  const vessel = isAfloat(scene, actor) ? actor.vessel : null;
  actor.picture = picture;
  if (vessel) stand(scene, vessel === "raft" ? raftArt : coracleArt("far"), actor, options);
  stand(scene, picture, actor, options);
  if (vessel === "coracle") stand(scene, coracleArt("near"), actor, options);
  if (isWading(scene, actor)) stand(scene, wadingArt, actor, options);
  // A wall of shadows is struck all the time, and at full strength it would flash white.
  const hit = 1 - actors.since(actor, "hit") / HIT_SECONDS;
  const flash = Math.max(
    hit * (still || actor.role === "shadow" ? 0.4 : 1),
    0.9 - actors.since(actor, "blessed") / BLESSING_SECONDS,
  );
  if (flash > 0) stand(scene, flashed(picture), actor, { ...options, alpha: flash });
}

/** Shown only when it has something to tell. */
export function drawHealth(
  scene: Scene,
  actor: Actor,
  share: number,
  colour: Colour,
  highlighted: boolean,
): void {
  if (!highlighted && (share >= 1 || scene.zoomedOut)) return;
  signAt(scene, barArt(colour, 24, 3, share), above(scene, actor, actor.height), 0, -4);
}

function exitOf({ role, flip }: Actor, progress: number): DrawOptions {
  switch (role) {
    case "shadow":
      return { scale: lerp(1, 0.6, progress), stretch: lerp(1, 2.2, progress) };
    case "animal":
    case "wayfarer":
      return {};
    case "tower":
    case "lair":
      return { stretch: lerp(1, 0.3, progress * progress), turn: progress * 0.16 };
    default:
      return { turn: easeOut(progress * 1.6) * (flip ? 1.4 : -1.4) * (role === "cartographer" ? 1 : 0.3) };
  }
}

export function drawExits(scene: Scene): void {
  for (const actor of scene.actors.leaving) {
    if (!actor.picture) continue;
    const progress = scene.actors.since(actor, "seen") / EXIT_SECONDS;
    const picture = actor.role === "cartographer" ? reddened(actor.picture) : actor.picture;
    const motion = scene.still ? {} : exitOf(actor, progress);
    stand(scene, picture, actor, { flip: actor.flip, alpha: fadeOut(progress, 0.7), ...motion });
  }
}
