import { keysOf, recordOf } from "#core/objects";
import { z } from "#core/zod";
import { CITY, FOCUS_IDS } from "../content/cities";
import { CLAN_IDS } from "../content/clans";
import { COURIER_IDS } from "../content/couriers";
import { GOVERNMENT_IDS } from "../content/governments";
import { JOB_IDS } from "../content/improvements";
import { ITEM_IDS, STRUCTURE_IDS } from "../content/items";
import { STRATEGIC_IDS } from "../content/resources";
import { PLAYER_IDS } from "../content/seats";
import { DIFFICULTY_IDS } from "../content/setup";
import { TECH_IDS } from "../content/techs";
import { PROMOTION_IDS } from "../content/traits";
import { TREASURE_IDS } from "../content/treasures";
import { BEAST_IDS, UNIT, UNIT_IDS } from "../content/units";
import { EXPERIENCE, MOST_FORTIFIED } from "../content/war";
import { marketSchema, sideSchema, termsSchema } from "./diplomacy";
import { count, distinct, hex, id, seat, seatOrWild, tally } from "./fields";
import { waypointsSchema } from "./waypoints";

const MOST_CITY_SIZE = 999;

/** `wait` lasts for this turn, `heal` until whole, and `sleep` until an enemy comes near. An attack ends any of them. */
export const STANDING_ORDERS = ["wait", "sleep", "fortify", "heal", "explore", "automate"] as const;
export type StandingOrder = (typeof STANDING_ORDERS)[number];
/** The standing orders that follow waypoints. */
const DUTIES = ["patrol", "rally"] as const;

export const unitSchema = z.object({
  id,
  seat: seatOrWild,
  kind: z.enum(UNIT_IDS),
  hex,
  health: z.int().min(1).max(UNIT.health),
  /** Left this turn, in thirds. */
  moves: count,
  /** Made this turn. */
  attacks: count,
  /** For how many turns it has dug in. */
  fortified: z.int().min(0).max(MOST_FORTIFIED),
  experience: tally,
  promotions: distinct(z.enum(PROMOTION_IDS)).max(EXPERIENCE.ranks.length),
  treasure: z.enum(TREASURE_IDS).nullable(),
  order: z.enum([...STANDING_ORDERS, ...DUTIES]).nullable(),
  /** The loop of its patrol, or the one rally point that it is bound for. Under any other order they mean nothing. */
  waypoints: waypointsSchema,
  /** Where it is bound, over several turns. */
  goal: hex.nullable(),
  job: z.object({ id: z.enum(JOB_IDS), turnsLeft: count }).nullable(),
  /** A beast's. */
  lair: hex.nullable(),
  formation: id.nullable(),
  /** Whether it links with its neighbours as the turn ends. */
  autoJoin: z.boolean(),
  /** How much of a Column's extra move it has used this turn, in thirds. */
  hurried: count,
});
export type Unit = z.infer<typeof unitSchema>;

/** The place of a city's name in the list of the clan that founded it. */
export const cityNameSchema = z.object({ clan: z.enum(CLAN_IDS), index: count });
export type CityName = z.infer<typeof cityNameSchema>;

/** What anyone who sees a city can tell. */
export const cityFactsSchema = z.object({
  id,
  seat,
  name: cityNameSchema,
  hex,
  size: z.int().min(1).max(MOST_CITY_SIZE),
  health: count,
  built: z.array(z.object({ id: z.enum(STRUCTURE_IDS), hex })),
  /** The seat whose first city it was. */
  capitalOf: seat.nullable(),
});
export type CityFacts = z.infer<typeof cityFactsSchema>;

/** A building or a wonder has the hex that it will stand on. */
const itemSchema = z.object({ id: z.enum(ITEM_IDS), hex: hex.nullable() });
export type Item = z.infer<typeof itemSchema>;

export const citySchema = cityFactsSchema.extend({
  /** Its land, its own hex first. */
  hexes: distinct(hex),
  food: tally,
  /** It goes to whatever is first in the queue, so a change of plan loses none. */
  production: tally,
  culture: tally,
  /** How many hexes its culture has won. */
  claims: tally,
  queue: z.array(itemSchema).max(CITY.mostQueued),
  focus: z.enum(FOCUS_IDS),
  /** The hexes that the player has put citizens on. */
  pinned: distinct(hex),
  /** A governor chooses what to make whenever the queue is empty. */
  governed: z.boolean(),
  /** Where it sends the soldiers that it raises. */
  rally: hex.nullable(),
  hasShot: z.boolean(),
  /** Turns left in which it makes nothing. */
  unrest: count,
});
export type City = z.infer<typeof citySchema>;

export const NO_DEEDS = {
  founded: 0,
  founders: 0,
  kills: 0,
  losses: 0,
  captures: 0,
  lairs: 0,
  crafted: 0,
  deals: 0,
  warsDeclared: 0,
  /** Peaces and deals made with a clan that had wronged it, and the turns that it let pass before them. */
  pardons: 0,
  pardonTurns: 0,
};

export const clanSchema = z.object({
  seat,
  id: z.enum(CLAN_IDS),
  player: z.enum(PLAYER_IDS),
  /** A bot's own, in place of the game's. */
  difficulty: z.enum(DIFFICULTY_IDS).nullable(),
  alive: z.boolean(),
  /** Its person has given it up to the computer. */
  resigned: z.boolean(),
  gold: tally,
  /** It goes to whatever is studied next, so a change of plan loses none. */
  science: tally,
  /** It may lie several technologies away. */
  researchGoal: z.enum(TECH_IDS).nullable(),
  techs: distinct(z.enum(TECH_IDS)),
  government: z.enum(GOVERNMENT_IDS),
  /** The first turn in which the government may be changed. */
  termEnds: count,
  /** Those that its soldiers carry too. */
  treasures: distinct(z.enum(TREASURE_IDS)),
  /** Happiness that is stored towards a golden age. */
  cheer: tally,
  goldenAges: tally,
  goldenTurns: count,
  /** The strategic resources that it was short of as its last turn ended. */
  shortages: distinct(z.enum(STRATEGIC_IDS)),
  /** As its last turn ended: the best means of sending a map that it had a building for, and the science that it made. */
  courier: z.enum(COURIER_IDS).nullable(),
  lastScience: tally,
  market: marketSchema,
  deeds: z.object(recordOf(keysOf(NO_DEEDS), () => tally)),
});
export type Clan = z.infer<typeof clanSchema>;

export const OFFER_KINDS = ["peace", "yield", "deal"] as const;

/** Between two clans that have met. */
export const relationSchema = z.object({
  seats: z.tuple([seat, seat]),
  stance: z.enum(["war", "peace", "allied"]),
  since: count,
  /** The first turn in which war may be declared, or in a war an offer made. */
  opens: count,
  /** It stands until the other's turn has ended. */
  offer: z.object({ from: seat, kind: z.enum(OFFER_KINDS), terms: termsSchema.optional() }).nullable(),
  /** Of each of `seats`. */
  sides: z.tuple([sideSchema, sideSchema]),
});
export type Relation = z.infer<typeof relationSchema>;

export const lairSchema = z.object({ hex, beast: z.enum(BEAST_IDS), breedsOn: count });
export type Lair = z.infer<typeof lairSchema>;
