// A map as it is remembered. It is plain data that needs no rule and no generator to be read.
import type { Tile } from "#core/grid";
import type { ErrandId } from "../content/errands";
import type { Calling } from "../content/folk";
import { OUTWORK_KINDS } from "../content/natures";
import type { PersonId, Trait } from "../content/people";
import { HIDDEN_SITE_KINDS, NODE_KINDS } from "../content/places";
import type { RegionId } from "../content/regions";
import type { ShapeId } from "../content/shapes";
import type { Difficulty } from "../content/threats";
import type { TwistId } from "../content/twists";
import type { Country } from "../geometry/country";
import type { Feature } from "../geometry/features";

export const LANDMARK_KINDS = [
  ...(["tower", "village", "lair", "razed", "ruin", "cache", "lighthouse"] as const),
  ...(["oasis", "vent", "waystation", "refuge", "ford"] as const),
  ...HIDDEN_SITE_KINDS,
  ...NODE_KINDS,
  ...OUTWORK_KINDS,
] as const;
export type LandmarkKind = (typeof LANDMARK_KINDS)[number];

export interface Landmark {
  kind: LandmarkKind;
  tile: Tile;
  /** The second at which a tower was begun. */
  builtAt?: number;
  /** A village that nobody has rediscovered. */
  nameless?: true;
}

interface NamedPlace extends Feature {
  /** The player's own name for it. */
  name: string | null;
}

/** One of the cartographers who made a map, as they were at its end. */
export interface Maker {
  person: PersonId;
  trait: Trait;
  calling: Calling;
  rank: number;
}

/** Only charted ground is in it, so it can give nothing away. */
export interface ArchivedMap extends Country {
  /** Its number in the kingdom, from 1. */
  run: number;
  seed: string;
  region: RegionId;
  shape: ShapeId;
  errand: ErrandId;
  twist: TwistId | null;
  difficulty: Difficulty;
  /** The level of deeper fog. */
  depth: number;
  /** How long the run took. */
  seconds: number;
  held: Uint8Array;
  /** When each tile was charted, in steps of `stepSeconds`. Zero is the start, or a time that was not noted. */
  chartedAt: Uint8Array;
  stepSeconds: number;
  landmarks: Landmark[];
  routes: Tile[][];
  /** The caravan's. */
  road: Tile[];
  /** The ground that lava has covered. */
  lava: Tile[];
  places: NamedPlace[];
  figures: Record<"charted" | "held" | "ruins" | "banished", number>;
  makers: Maker[];
}
