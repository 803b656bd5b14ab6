// The small schemas that the state and the commands are both made of.
import { z } from "#core/zod";
import { MOST_SEATS, WILD } from "../content/seats";

/** Far above anything in play, and low enough that sums of them stay exact. */
const MOST_COUNT = 1e9;

const whole = (): z.ZodInt => z.int().min(0).max(MOST_COUNT);

export const count = whole();
export const id = whole();
export const hex = whole();
export const seat = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1);
export const seatOrWild = z.int().min(0).max(WILD);

export function distinct<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).refine((items) => new Set(items).size === items.length, "holds something twice");
}
