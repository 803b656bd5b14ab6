import { keysOf } from "#core/objects";
import { z } from "#core/zod";
import { FOCUS_IDS } from "../content/cities";
import { FORMATION_SHAPE_IDS, MANNERS } from "../content/formations";
import { GOVERNMENT_IDS } from "../content/governments";
import { JOB_IDS } from "../content/improvements";
import { ITEM_IDS } from "../content/items";
import { MOST_SEED_LENGTH, setupSchema } from "../content/setup";
import { TECH_IDS } from "../content/techs";
import { PROMOTION_IDS } from "../content/traits";
import { TREASURE_IDS } from "../content/treasures";
import { termsSchema } from "../state/diplomacy";
import { OFFER_KINDS, STANDING_ORDERS } from "../state/entities";
import { count, hex, id, seat } from "../state/fields";
import { standingDutySchema } from "../state/formations";
import { planSchema } from "../state/plans";
import { loopSchema } from "../state/waypoints";

const unit = id;
const city = id;
const formation = id;

/** The fields of each order. Logs hold them by position, so a field is only ever added at the end. */
const FIELDS = {
  /** Makes the world afresh from this setup, and starts the first turn. */
  begin: { setup: setupSchema.extend({ seed: z.string().max(MOST_SEED_LENGTH) }) },
  /** It names the turn, so that a double click cannot end two. */
  endTurn: { turn: count },
  undo: {},
  resign: {},
  /** Records what the clan means to do. It binds it to nothing. */
  intend: { plan: planSchema },

  move: { unit, to: hex },
  attack: { unit, target: hex },
  /** Null wakes the unit, and calls off its journey or its job. */
  setOrder: { unit, order: z.enum(STANDING_ORDERS).nullable() },
  found: { unit },
  work: { unit, job: z.enum(JOB_IDS) },
  pillage: { unit },
  promote: { unit, promotion: z.enum(PROMOTION_IDS) },
  upgrade: { unit },
  /** Null returns what it carries to the treasury. */
  equip: { unit, treasure: z.enum(TREASURE_IDS).nullable() },
  disband: { unit },

  /** The unit, with all who are linked to it, joins its neighbour's formation or makes one with them. */
  link: { unit, partner: id },
  unlink: { unit },
  setAutoJoin: { unit, autoJoin: z.boolean() },
  /** To its leader's own hex, it forms up. */
  march: { formation, to: hex },
  assault: { formation, target: hex, manner: z.enum(MANNERS) },
  setShape: { formation, shape: z.enum(FORMATION_SHAPE_IDS) },
  /** Null calls off what it was doing. */
  setDuty: { formation, duty: standingDutySchema.nullable() },
  dissolve: { formation },
  patrol: { unit, waypoints: loopSchema },

  /** `hex` is where a building or a wonder will stand, and otherwise null. */
  enqueue: { city, item: z.enum(ITEM_IDS), hex: hex.nullable() },
  dequeue: { city, index: count },
  /** Moves an item to the head of the queue. */
  prioritise: { city, index: count },
  /** Buys an item that is in the queue. */
  buy: { city, index: count },
  setFocus: { city, focus: z.enum(FOCUS_IDS) },
  pin: { city, hex, pinned: z.boolean() },
  setGovernor: { city, governed: z.boolean() },
  shoot: { city, target: hex },
  raze: { city },
  /** Null clears the rally point. */
  setRally: { city, hex: hex.nullable() },

  research: { tech: z.enum(TECH_IDS) },
  adopt: { government: z.enum(GOVERNMENT_IDS) },
  declareWar: { other: seat },
  /** Of war to come. */
  warn: { other: seat },
  /** Takes a warning back. */
  relent: { other: seat },
  /** Pays the tribute that the other's warning asks. */
  appease: { other: seat },
  /** A deal needs terms, and a peace may have some. */
  offer: { other: seat, kind: z.enum(OFFER_KINDS), terms: termsSchema.nullable().default(null) },
  answer: { other: seat, accept: z.boolean() },
};

export type OrderType = keyof typeof FIELDS;

/** A command, but for the seat that gives it. */
export type Order<Type extends OrderType = OrderType> = {
  [Each in Type]: { type: Each } & {
    [Field in keyof (typeof FIELDS)[Each]]: z.infer<(typeof FIELDS)[Each][Field]>;
  };
}[Type];

export type Command = Order & { seat: number };

const SCHEMAS = new Map<unknown, z.ZodObject>(
  keysOf(FIELDS).map((type) => [type, z.object({ type: z.literal(type), seat, ...FIELDS[type] })]),
);

const namesOf = (type: unknown): string[] => Object.keys(SCHEMAS.get(type)?.shape ?? {});

/** A game has tens of thousands of commands, so a log holds each as one string: its values, as a JSON list. */
export function packCommand(command: Command): string {
  return JSON.stringify(namesOf(command.type).map((name) => command[name as keyof Command]));
}

function unpackCommand(text: string): unknown {
  try {
    const values = JSON.parse(text) as unknown[];
    return Object.fromEntries(namesOf(values[0]).map((name, index) => [name, values[index]]));
  } catch {
    return undefined;
  }
}

/** Takes a command, or one that has been packed. */
export function parseCommand(input: unknown): Command | undefined {
  const fields = (typeof input === "string" ? unpackCommand(input) : input) as { type?: unknown } | undefined;
  return SCHEMAS.get(fields?.type)?.safeParse(fields).data as Command | undefined;
}
