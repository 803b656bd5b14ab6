// All that the player may know of the realm. Times are ticks, and amounts are whole units as shown.
// Things that move or count down give their start and end, so their entries change only when their plans do.
import type { Grid, Tile } from "#core/grid";
import type { BoonId } from "#games/delve/gifts";
import type { AchievementProgress } from "#kingdom/achievements";
import type { Refusal } from "../commands/refusals";
import type { Order } from "../commands/schema";
import type { Specimen } from "../content/companions";
import type { Amounts, Currency } from "../content/currencies";
import type { Calling } from "../content/folk";
import type { Odds, Ranks } from "../content/fronts";
import type { Fork, NodeKind } from "../content/places";
import type { MilestoneId, UnlockId } from "../content/progress";
import type { RegionId } from "../content/regions";
import type { PairId, RelicId } from "../content/relics";
import type { ShapeId } from "../content/shapes";
import type { Effect, Stat } from "../content/stats";
import type { Difficulty, Era } from "../content/threats";
import type { UpgradeId } from "../content/upgrades";
import type { WeatherKind } from "../content/weather";
import type { VillageKind } from "../content/wilds";
import type { Companions } from "../state/companions";
import type * as saved from "../state/entities";
import type { Approach, Flare, Front, Spoil } from "../state/fronts";
import type { Weather } from "../state/sky";
import type { Commission, Place } from "../state/survey";
import type { ErrandId } from "../content/errands";
import type { NatureId } from "../content/natures";
import type { RewardId } from "../content/rewards";
import type { TwistId } from "../content/twists";
import type { ChoreId } from "../content/warrants";
import type { CampaignView } from "./campaign-types";
import type { Offer, Span, Stride } from "./basic-types";

export type { Offer, Span, Stride };

interface Mover {
  id: number;
  stride: Stride;
  hp: number;
  mostHp: number;
}

export type CartographerDoing = saved.Cartographer["doing"];

export interface CartographerView
  extends
    Mover,
    Pick<saved.Cartographer, "number" | "person" | "trait" | "experience" | "calling" | "doing"> {
  rank: number;
  /** With their calling, trait and rank. */
  damage: number;
  speed: number;
  /** Set while burning, resting, investigating, relighting or fallen. */
  task: Span | null;
  /** The fog being burnt away. */
  burning: Tile[];
  /** The tile that this one is turned to: the fog ahead, a site, or a foe. */
  facing: Tile | null;
  stamina: number;
  mostStamina: number;
  lightRadius: number;
  orders: Order[];
  /** The steps left of the present leg. */
  path: Tile[];
}

export interface WorkerView extends Mover, Pick<saved.Worker, "node" | "doing"> {
  task: Span | null;
  carrying: NodeKind | null;
}

export type MerchantView = Mover & Pick<saved.Merchant, "route" | "doing" | "laden">;

export type ShadowView = Mover &
  Pick<saved.Shadow, "kind" | "front" | "loot" | "level" | "doing" | "emergedAt" | "facing">;

export interface TowerView extends Pick<
  saved.Tower,
  "id" | "tile" | "level" | "fork" | "hp" | "state" | "embers"
> {
  mostHp: number;
  radius: number;
  building: Span;
  /** While it is lit. */
  influencePerSecond: number;
  upkeep: number;
  damage: number;
  /** Refused until it has forked. */
  improve: Offer;
  /** Null once it has. */
  forking: Offer | null;
}

export interface NodeView extends saved.ResourceNode {
  load: Amounts;
  workers: number;
  mostWorkers: number;
  improve: Offer;
}

export interface SiteView extends Pick<saved.Site, "id" | "tile" | "kind" | "tier" | "visited" | "works"> {
  state: "ready" | "investigating" | "resting" | "exhausted";
  /** The investigation or the cooldown. */
  task: Span | null;
  /** What the next investigation pays. A ruin's first also gives a relic and a story fragment. */
  reward: Amounts;
  /** What a village adds to each round trip of a route that ends there. */
  wares: Amounts;
  /** The radius it keeps clear now. */
  holds: number;
  /** Null for a site that is no village. */
  village: VillageView | null;
}

export interface VillageView {
  rebuild: Offer;
  /** Under a wave's lair. */
  seized: boolean;
  /** What its market sends each time, and where its militia stands. Null for one that it lacks. */
  market: Amounts | null;
  militiaAt: Tile | null;
}

export interface RouteEnd {
  tile: Tile;
  kind: "camp" | "tower" | "ruin" | VillageKind | NodeKind;
}

export interface RouteView extends saved.Route {
  from: RouteEnd;
  to: RouteEnd;
  tiles: number;
  goldPerTrip: number;
  /** What the villages at the route's ends add to its pay. */
  wares: Amounts;
  tripSeconds: number;
  merchants: number;
  addMerchant: Offer;
  improve: Offer;
}

export interface DropView extends Pick<saved.Drop, "id" | "kind"> {
  value: number;
  life: Span;
  /** A drop lies still until something pulls it in. */
  stride: Stride;
}

export type LairView = Pick<saved.Lair, "id" | "tile" | "hp" | "mostHp" | "plunder">;

export type AnimalView = Pick<saved.Animal, "id" | "kind" | "stride" | "doing">;

export interface WindView {
  /** An index into HEADINGS. */
  heading: number;
  strength: number;
  /** How many times faster ground that faces it wears. Ground in the lee wears as many times slower. */
  wear: number;
}

export type WeatherView = Weather;

/** How an attack would go once the cartographer is in reach. */
export interface Forecast {
  wins: boolean;
  seconds: number;
  /** The cartographer's, now. */
  hp: number;
  hpLost: number;
  /** Lit towers that would help, and other shadows that would join in. */
  towers: number;
  escort: number;
}

/** Something glimpsed in uncharted fog. */
export interface HintView {
  tile: Tile;
  kind: "riches" | "ruin" | "village" | "lair";
}

export type EffectSource =
  | { kind: "upgrade"; id: UpgradeId }
  | { kind: "relic"; id: RelicId }
  | { kind: "pair"; id: PairId }
  | { kind: "boon"; id: BoonId }
  | { kind: "calling"; id: Calling }
  | { kind: "region"; id: RegionId }
  /** A hard spell is high tide, or night. */
  | { kind: "nature" | "hardSpell"; id: NatureId }
  | { kind: "errand"; id: ErrandId }
  | { kind: "twist"; id: TwistId }
  | { kind: "reward"; id: RewardId }
  /** The deeper fog. */
  | { kind: "depth" }
  | { kind: "difficulty"; id: Difficulty }
  | { kind: "era"; id: Era }
  | { kind: "weather"; id: WeatherKind }
  /** The speed that a time is divided by. */
  | { kind: "figure"; id: Stat }
  | { kind: "gecko" | "creatures" }
  /** The lairs razed in this run. */
  | { kind: "lairs" }
  /** The surges that have failed in this run. */
  | { kind: "failures" }
  /** The map's growth with each Ascension. */
  | { kind: "expanse" };

export interface Bonus extends Effect {
  source: EffectSource;
}

export interface Figure {
  value: number;
  bonuses: Bonus[];
}

export interface UpgradeView extends Offer {
  level: number;
  maxed: boolean;
  /** Null for an upgrade with no last level. */
  priceToMax: Amounts | null;
  /** Each stat that the upgrade changes, now and after one more level. Once the run is over, they are the next run's. */
  changes: { stat: Stat; now: number; next: number }[];
}

export interface FrontView extends Pick<
  Front,
  "id" | "target" | "path" | "step" | "stride" | "doing" | "warning"
> {
  /** When it reaches its target if nothing stops it. Null while it is halted, and once it is there. */
  arrivesAt: number | null;
  /** Who will set out with it, and then who is left. */
  ranks: Ranks;
  /** Of all its shadows together. */
  hp: number;
  mostHp: number;
  /** The lit towers whose light its path crosses, from here on. */
  towers: number;
  /** The cartographers who have been told to stand against it. */
  defenders: number;
  /** Null while there are none. Nobody is told how the surge will go. */
  odds: Odds | null;
}

export type ApproachView = Approach & Pick<FrontView, "mostHp" | "towers">;

export interface FlareView extends Flare {
  radius: number;
}

export interface WavesView {
  held: number;
  lost: number;
  /** The player has called for this one, or the next. */
  called: boolean;
  /** When the next will be announced. Null while the beacon burns. */
  nextAt: number | null;
  /** Waiting to be chosen from. Empty when there is no choice to make. */
  spoils: Spoil[];
}

export interface BeaconView {
  state: "unlit" | "surge" | "held";
  surge: Span | null;
  /** From 0 to 1. The surge is lost when it is out. */
  flame: number;
  guttering: boolean;
  /** The share of the flame that is lost each second because too little is held. */
  drain: number;
  /** Of this surge's fronts. */
  broken: number;
  tries: number;
  failures: number;
  /** How many more failures would end the run. Null where none would. */
  failuresLeft: number | null;
  /** The wait after a failure, while it lasts. */
  wait: Span | null;
  /** The fronts that lighting it now would bring, in their order. Empty until the beacon is near, and while it burns. */
  approaches: ApproachView[];
  /** Why it cannot be lit now. */
  refusal: Refusal | null;
  chartedNeeded: number;
  heldNeeded: number;
  /** What the standing lights alone would hold once the surge has pressed them in, at high tide or by night. Zero until it matters. */
  heldInSurge: number;
}

export interface AscensionView {
  refusal: Refusal | null;
  /** What Ascending now would pay, or did pay: the parts, times the multiplier, plus the first bonus. */
  cp: number;
  parts: { charted: number; ruins: number; held: number };
  multiplier: number;
  firstBonus: number;
}

interface Tally {
  ruinsInvestigated: number;
  shadowsBanished: number;
  losses: Record<"cartographer" | "worker" | "merchant" | "tower", number>;
}

export interface RealmView extends Grid, CampaignView {
  tick: number;
  /** Once it is over, CP can be spent and an itinerary set, until the next run is started. */
  phase: "playing" | "ascended" | "defeated";
  seed: string;
  difficulty: Difficulty;
  shape: ShapeId;
  /** The date, if this is a daily expedition. */
  daily: string | null;
  region: RegionId;
  /** Before this run. */
  ascensions: number;
  camp: Tile;
  /** One code for each tile: see content/tile-code.ts. */
  tiles: Uint16Array;
  charted: number;
  held: number;
  /** See `CHARTED_GATES`. */
  headway: number;
  /** Steps from the charted ground to the map's edge. */
  edgeDistance: number;

  purse: Record<Currency, number>;
  /** A second, over the last stretch of play. One-off rewards are left out. */
  income: Record<Currency, number>;
  /** Torches a second that the lit towers burn. */
  upkeep: number;

  cartographers: CartographerView[];
  workers: WorkerView[];
  merchants: MerchantView[];
  shadows: ShadowView[];
  towers: TowerView[];
  nodes: NodeView[];
  sites: SiteView[];
  routes: RouteView[];
  drops: DropView[];
  markers: Tile[];
  hints: HintView[];
  lairs: LairView[];
  animals: AnimalView[];

  fronts: FrontView[];
  waves: WavesView;
  flares: FlareView[];
  lanterns: saved.Lantern[];
  places: Place[];
  /** With their pay as it stands now. */
  commissions: Commission[];
  /** The wait for the next flare, while it lasts. */
  flareWait: Span | null;
  wind: WindView;
  weather: WeatherView | null;
  fires: Tile[];
  scorched: Tile[];

  /** Apart from where they would go: preview the command itself for that. */
  offers: Record<"cartographer" | "worker" | "tower" | "merchant" | "flare", Offer> &
    Record<"torchLot" | "torchHandful", Offer & { torches: number }>;
  upgrades: Record<UpgradeId, UpgradeView>;
  figures: Record<Stat, Figure>;
  /** The figures that each calling changes, with its own bonuses included. */
  callingFigures: Record<Calling, Partial<Record<Stat, Figure>>>;
  /** Merchants from closed routes, who join the next route free. */
  spareMerchants: number;
  standing: {
    rehire: boolean;
    awaitingRehire: number;
    torchFloor: number;
    rally: Tile | null;
    chores: ChoreId[];
    fork: Fork;
  };

  unlocked: UnlockId[];
  milestones: MilestoneId[];
  honours: AchievementProgress;
  relics: RelicId[];
  boons: BoonId[];
  companions: Companions;
  geckoRun: Stride | null;
  /** The specimens on charted ground. */
  specimens: Specimen[];
  /** Waiting to be chosen from. Empty when there is no choice to make. */
  relicOffer: RelicId[];
  storyFragments: number;
  localFragments: number[];
  /** The fragments that came with the first of the choices of relics that are still to be made. */
  fragmentsOnOffer: number[];
  ruinsInRegion: number;
  shadowLevel: number;
  tally: Tally;
  beacon: BeaconView;
  ascension: AscensionView;

  torchLevel: "critical" | "low" | "fine" | "full";
  /** After a minute with nothing newly charted, a good place to go. */
  exploreHere: Tile | null;
}

/** The land's shape, for drawing only. */
export interface Scenery extends Grid {
  seed: string;
  region: RegionId;
  camp: Tile;
  /** Indexes into TERRAINS. */
  terrain: Uint8Array;
  /** Wren's Ford has a look of its own. */
  errand?: ErrandId;
}

/** What a command would cost and do. Each command fills in what applies to it, even when refused. */
export interface Preview {
  price?: Amounts;
  /** A cartographer's, a worker's or a route's way, with its start, or the way that lava would run. */
  path?: Tile[];
  /** The tiles that a tower would hold, or that a hint would outline. */
  tiles?: Tile[];
  /** How many of those no other light holds. */
  gained?: number;
  /** The uncharted tiles whose fog a tower would thin, and no other light does. */
  thinned?: number;
  radius?: number;
  /** How many tiles a narrower light would leave to the fog. */
  lost?: number;
  /** Torches a second. */
  upkeep?: number;
  /** A second, from a tower or a militia. */
  damage?: number;
  /** A second, from a lit tower. */
  influence?: number;
  /** A load, a round trip's pay, or a site's reward. */
  pays?: Amounts;
  /** A round trip, an investigation, or a flare's burning. */
  seconds?: number;
  /** The fog would close a worker's way between one passing and the next. */
  exposed?: boolean;
  /** The shadows that a flare would dazzle. */
  caught?: number;
  forecast?: Forecast;
  /** The fires that a summit fire would see, or the well that a cistern would draw from. */
  links?: Tile[];
  /** The parched tiles that a cistern would water. */
  watered?: number;
  /** The towers that a cistern would water, or that lava would fell on its way to a sluice. */
  towers?: number;
}
