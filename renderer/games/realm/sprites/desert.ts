import type { Tile } from "#core/grid";
import { THIRST } from "#games/realm/content/natures";
import type { RealmView } from "#games/realm/view/types";
import { TILE_SIZE, onCircle, tileUnder, worldCentre } from "#stage/geometry";
import { TURN } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { sketched } from "#stage/sprites/palette";
import { PALM_SHAPES, driftArt, palmArt, parchedArt } from "../art/oasis";
import { tokenArt } from "../art/signs";
import { isCharted, isHeld, isParched } from "../lookups";
import { SKETCH_ALPHA } from "./draw-place";
import { footOf } from "./positions";
import { type Scene, signAt, stand } from "./scene";

/** In turns from the east. They stand in clumps, and leave the near shore open. */
const PALM_BEARINGS = [0.06, 0.11, 0.4, 0.53, 0.58, 0.66, 0.8, 0.86];
const SHORE = (THIRST.pondRadius + 0.3) * TILE_SIZE;

function drawPalms(scene: Scene, oasis: Tile): void {
  const { view } = scene;
  const pond = worldCentre(view, oasis);
  PALM_BEARINGS.forEach((bearing, palm) => {
    const luck = jitter(oasis + palm);
    const foot = onCircle((bearing + luck * 0.03) * TURN, SHORE + luck * 14, pond);
    const tile = tileUnder(view, { x: foot.x / TILE_SIZE, y: foot.y / TILE_SIZE });
    if (tile === null || !isCharted(view, tile)) return;
    const [picture, held] = [palmArt((oasis + palm) % PALM_SHAPES), isHeld(view, tile)];
    stand(scene, held ? picture : sketched(picture), foot, {
      flip: foot.x > pond.x,
      alpha: held ? 1 : SKETCH_ALPHA,
    });
  });
}

export function parchedTowers(view: RealmView): RealmView["towers"] {
  return view.towers.filter(({ tile }) => isParched(view, tile));
}

export function drawDesert(scene: Scene): void {
  const { view } = scene;
  for (const oasis of view.nature?.oases ?? []) drawPalms(scene, oasis);
  for (const { tile } of parchedTowers(view)) {
    if (!isHeld(view, tile)) continue;
    const foot = footOf(view, tile);
    scene.underfoot.draw(parchedArt, foot.x, foot.y);
    stand(scene, driftArt, foot, { depth: foot.y + 1 });
    if (!scene.zoomedOut) signAt(scene, tokenArt("thirst"), foot, 22, -16, { scale: 0.8 });
  }
}
