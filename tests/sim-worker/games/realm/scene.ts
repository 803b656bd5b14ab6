// A small hand-made realm to play one rule out in. The stage is set by hand; the play goes through `Run.order`.
import { expect } from "vitest";
import * as grid from "#core/grid";
import { entriesOf, keysOf, recordOf } from "#core/objects";
import { Run } from "#engine/run";
import { newProfile } from "#games/catalogue";
import type { Command, Order } from "#games/realm/commands/schema";
import { type Amounts, type Currency, RESOURCES } from "#games/realm/content/currencies";
import type { Calling } from "#games/realm/content/folk";
import type { Trait } from "#games/realm/content/people";
import type { Fork, NodeKind, SiteKind } from "#games/realm/content/places";
import type { RealmProfile } from "#games/realm/content/profile";
import { MILESTONES, UNLOCK_IDS } from "#games/realm/content/progress";
import { REGIONS, type RegionId } from "#games/realm/content/regions";
import type { RelicId } from "#games/realm/content/relics";
import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import type { Effect, Stat } from "#games/realm/content/stats";
import { MAP, Terrain, type TerrainKind } from "#games/realm/content/terrain";
import type { Difficulty } from "#games/realm/content/threats";
import { Ground } from "#games/realm/content/tile-code";
import { seconds, ticks } from "#games/realm/content/time";
import type { UpgradeId } from "#games/realm/content/upgrades";
import type { WeatherKind } from "#games/realm/content/weather";
import { realmGame } from "#games/realm/definition";
import type { RealmEvent } from "#games/realm/events";
import { derive } from "#games/realm/state/derive";
import { MOST_COUNT } from "#games/realm/state/entities";
import { pitchCamp } from "#games/realm/state/start";
import { restore } from "#games/realm/systems/cartographers/party";
import { standingAt } from "#games/realm/systems/entities";
import { refreshFigures } from "#games/realm/systems/figures";
import { featuresOf } from "#games/realm/systems/places";
import { balance, subUnits } from "#games/realm/systems/purse";
import { summonShadow } from "#games/realm/systems/shadows";
import type { ErrandId } from "#games/realm/content/errands";
import type { RewardId } from "#games/realm/content/rewards";
import { SURFACE_KINDS } from "#games/realm/content/surfaces";
import type { TwistId } from "#games/realm/content/twists";
import { type World, emptyWorld } from "#games/realm/world/surveyor";

export const LAND = MAP.first;
export const TILES = grid.tileCount(LAND);

/** Places are given as steps east and south of the camp. */
export const at = (x: number, y = 0) => grid.tileAt(LAND, LAND.width / 2 + x, LAND.height / 2 + y);
export const CAMP = at(0);
export const around = (tile: number, radius: number) => grid.disc(LAND, tile, radius);
export const fromCamp = (tile: number) => grid.distance(LAND, tile, CAMP);

/** A block of tiles, corners included. */
export function block(west: number, east: number, north = 0, south = north) {
  const xs = Array.from({ length: east - west + 1 }, (_, step) => west + step);
  return Array.from({ length: south - north + 1 }, (_, step) => xs.map((x) => at(x, north + step))).flat();
}

export const EVERYWHERE = grid.tilesWhere(LAND, () => true);
const NEAREST_FIRST = EVERYWHERE.toSorted((a, b) => fromCamp(a) - fromCamp(b));

/** That share of the map, as a round patch about the camp. */
export const nearest = (share: number) => NEAREST_FIRST.slice(0, Math.ceil(share * TILES));

export interface Setting
  extends
    Partial<Record<TerrainKind | "deep", number[]>>,
    Partial<Pick<World, "goals" | "road" | "oases" | "dunes" | "mirages" | "vents">> {
  nodes?: [NodeKind, number][];
  sites?: [SiteKind, number, tier?: number][];
  lairs?: number[];
  difficulty?: Difficulty;
  region?: RegionId;
  /** Let the region have its nature. Otherwise it has only its climate. */
  natural?: boolean;
  errand?: ErrandId;
  twist?: TwistId;
  reward?: RewardId;
  depth?: number;
  profile?: Partial<RealmProfile>;
  /** Begin as a player does. Otherwise the purse is deep, the tools are unlocked and no milestone will pay. */
  newcomer?: boolean;
  /** Let shadows rise by themselves. */
  haunted?: boolean;
  /** Let wind, weather and animals come by themselves. */
  wild?: boolean;
  /** Let waves come by themselves. */
  waves?: boolean;
  /** Let the country be named, and the Crown ask for it. */
  surveyed?: boolean;
  /** The hero's. Otherwise it is the one that changes none of their figures but how fast they learn. */
  trait?: Trait;
}

const PLENTY = { gold: 100_000, knowledge: 100_000, torches: 50, influence: 100_000, cp: 100_000 };
const PLACED = ["lairs", "goals", "road", "oases", "dunes", "mirages", "vents"] as const;
const ERA_UNLOCKS = ["aggressiveFog", "deepFog", "beacon", "ascension"];

function stage(setting: Setting) {
  const terrain = new Uint8Array(TILES);
  for (const [kind, code] of entriesOf(Terrain)) for (const tile of setting[kind] ?? []) terrain[tile] = code;
  const deep = new Uint8Array(TILES);
  for (const tile of setting.deep ?? []) deep[tile] = 1;
  const nodes = (setting.nodes ?? []).map(([kind, tile]) => ({ kind, tile }));
  const sites = (setting.sites ?? []).map(([kind, tile, tier = 1]) => ({ kind, tile, tier }));
  const ascensions = REGIONS[setting.region ?? "heartlands"].fromAscensions;
  const { difficulty, errand, twist, reward, depth = 0 } = setting;
  const world = emptyWorld({ ...LAND, camp: CAMP, terrain, deep });
  return pitchCamp(
    { ...world, ...recordOf(PLACED, (list) => setting[list] ?? []), nodes, sites },
    { seed: "scene", difficulty, errand, twist, reward, depth: String(depth) },
    { ...newProfile(), ascensions, ...setting.profile },
  );
}

export class Scene {
  readonly realm;
  readonly run;
  private readonly events: RealmEvent[] = [];

  constructor(private readonly setting: Setting = {}) {
    this.realm = stage(setting);
    if (!setting.newcomer) {
      this.fund(PLENTY);
      this.realm.milestones = keysOf(MILESTONES).filter((id) => id !== "ascension");
      this.realm.unlocked = UNLOCK_IDS.filter((id) => !ERA_UNLOCKS.includes(id));
    }
    if (setting.natural) this.fund(recordOf(RESOURCES, () => 1000));
    else Object.assign(this.realm, { nature: null }).land.surface.fill(0);
    if (!setting.haunted) this.realm.nextNativeAt = MOST_COUNT;
    if (!setting.wild) {
      const { sky } = this.realm;
      sky.wind.shiftsAt = sky.nextWeatherAt = this.realm.nextAnimalAt = MOST_COUNT;
    }
    if (!setting.waves) this.realm.waves.nextAt = MOST_COUNT;
    // The features are found once for each terrain, so this list is the one that the rules go on reading.
    if (!setting.surveyed) featuresOf(this.realm).length = 0;
    this.hero.trait = setting.trait ?? "studious";
    refreshFigures(this.realm);
    restore(this.realm, this.hero);
    this.run = new Run(realmGame, this.realm);
  }

  // What the player sees.

  get view() {
    return realmGame.view(this.realm);
  }

  get now() {
    return seconds(this.realm.tick);
  }

  /** The first cartographer. */
  get hero() {
    return this.realm.cartographers[0]!;
  }

  purse(currency: Currency) {
    return balance(this.realm, currency);
  }

  ground(tile: number) {
    return keysOf(Ground)[this.realm.land.ground[tile]!];
  }

  surface(tile: number) {
    return SURFACE_KINDS[this.realm.land.surface[tile]!]!;
  }

  heard<Type extends RealmEvent["type"]>(type: Type) {
    this.events.push(...realmGame.takeEvents(this.realm));
    return this.events.filter((event): event is RealmEvent & { type: Type } => event.type === type);
  }

  /** How much the purse rises over an action, leaving out the campfire's Torches. */
  gain(currency: Currency, action: () => unknown) {
    const [before, since] = [this.purse(currency), this.now];
    action();
    const kindled = currency === "torches" ? (this.now - since) * this.realm.stats.campTorches : 0;
    return Math.round((this.purse(currency) - before - kindled) * 100) / 100 + 0;
  }

  cost(currency: Currency, action: () => unknown) {
    return 0 - this.gain(currency, action);
  }

  // Time.

  step() {
    if (!this.setting.haunted) this.realm.shadowPressure = 0;
    this.run.step();
  }

  wait(duration: number) {
    for (let tick = 0; tick < ticks(duration); tick++) this.step();
    return this;
  }

  /** Returns the seconds that it took. */
  until(holds: () => unknown, patience = 600) {
    for (let tick = 0; tick <= ticks(patience); tick++) {
      if (holds()) return seconds(tick);
      this.step();
    }
    throw new Error(`${patience} s passed, and still not: ${holds}`);
  }

  /** Until the next event of this type. */
  untilHeard(type: RealmEvent["type"]) {
    const before = this.heard(type).length;
    return this.until(() => this.heard(type).length > before);
  }

  untilLost(tile: number) {
    return this.until(() => this.ground(tile) === "lost");
  }

  // What the player does.

  give(command: Command) {
    const refusal = this.run.order(command);
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${JSON.stringify(refusal)}`);
    return this;
  }

  whyNot(command: Command) {
    return this.run.consider(command).refusal?.reason;
  }

  preview(command: Command) {
    return this.run.consider(command).preview!;
  }

  order(order: Order, queue?: boolean): Command {
    return { type: "order", unit: this.hero.id, order, queue };
  }

  send(order: Order, queue?: boolean) {
    return this.give(this.order(order, queue));
  }

  /** Sees an order through, and returns the seconds from its first step to its end. */
  carryOut(order: Order) {
    this.send(order).step();
    return this.until(() => this.hero.orders.length === 0);
  }

  walkTo(tile: number) {
    return this.carryOut({ kind: "go", tile });
  }

  investigate(tile: number) {
    return this.carryOut({ kind: "investigate", site: this.idAt(tile) });
  }

  buy(upgrade: UpgradeId, levels = 1) {
    for (let level = 0; level < levels; level++) this.give({ type: "buyUpgrade", upgrade });
    return this;
  }

  become(calling: Exclude<Calling, "novice">) {
    if (!this.realm.upgrades[calling]) this.buy(calling);
    return this.give({ type: "specialise", unit: this.hero.id, calling });
  }

  hireWorker(tile: number) {
    return this.give({ type: "assignWorker", tile }).realm.workers.at(-1)!;
  }

  openRoute(from: number, to: number) {
    return this.give({ type: "openRoute", from, to }).realm.routes.at(-1)!;
  }

  /** Waits until it is lit. */
  buildTower(tile: number, fork?: Fork) {
    const tower = this.give({ type: "buildTower", tile }).realm.towers.at(-1)!;
    this.until(() => tower.state === "lit");
    if (fork) this.give({ type: "forkTower", tower: tower.id, fork });
    return tower;
  }

  /** Lights the beacon for a surge that brings no fronts, so that only the ground decides it. */
  lightCalmBeacon() {
    this.give({ type: "lightBeacon" });
    this.realm.beacon.toCome = [];
    this.realm.fronts = [];
    return this;
  }

  /** Sees a surge with no fronts through, with that share of the map kept clear by hand. */
  holdBeacon(heldShare = 0.8) {
    this.chart(nearest(0.8)).clear(nearest(heldShare)).lightCalmBeacon();
    while (this.realm.beacon.state === "surge") this.wait(5).clear(nearest(heldShare));
    return this;
  }

  // Setting the stage.

  idAt(tile: number) {
    const { towers, nodes, sites, lairs } = this.realm;
    return [...towers, ...nodes, ...sites, ...lairs].find((place) => place.tile === tile)!.id;
  }

  fund(amounts: Amounts) {
    for (const [currency, amount] of entriesOf(amounts)) this.realm.purse[currency] = subUnits(amount);
    return this;
  }

  /** Held and fresh, as though someone had just walked there. */
  clear(tiles: number[]) {
    return this.paint(tiles, Ground.held);
  }

  /** Held for good. */
  keep(tiles: number[]) {
    for (const tile of tiles) this.realm.land.locked[tile] = 1;
    return this.clear(tiles);
  }

  /** Charted, and under fog again. */
  lose(tiles: number[]) {
    return this.paint(tiles, Ground.lost);
  }

  /** Charts what is unknown, and leaves it under fog. */
  chart(tiles: number[]) {
    return this.lose(tiles.filter((tile) => this.ground(tile) === "unknown"));
  }

  unsealDeepFog() {
    this.realm.unlocked.push("deepFog");
    return this;
  }

  /** Stands the hero on a tile, with their light's ground clear. */
  stand(tile: number) {
    this.hero.stride = standingAt(this.realm, tile);
    return this.clear(around(tile, 1.5));
  }

  /** Sends the hero to a far corner, where no shadow will go for them. */
  dismissHero() {
    return this.stand(at(-25, -15));
  }

  grant(relic: RelicId) {
    this.realm.relicOffers.unshift([relic]);
    return this.give({ type: "chooseRelic", relic });
  }

  blow(heading: number, strength: number) {
    Object.assign(this.realm.sky.wind, { heading, strength });
    return this;
  }

  /** Has this weather announced, and waits until it has set in. */
  bring(kind: WeatherKind) {
    Object.assign(this.realm.sky, { deck: [kind], nextWeatherAt: 0 });
    this.untilHeard("weatherBegan");
    return this;
  }

  /** Has one wave announced, of the fog's own choosing. */
  callWave() {
    this.realm.waves.nextAt = 0;
    this.untilHeard("frontAnnounced");
    if (!this.setting.waves) this.realm.waves.nextAt = MOST_COUNT;
    return this.realm.fronts.at(-1)!;
  }

  summon(tile: number, kind?: ShadowKind) {
    return summonShadow(this.realm, tile, kind);
  }

  private paint(tiles: number[], ground: number) {
    for (const tile of tiles) {
      this.realm.land.ground[tile] = ground;
      this.realm.land.wear[tile] = 0;
    }
    const { charted, held, edgeDistance } = derive(this.realm);
    Object.assign(this.realm, { charted, held, edgeDistance });
    return this;
  }
}

/** For times that fall on the fog's quarter-second sweep, or on whole ticks. */
export const about = (value: number, leeway = 0.5) => expect.closeTo(value, -Math.log10(2.001 * leeway));

/** What a table of effects does to one figure, so that a test follows the table when it is tuned. */
export function effectOf(effects: readonly Effect[], stat: Stat) {
  return effects.find((effect) => effect.stat === stat)!.value;
}
