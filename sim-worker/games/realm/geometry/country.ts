import type { Grid, Tile } from "#core/grid";

export const UNCHARTED = 255;

/** The lie of the land: all of it for the rules, and only what is charted for the poster. */
export interface Country extends Grid {
  camp: Tile;
  /** Indexes into TERRAINS, or UNCHARTED. */
  terrain: Uint8Array;
}
