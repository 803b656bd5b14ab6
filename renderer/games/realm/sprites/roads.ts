import { memoize } from "#core/memoize";
import type { RouteView } from "#games/realm/view/types";
import { worldCentre } from "#stage/geometry";
import { crossArt } from "#stage/sprites/marks";
import { sketched } from "#stage/sprites/palette";
import { roadArt, roadGrade } from "../art/roads";
import { labelArt } from "../art/signs";
import { isHeld, surfaceAt } from "../lookups";
import { t } from "../text";
import { planRoads } from "./road-plan";
import { type Scene, bobbing, signAt } from "./scene";

const piecesOf = memoize(planRoads);

function drawBlockage(scene: Scene, { path }: RouteView): void {
  const { view } = scene;
  const cut = path.filter((tile) => !isHeld(view, tile));
  for (const tile of cut) {
    const { x, y } = worldCentre(view, tile);
    scene.underfoot.draw(crossArt(scene.tones.bad, 4), x, y);
  }
  const where = cut[0] ?? path[path.length >> 1];
  if (where !== undefined)
    signAt(scene, labelArt(t("map.blocked"), "blocked"), worldCentre(view, where), 0, bobbing(scene) - 22);
}

export function drawRoads(scene: Scene): void {
  const { view } = scene;
  const pieces = piecesOf(view.routes, view, scene.terrain);
  // No bridge stands in a tide. The road lies on the sands, and is only a line for boats while water covers it.
  const isTidal = view.nature?.id === "tide";
  for (const { tile, turns, driftIn, driftOut, level, bridge } of pieces) {
    const picture = roadArt(turns, driftIn, driftOut, roadGrade(level), bridge && !isTidal);
    const { x, y } = worldCentre(view, tile);
    const isDrowned = bridge && isTidal && surfaceAt(view, tile) !== "flat";
    if (isHeld(view, tile) && !isDrowned) scene.ground.draw(picture, x, y);
    else scene.ground.draw(sketched(picture), x, y, { alpha: 0.4 });
  }
  for (const route of view.routes) if (route.blocked) drawBlockage(scene, route);
}
