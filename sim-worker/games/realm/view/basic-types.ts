import type { Tile } from "#core/grid";
import type { Refusal } from "../commands/refusals";
import type { Amounts } from "../content/currencies";

export interface Span {
  start: number;
  end: number;
}

/** The latest step. Once its span is over, the unit stands on `to`. */
export interface Stride extends Span {
  from: Tile;
  to: Tile;
}

/** Something to buy. It can be bought now exactly when `refusal` is null. */
export interface Offer {
  price: Amounts;
  refusal: Refusal | null;
}
