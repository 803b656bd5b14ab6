// Light taken from a tower or the beacon, and given back.
import type { Tile } from "#core/grid";
import { leastBy } from "#core/maths";
import { type Vector, apart } from "#core/vector";
import type { RealmEvent } from "#games/realm/events";
import { TILE_SIZE, between } from "#stage/geometry";
import { TURN, fadeOut, lerp } from "#stage/maths";
import { emberArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { BEACON_HEIGHT } from "../art/beacon";
import { SNUFFER_MOUTH } from "../art/shadows/snuffer";
import { byId } from "../lookups";
import type { Actor } from "../sprites/actors";
import { footOf } from "../sprites/positions";
import { type Scene, above } from "../sprites/scene";
import { t } from "../text";
import { bless, over, ring } from "./flourishes";
import { SPRAYS, sparks } from "./sprays";

export const DRINK_SECONDS = 1.5;
/** A snuffer this near a tower as it goes out is taken to have done it. */
const DRINK_REACH = 2.5 * TILE_SIZE;
const MOTES = 14;

function brazierOf(scene: Scene, id: number, tile: Tile): Vector {
  return over(scene, tile, scene.actors.find("tower", id)?.height);
}

/** A ribbon of light winds from the fire into the snuffer's mouth. */
function showDrinking(scene: Scene, snuffer: Actor, fire: Vector): void {
  snuffer.last.drank = scene.actors.clock;
  scene.effects.play(DRINK_SECONDS, (later, progress) => {
    const lips = { x: snuffer.x + (snuffer.flip ? -1 : 1) * SNUFFER_MOUTH.x, y: snuffer.y };
    const mouth = above(later, lips, -SNUFFER_MOUTH.y);
    for (let mote = 0; mote < MOTES; mote++) {
      const share = (mote / MOTES + later.time * 1.4) % 1;
      const { x, y } = between(fire, mouth, share);
      const bow = Math.sin((share * TURN) / 2) * (14 + Math.sin(mote * 2.4) * 5);
      const options = { scale: lerp(2.2, 1, share), alpha: fadeOut(progress, 0.25) };
      later.air.draw(emberArt(PAINT.lamplight), x, y - bow, options);
    }
  });
}

export function showSmothering(scene: Scene, id: number, tile: Tile): void {
  const [foot, brazier] = [footOf(scene.view, tile), brazierOf(scene, id, tile)];
  ring(scene, tile, PAINT.gloom, 70);
  scene.effects.burst(SPRAYS.gloomSwirl, brazier, brazier);
  scene.effects.burst(SPRAYS.snuffed, brazier);
  const snuffers = scene.view.shadows
    .flatMap((shadow) => (shadow.kind === "snuffer" && scene.actors.find("shadow", shadow.id)) || [])
    .filter((actor) => apart(actor, foot) < DRINK_REACH);
  const culprit = leastBy(snuffers, (actor) => apart(actor, foot));
  if (culprit) showDrinking(scene, culprit, brazier);
}

export function showRelighting(scene: Scene, id: number, tile: Tile): void {
  const brazier = brazierOf(scene, id, tile);
  bless(scene, "tower", id, PAINT.lamplight);
  ring(scene, tile, PAINT.lamplight, 3 * TILE_SIZE);
  scene.effects.burst(SPRAYS.tatters, over(scene, tile, 24));
  scene.effects.burst(sparks(PAINT.lamplight, 10, 44), brazier);
  scene.effects.say(above(scene, brazier, 26), t("map.relit"), PAINT.lamplight);
}

export function showFlameStruck(scene: Scene, blow: RealmEvent & { type: "flameStruck" }): void {
  const { actors, effects, view } = scene;
  const striker = actors.find("shadow", blow.byId);
  const kind = byId(view.shadows, blow.byId)?.kind;
  const fire = over(scene, view.camp, BEACON_HEIGHT + 12);
  if (striker && kind === "snuffer") return showDrinking(scene, striker, fire);
  if (striker) striker.last.struck = actors.clock;
  effects.burst(SPRAYS.stolenFire, fire, above(scene, striker ?? footOf(view, blow.from), 30));
  if (kind !== "giant") return;
  ring(scene, view.camp, scene.tones.bad, 110);
  if (effects.sees(fire)) effects.shake(4, 0.3);
}
