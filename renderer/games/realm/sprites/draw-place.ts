import type { Tile } from "#core/grid";
import type { Art } from "#stage/sprites/art";
import { sketched } from "#stage/sprites/palette";
import { isHeld } from "../lookups";
import { footOf } from "./positions";
import { type Scene, stand } from "./scene";

export const SKETCH_ALPHA = 0.62;

/** Returns whether it was drawn in colour. */
export function drawPlace(scene: Scene, picture: Art, tile: Tile, foot = footOf(scene.view, tile)): boolean {
  const held = isHeld(scene.view, tile);
  stand(scene, held ? picture : sketched(picture), foot, { alpha: held ? 1 : SKETCH_ALPHA });
  return held;
}
