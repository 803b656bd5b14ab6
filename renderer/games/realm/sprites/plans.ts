// What every preview is made from.
import type { Tile } from "#core/grid";
import type { Preview } from "#games/realm/view/types";
import type { Colour } from "#stage/colour";
import type { Art } from "#stage/sprites/art";
import { ghostly, reddened } from "#stage/sprites/palette";
import { isKeptClear } from "../lookups";
import type { Aim } from "../selection";
import { footOf } from "./positions";
import { type Scene, stand } from "./scene";
import { type StitchName, washTiles } from "./traces";

export interface Plan {
  tile: Tile;
  preview: Preview;
  refused: boolean;
  colour: Colour;
  /** The stitch to use if all is well. */
  stitch(name: StitchName): StitchName;
}

export function planOf(scene: Scene, { tile, verdict }: Aim): Plan {
  const refused = Boolean(verdict?.refusal);
  const colour = refused ? scene.tones.bad : scene.tones.plan;
  const stitch = (name: StitchName): StitchName => (refused ? "crosses" : name);
  return { tile, preview: verdict?.preview ?? {}, refused, colour, stitch };
}

/** What would be built, where it would stand. */
export function drawGhost(scene: Scene, picture: Art, { tile, refused }: Plan): void {
  stand(scene, (refused ? reddened : ghostly)(picture), footOf(scene.view, tile), { alpha: 0.8 });
}

/** The ground that a new light would hold, and no other does. */
export function washGained(scene: Scene, { preview, refused, colour }: Plan): void {
  const gained = (preview.tiles ?? []).filter((each) => !isKeptClear(scene.view, each));
  washTiles(scene, gained, colour, refused ? 0.12 : 0.24);
}
