// The small schemas that the state and the commands are both made of.
import { z } from "#core/zod";
import { MOST_SEATS, WILD } from "../content/seats";

/** Far above anything in play, and low enough that sums of them stay exact. */
export const MOST_COUNT = 1e9;

export const count = z.int().min(0).max(MOST_COUNT);
export const id = count;
export const hex = count;
export const seat = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1);
export const seatOrWild = z.int().min(0).max(WILD);

export function distinct<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).refine((items) => new Set(items).size === items.length, "holds something twice");
}
