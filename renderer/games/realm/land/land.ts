import { Sprite, Texture } from "pixi.js";
import { Ground, groundOf } from "../../../../sim-worker/games/realm/content/tile-code";
import { xOf, yOf } from "../../../../sim-worker/protocol/grid";
import { TILE_SIZE } from "../../../stage/types";
import type { RealmContext } from "../context";

const TERRAIN_COLOURS = ["#8fae5a", "#4d7a45", "#4f8fae", "#8d8579"];

/** Draws the terrain and the fog under everything else, and points the camera at the camp. */
export function mountLand({ run, stage, view }: RealmContext): () => void {
  const { scenery } = run;
  stage.camera.confineTo(scenery);
  stage.camera.lookAt({ x: xOf(scenery, scenery.camp) + 0.5, y: yOf(scenery, scenery.camp) + 0.5 }, true);

  const canvas = new OffscreenCanvas(scenery.width, scenery.height);
  const pen = canvas.getContext("2d")!;
  const sprite = stage.world.addChildAt(new Sprite({ texture: Texture.from(canvas), scale: TILE_SIZE }), 0);
  const stop = view.subscribe(({ tiles }) => {
    tiles.forEach((code, tile) => {
      const hidden = groundOf(code) === Ground.lost ? "#6b6250" : "#20243c";
      pen.fillStyle = groundOf(code) === Ground.held ? TERRAIN_COLOURS[scenery.terrain[tile]!]! : hidden;
      pen.fillRect(xOf(scenery, tile), yOf(scenery, tile), 1, 1);
    });
    sprite.texture.source.update();
  });
  return () => {
    stop();
    sprite.destroy(true);
  };
}
