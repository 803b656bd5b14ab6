// Deals, and what else lies between two clans.
import { z } from "#core/zod";
import { CAUSE_IDS, MEMORY_IDS, MOST_REGARD } from "../content/diplomacy";
import { LUXURY_IDS } from "../content/resources";
import { MOST_COUNT, count, distinct, id, seat, tally } from "./fields";

const luxury = z.enum(LUXURY_IDS);

/** What one side of a deal gives. All but `gold` lasts for the deal's term. */
const pledgeSchema = z.object({
  gold: count,
  goldEachTurn: count,
  luxuries: distinct(luxury),
  borders: z.boolean(),
  map: z.boolean(),
});
export type Pledge = z.infer<typeof pledgeSchema>;

/** From the side of whoever proposes them. */
export const termsSchema = z.object({ gives: pledgeSchema, takes: pledgeSchema });
export type Terms = z.infer<typeof termsSchema>;

export const dealSchema = z.object({
  id,
  /** It was struck in the turn of the first, and is over as that seat's turn `ends` begins. So both have it as long. */
  seats: z.tuple([seat, seat]),
  /** What each of `seats` gives. */
  pledges: z.tuple([pledgeSchema, pledgeSchema]),
  began: count,
  ends: count,
});
export type Deal = z.infer<typeof dealSchema>;

/** What a clan has to deal with. All who have met it know this, as it was when its turn ended or it last dealt. */
export const marketSchema = z.object({
  gold: tally,
  /** Never below 0. */
  income: tally,
  happiness: z.int().min(-MOST_COUNT).max(MOST_COUNT),
  /** One for each of its own deposits that it has not promised away. */
  wares: z.array(luxury),
  /** The kinds that it has a deposit of, or is being given. */
  stocked: distinct(luxury),
  /** How many hexes. */
  charted: count,
});
export type Market = z.infer<typeof marketSchema>;

/** It stands until it is withdrawn, bought off or carried out. */
const warningSchema = z.object({
  cause: z.enum(CAUSE_IDS),
  /** The first turn in which a war would count as warned of. */
  due: count,
  tribute: tally,
});
export type Warning = z.infer<typeof warningSchema>;

/** `regard` is what it was worth in that turn. */
const memorySchema = z.object({
  id: z.enum(MEMORY_IDS),
  regard: z.int().min(-MOST_REGARD).max(MOST_REGARD),
  turn: count,
});
export type Memory = z.infer<typeof memorySchema>;

/** One clan's side of a relation. The other knows it too, and no third does. */
export const sideSchema = z.object({
  /** That it has given the other. */
  warning: warningSchema.nullable(),
  /** Of what the other has done. There is at most one of each kind. */
  memories: z.array(memorySchema).max(MEMORY_IDS.length),
  /** The Gold that it has still to repay for deals that it broke. */
  owes: tally,
  /** When the other last turned a deal down. */
  rebuffed: count.nullable(),
  /** When the other first wronged it, if the two have made no peace or deal since. */
  wronged: count.nullable(),
});
export type Side = z.infer<typeof sideSchema>;

export function newSides(): [Side, Side] {
  const side = (): Side => ({ warning: null, memories: [], owes: 0, rebuffed: null, wronged: null });
  return [side(), side()];
}

export function emptyMarket(): Market {
  return { gold: 0, income: 0, happiness: 0, wares: [], stocked: [], charted: 0 };
}
