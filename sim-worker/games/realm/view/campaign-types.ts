// The campaign's part of the view: the errand, the region's nature, the warrants and the Great Map.
import type { Grid, Tile } from "#core/grid";
import type { ErrandId } from "../content/errands";
import type { CraftId, NatureId } from "../content/natures";
import type { RegionId } from "../content/regions";
import type { RewardId } from "../content/rewards";
import type { ShapeId } from "../content/shapes";
import type { TwistId } from "../content/twists";
import type { Baggage, Itinerary } from "../state/campaign";
import type { Wayfarer } from "../state/errand";
import type { Flow, Outwork } from "../state/nature";
import type { Offer, Span } from "./basic-types";

export interface Goal {
  tile: Tile;
  done: boolean;
}

export interface Spell extends Span {
  /** High tide, or night. */
  isHard: boolean;
}

export interface Destination {
  seed: string;
  region: RegionId;
  shape: ShapeId;
  errand: ErrandId;
  twist: TwistId | null;
  reward: RewardId | null;
}

/** The warrants that give a command of their own. */
export type WarrantOffers = Record<
  | "forwardCamp"
  | "surveyFlare"
  | "challenge"
  | "wagons"
  | "lanternRoad"
  | "secondLook"
  | "wardstone"
  | "weatherBell",
  Offer
>;

export interface ErrandView {
  kind: ErrandId;
  /** Lighthouses, lairs, hiding places, the caravan's waystations or the river's marks. All are known from the start. */
  goals: Goal[];
  /** The caravan's road, or the river from its spring to the ford. */
  road: Tile[];
  /** At Wren's Ford, whether the name is written. */
  named: boolean;
  done: boolean;
}

export interface WayfarerView extends Omit<Wayfarer, "ralliesAt"> {
  mostHp: number;
  /** A carrier with water. */
  laden: boolean;
  /** One who is not is known of only by report, and is marked and not drawn. */
  inSight: boolean;
}

export interface OutworkView extends Outwork {
  /** The fires that a summit fire sees. */
  links: Tile[];
}

export interface NatureView {
  id: NatureId;
  craft: CraftId;
  /** Apart from where it would go. */
  offer: Offer;
  /** The present state of the tide, or of the day. */
  spell: Spell | null;
  /** Those that are charted. */
  oases: Tile[];
  flows: Flow[];
}

export type DestinationView = Destination & Grid;

export interface GreatMapView {
  /** Three; or Wren's Ford alone; or after the ending, three in each region. */
  destinations: DestinationView[];
  /** What the next run will be, unless it is changed. */
  itinerary: Itinerary;
  /** The deepest level of fog that can be chosen. It is zero until the ending. */
  deepestOpen: number;
}

export interface CampaignView {
  twist: TwistId | null;
  reward: RewardId | null;
  /** The level of deeper fog. */
  depth: number;
  baggage: Baggage;
  /** The run was given up, and not lost. */
  turnedBack: boolean;
  /** Whether Wren's Ford is done, and the deepest level that has been won. Both count this run once it is won. */
  ended: boolean;
  deepest: number;
  errand: ErrandView;
  wayfarers: WayfarerView[];
  /** Null in the Heartlands, and in a run that began before its region had a nature. */
  nature: NatureView | null;
  /** One `Surface` for each tile. */
  surface: Uint8Array;
  outworks: OutworkView[];
  /** For each warrant that is owned and gives a command: apart from where it would be aimed. */
  warrantOffers: Partial<WarrantOffers>;
  /** Set once the run is over. */
  greatMap: GreatMapView | null;
}
