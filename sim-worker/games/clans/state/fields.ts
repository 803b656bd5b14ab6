// The small schemas that the state and the commands are both made of.
import { z } from "#core/zod";
import { MOST_SEATS, WILD } from "../content/seats";

/** Far above anything in play, and low enough that sums of them stay exact. */
export const MOST_COUNT = 1e9;

const whole = (): z.ZodInt => z.int().min(0).max(MOST_COUNT);

export const count = whole();
/** A count that play adds to. It is saved as the most if it has passed that, so one that was edited up still saves. */
export const tally = z.codec(whole(), z.int().min(0), {
  decode: (saved) => saved,
  encode: (value) => Math.min(value, MOST_COUNT),
});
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
