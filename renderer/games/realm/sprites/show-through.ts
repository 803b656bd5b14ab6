// Whoever matters in a fight is never lost behind a building.
import type { Tile } from "#core/grid";
import type { Art } from "#stage/sprites/art";
import { BEACON_TOP } from "../art/beacon";
import { LIGHTHOUSE_HEIGHT } from "../art/lighthouse";
import type { Actor } from "./actors";
import { hasBeacon } from "./beacon";
import { footOf } from "./positions";
import type { Scene } from "./scene";

function isScreened({ view, standing }: Scene, actor: Actor): boolean {
  const screens = (tile: Tile, halfWidth: number, from: number, to: number): boolean => {
    const { x, y } = footOf(view, tile);
    const behind = (y - actor.y) / standing.magnify;
    return Math.abs(actor.x - x) < halfWidth * standing.magnify && behind > from && behind < to;
  };
  return (
    screens(view.camp, 76, 14, 100) ||
    (hasBeacon(view) ? screens(view.camp, 36, 0, BEACON_TOP - 20) : screens(view.camp, 20, 0, 100)) ||
    view.sites.some(({ kind, tile }) => kind === "lighthouse" && screens(tile, 20, 0, LIGHTHOUSE_HEIGHT)) ||
    [view.towers, view.sites, view.outworks].some((places) =>
      places.some(({ tile }) => screens(tile, 20, 0, 40)),
    )
  );
}

export function showThrough(scene: Scene, actor: Actor, picture: Art): void {
  if (isScreened(scene, actor)) scene.air.draw(picture, actor.x, actor.y, { flip: actor.flip, alpha: 0.7 });
}

/** A ruin or a village is tall enough to hide a tower on the tile behind it. */
export function showTowerThrough(scene: Scene, tile: Tile, actor: Actor, picture: Art): void {
  const { sites, width } = scene.view;
  if (sites.some((site) => site.tile === tile + width))
    scene.air.draw(picture, actor.x, actor.y, { alpha: 0.7 });
}
