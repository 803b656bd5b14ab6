// A map while it is being made.
import type { Grid } from "#core/grid";
import type { Hex } from "#core/hex";
import { type Ground, codeOf, groundOf } from "../content/ground";

export interface Draft extends Grid {
  hexes: Uint32Array;
}

export function redraw({ hexes }: Draft, hex: Hex, change: Partial<Ground>): void {
  hexes[hex] = codeOf({ ...groundOf(hexes[hex]!), ...change });
}
