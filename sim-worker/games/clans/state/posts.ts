// The maps that clans send each other.
import { byteGrid, longGrid } from "#core/packed-grid";
import { z } from "#core/zod";
import { COURIER_IDS, SIGNAL_IDS } from "../content/couriers";
import { isGroundCode } from "../content/ground";
import { UNIT_IDS } from "../content/units";
import { cityFactsSchema } from "./entities";
import { count, hex, id, seat, seatOrWild } from "./fields";

/** The turn in which each hex was last seen. No game is longer than a byte can count. */
export const seenSchema = byteGrid(0xff);

const cutSchema = z.object({ means: z.enum(SIGNAL_IDS), cause: z.enum(["severed", "jammed"]), hex });
export type Cut = z.infer<typeof cutSchema>;

/** How one clan's maps are getting to another. Both know all of it. */
export const postSchema = z.object({
  from: seat,
  to: seat,
  /** Of the last map that was sent. Null while the giver has none. */
  means: z.enum(COURIER_IDS).nullable(),
  /** Each hex of a carrier's way or of a line, and otherwise each station. */
  route: z.array(hex),
  /** The place in the route that the map has got to after each turn. */
  stops: z.array(count),
  /** How many of the stops it has made. */
  travelled: count,
  /** The turn in which it left. */
  left: count,
  /** The means by which a map last arrived. */
  heard: z.enum(COURIER_IDS).nullable(),
  /** Where a carrier has been caught since then. */
  caughtAt: hex.nullable(),
  /** What keeps a better means from being used. */
  cut: cutSchema.nullable(),
});
export type MapPost = z.infer<typeof postSchema>;

/** A soldier, or with no kind a city, that another clan saw. */
export const reportSchema = z.object({
  id,
  seat: seatOrWild,
  kind: z.enum(UNIT_IDS).nullable(),
  hex,
  /** When it was seen there, and when that was read. */
  turn: count,
  read: count,
});
export type Report = z.infer<typeof reportSchema>;

/** A map on its way, as it was when it left. */
export const pouchSchema = z.object({
  from: seat,
  to: seat,
  hexes: longGrid(isGroundCode),
  seen: seenSchema,
  cities: z.array(cityFactsSchema),
  reports: z.array(reportSchema),
});
export type Pouch = z.infer<typeof pouchSchema>;
