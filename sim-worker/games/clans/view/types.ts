import type { Grid } from "#core/grid";
import type { ChronicleEntry } from "#engine/chronicle";
import type { TimeSeries } from "#engine/history";
import type { Seat } from "#engine/turns";
import type { AchievementProgress } from "#kingdom/achievements";
import type { Aim } from "../content/aims";
import type { ClanId } from "../content/clans";
import type { CarrierId, CourierId } from "../content/couriers";
import type { GovernmentId } from "../content/governments";
import type { StrategicId } from "../content/resources";
import type { PlayerId } from "../content/seats";
import type { DifficultyId, ShapeId, SizeId } from "../content/setup";
import type { Standing } from "../content/victory";
import type { WonderId } from "../content/wonders";
import type { Deal, Market } from "../state/diplomacy";
import type { City, CityFacts, Clan, Relation, Unit } from "../state/entities";
import type { Formation } from "../state/formations";
import type { Note } from "../state/notes";
import type { Plan } from "../state/plans";
import type { MapPost, Report } from "../state/posts";
import type { Result } from "../state/world";

/** What is known of a clan that has been met. */
export interface ClanFacts {
  seat: Seat;
  id: ClanId;
  /** Whose bonuses it has. Null for a person. */
  difficulty: DifficultyId | null;
  alive: boolean;
  era: number;
  government: GovernmentId;
  shortages: StrategicId[];
  wonders: WonderId[];
  /** As the turn began, or a city was last taken. */
  standing: Standing;
  /** How many clans' first cities it holds. */
  capitals: number;
  /** Its best means of sending a map, as its last turn ended. */
  courier: CourierId | null;
  /** Its leader answers a proposal at once. */
  isComputer: boolean;
  market: Market;
}

/** One who is taking a clan's map to another. */
export interface Carrier {
  seat: Seat;
  /** Null unless the seat is one end of its post. */
  to: Seat | null;
  kind: CarrierId;
  hex: number;
}

/** Enough to move and to fight on. The beasts have one too. */
export interface Board extends Grid {
  seat: Seat;
  /** Null for the beasts. */
  clan: Clan | null;
  /** Codes for `groundOf`, each as it was last seen. */
  hexes: Uint32Array;
  /** Null for the beasts. */
  sight: Uint8Array | null;
  /** The seat's own, and those in sight, whose orders are hidden. */
  units: Unit[];
  /** Those of the units. To see one member of a formation is to see them all. */
  formations: Formation[];
  /** The seat's own, and others as they were last seen. */
  cities: CityFacts[];
  /** By seat. Null for a clan that has not been met. */
  clans: (ClanFacts | null)[];
  /** Between the clans that the seat has met, itself among them. */
  relations: Relation[];
  /** The seat's own. */
  deals: Deal[];
}

/** All that one seat may know. Once the game has ended, that is everything. */
export interface ClansView extends Board {
  seed: string;
  size: SizeId;
  shape: ShapeId;
  difficulty: DifficultyId;
  /** By seat, as the game was set up. */
  players: PlayerId[];
  /** False when no person is left in the game. */
  isWatched: boolean;
  begun: boolean;
  turn: number;
  toMove: Seat;
  result: Result | null;

  clan: Clan;
  ownCities: City[];
  /** 1 for a hex that is in sight. */
  sight: Uint8Array;
  /** Every wonder that has been built, by anyone. */
  wonders: WonderId[];
  /** Whole turns of peace since the Great Moot was raised. Null until it is. */
  peaceTurns: number | null;
  /** The whole world's, from the standings. `land` is what has been claimed, and `allLand` what could be. */
  totals: { population: number; land: number; allLand: number };
  /** What has been chronicled since the seat last ended a turn. Its `tick`s are turns. */
  news: ChronicleEntry<Note>[];
  /** The last that the seat has recorded. */
  plan: Plan | null;
  /** Those that it sends by or is sent by. */
  posts: MapPost[];
  /** All that are in sight. */
  carriers: Carrier[];
  reports: Report[];
  undoSteps: number;
  achievements: AchievementProgress;
}

export interface Planner extends Pick<Clan, "seat" | "id" | "alive"> {
  plan: Plan | null;
}

/** Only the replay of a finished game answers these. */
export type Hindsight = {
  /** By seat, at the moment on screen. */
  plans: Planner[];
  /** What each plan of the whole replay put first, from its tick to that of the last command given under it. */
  aims: { seat: Seat; aim: Aim; from: number; to: number }[];
};

export type ClansReports = Hindsight & {
  /** Its `tick`s are turns. */
  chronicle: ChronicleEntry<Note>[];
  /** By seat, with `ticks` that are turns. Null for a clan that has not been met. */
  history: (TimeSeries<keyof Standing> | null)[];
};
