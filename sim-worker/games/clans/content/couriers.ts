// The means by which a promised map reaches another clan, from the slowest to the quickest.
import { keysOf } from "#core/objects";
import type { ImprovementId } from "./improvements";
import type { StructureId } from "./items";

export const GOINGS = ["open", "rough", "road", "postRoad", "water", "mountain"] as const;
export type Going = (typeof GOINGS)[number];

interface Means {
  /** Any one of the clan's cities must have it. */
  building?: StructureId;
  /** What workers add on the way. */
  works?: ImprovementId;
  /** For each turn of the way, each end gains this percentage of its own science. */
  letters: number;
}

/** One who crosses the map, and can be caught. */
interface Carrier extends Means {
  /** Hexes in a turn. */
  pace: Record<Going, number>;
  flies?: true;
}

interface Signal extends Means {
  /** In turns, however far it goes. */
  delay: number;
}

/** A carrier hires a boat or finds a pass, so there is always a way. */
const overland = (open: number, rough: number, road: number, postRoad = road): Carrier["pace"] => ({
  open,
  rough,
  road,
  postRoad,
  water: 2,
  mountain: 1,
});

const CARRIER_TABLE = {
  runner: { building: "messengerHut", letters: 2, pace: overland(2, 2, 2) },
  mounted: { building: "stables", letters: 2.5, pace: overland(3, 2, 4) },
  bird: {
    building: "rookery",
    letters: 3,
    pace: { ...overland(5, 5, 5), water: 5, mountain: 5 },
    flies: true,
  },
  rider: { building: "postHouse", works: "postRoad", letters: 3.5, pace: overland(5, 4, 6, 12) },
} satisfies Record<string, Carrier>;
export type CarrierId = keyof typeof CARRIER_TABLE;
export const CARRIERS: Record<CarrierId, Carrier> = CARRIER_TABLE;
export const CARRIER_IDS = keysOf(CARRIERS);

const SIGNAL_TABLE = {
  semaphore: { works: "semaphoreTower", letters: 4, delay: 2 },
  telegraph: { building: "telegraphOffice", works: "telegraphLine", letters: 4.5, delay: 1 },
  wireless: { building: "wirelessStation", letters: 5, delay: 1 },
  exchange: { building: "telecomExchange", letters: 6, delay: 0 },
  aether: { building: "ascensionSpire", letters: 7, delay: 0 },
} satisfies Record<string, Signal>;
export type SignalId = keyof typeof SIGNAL_TABLE;
export const SIGNALS: Record<SignalId, Signal> = SIGNAL_TABLE;
export const SIGNAL_IDS = keysOf(SIGNALS);

export type CourierId = CarrierId | SignalId;
export const COURIERS: Record<CourierId, Means> = { ...CARRIERS, ...SIGNALS };
export const COURIER_IDS = keysOf(COURIERS);

export function isCarrier(id: CourierId | null): id is CarrierId {
  return id !== null && Object.hasOwn(CARRIERS, id);
}

/** From 1, and 0 for no means at all. Each comes in the era after its tier. */
export function tierOf(id: CourierId | null): number {
  return id === null ? 0 : COURIER_IDS.indexOf(id) + 1;
}

export const POST = {
  /** An enemy soldier this near a carrier catches it. */
  catchRange: 1,
  /** How far a semaphore tower can be read, if no mountain is in the way. */
  towerRange: 5,
  /** How near a city an enemy's soldier, and an enemy's Wireless Station, must be to jam it. */
  jamming: { soldiers: 2, station: 7 },
  /** All of a clan's letters together add no more to its science than a library does, in percent. */
  mostLetters: 15,
  /** For how many turns after they are read a map's armies and cities stay marked. */
  newsTurns: 6,
} as const;
