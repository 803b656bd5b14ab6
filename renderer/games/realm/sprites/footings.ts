import { tileAt } from "#core/grid";
import { memoize } from "#core/memoize";
import type { RegionId } from "#games/realm/content/regions";
import { Surface } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import type { RouteView } from "#games/realm/view/types";
import type { Colour } from "#stage/colour";
import { TILE_SIZE } from "#stage/geometry";
import { clearingArt, isletArt } from "../art/footings";
import { isAtFord } from "../errand";
import { isHeld } from "../lookups";
import type { Actor } from "./actors";
import { FOOTING, footOf } from "./positions";
import type { Scene } from "./scene";

const BARE_EARTH: Record<RegionId, Colour> = {
  heartlands: "#9d9a5c",
  crimsonPeaks: "#b98460",
  verdantWilds: "#7f9454",
  azureExpanse: "#a9b07c",
  goldenExpanse: "#d2ae6c",
  obsidianDomain: "#7d6f88",
};

const pavedTiles = memoize((routes: RouteView[]) => new Set(routes.flatMap(({ path }) => path)));

/** An islet keeps folk out of the water. So does a bridge, or where there is a tide, bare sand. */
function isInWater({ view, terrain }: Scene, actor: Actor): boolean {
  const tile = tileAt(view, Math.floor(actor.x / TILE_SIZE), Math.floor((actor.y - FOOTING) / TILE_SIZE));
  if (!actor.vessel || actor.atPlace || terrain[tile] !== Terrain.water) return false;
  if (view.nature?.id === "tide") return view.surface[tile] !== Surface.flat;
  return actor.role !== "merchant" && !pavedTiles(view.routes).has(tile);
}

/** Folk cross water by boat, everywhere but at Wren's Ford. */
export function isAfloat(scene: Scene, actor: Actor): boolean {
  return !isAtFord(scene.view) && isInWater(scene, actor);
}

export function isWading(scene: Scene, actor: Actor): boolean {
  return isAtFord(scene.view) && isInWater(scene, actor);
}

export function drawFootings(scene: Scene): void {
  const { view, terrain } = scene;
  const ashore = view.outworks.filter(
    ({ kind }) => kind === "cistern" || kind === "forwardCamp" || kind === "wardstone",
  );
  for (const { tile } of [...view.nodes, ...view.towers, ...view.sites, ...view.lairs, ...ashore]) {
    if (terrain[tile] === Terrain.grass || !isHeld(view, tile)) continue;
    const { x, y } = footOf(view, tile);
    const picture = terrain[tile] === Terrain.water ? isletArt : clearingArt(BARE_EARTH[view.region]);
    scene.underfoot.draw(picture, x, y);
  }
}
