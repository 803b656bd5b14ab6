import type { Grid } from "#core/grid";
import { TERRAINS } from "#games/realm/content/terrain";
import { Ground, groundOf, terrainOf } from "#games/realm/content/tile-code";
import { type Country, UNCHARTED } from "#games/realm/geometry/country";
import type { RealmView } from "#games/realm/view/types";

/** The charted ground. It is read from the view and never from the scenery, so it can give nothing away. */
export interface ChartedMap extends Country {
  held: Uint8Array;
}

export function chartedMapOf(view: Pick<RealmView, keyof Grid | "camp" | "tiles">): ChartedMap {
  const { width, height, camp, tiles } = view;
  const terrain = Uint8Array.from(tiles, (code) =>
    groundOf(code) === Ground.unknown ? UNCHARTED : TERRAINS.indexOf(terrainOf(code)!),
  );
  const held = Uint8Array.from(tiles, (code) => +(groundOf(code) === Ground.held));
  return { width, height, camp, terrain, held };
}
