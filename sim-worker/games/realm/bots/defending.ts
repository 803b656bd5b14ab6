// How a bot answers waves and the surge.
import { type Tile, distance, stepsBetween } from "#core/grid";
import { leastBy } from "#core/maths";
import type { Command } from "../commands/schema";
import { CARTOGRAPHER } from "../content/folk";
import { SURGE } from "../content/fronts";
import { isUrgent } from "../content/orders";
import { hasFlag } from "../content/tile-code";
import { seconds } from "../content/time";
import type { CartographerView, FrontView, RealmView, TowerView } from "../view/types";
import { type Outlook, type Tactic, firstAllowed, isCharted } from "./outlook";

/** A bot sends enough cartographers to banish a wave in about this long. */
const FIGHT_SECONDS = 8;
/** They reach their post this long after the wall sets out, which is before it gets there. */
const SLACK_SECONDS = 4;
/** A post is at least this far from what it guards, which leaves room to fall back. */
const STAND_OFF = 6;
/** How much longer than over meadow a run is taken to last. */
const ROUGH_GOING = 1.3;
const WORTH_A_FLARE = 3;
/** Embers with less than this left cannot wait for the fighting to end. */
const DYING_SECONDS = 15;

const isSurge = ({ target }: FrontView): boolean => target.kind === "beacon";

function lightsOn(view: RealmView, tile: Tile): TowerView[] {
  return view.towers.filter(
    ({ state, tile: at, radius }) => state === "lit" && distance(view, at, tile) <= radius,
  );
}

/** The first place on the path ahead that has the most light on it. */
function postAgainst(view: RealmView, front: FrontView): Tile {
  const ahead = front.path.slice(front.step).filter((tile) => isCharted(view, tile));
  const posts = ahead.filter((tile) => distance(view, tile, front.target.tile) >= STAND_OFF);
  const post = leastBy(posts, (tile) => posts.indexOf(tile) / posts.length - lightsOn(view, tile).length);
  return post ?? ahead[0] ?? front.target.tile;
}

function secondsToRun(view: RealmView, unit: CartographerView, tile: Tile): number {
  return (ROUGH_GOING * stepsBetween(view, unit.stride.to, tile) * CARTOGRAPHER.stepSeconds) / unit.speed;
}

function standsAgainst(unit: CartographerView, front: FrontView): boolean {
  return unit.orders.some((order) => order.kind === "stand" && order.front === front.id);
}

function answer(view: RealmView, front: FrontView): Command | undefined {
  const needed = Math.ceil(front.hp / (FIGHT_SECONDS * Math.max(1, view.figures.attackDamage.value)));
  if (!isSurge(front) && front.defenders >= needed) return undefined;
  const tile = postAgainst(view, front);
  const free = view.cartographers.filter((unit) => unit.doing !== "fallen" && !standsAgainst(unit, front));
  const unit = leastBy(free, (each) => secondsToRun(view, each, tile));
  if (!unit) return undefined;
  const isDue = seconds(front.warning.end - view.tick) <= secondsToRun(view, unit, tile) - SLACK_SECONDS;
  if (!isSurge(front) && !isDue) return undefined;
  // One who is at an earlier front, or at a tower, comes on afterwards.
  const queue = unit.orders.length > 0 && isUrgent(unit.orders[0]!);
  return { type: "order", unit: unit.id, order: { kind: "stand", front: front.id, tile }, queue };
}

export const standAgainstFronts: Tactic = (outlook) =>
  firstAllowed(
    outlook,
    outlook.view.fronts.flatMap((front) => answer(outlook.view, front) ?? []),
  );

/** A flare is thrown where it saves blows, stops a wall at the last moment, or catches a thief worth more than it costs. */
export const throwFlares: Tactic = (outlook) => {
  const { view } = outlook;
  const { refusal, price } = view.offers.flare;
  if (refusal) return undefined;
  const caughtAt = (tile: Tile): number =>
    view.shadows.filter(({ stride }) => distance(view, tile, stride.to) <= view.figures.flareRadius.value)
      .length;
  const isPressing = (front: FrontView): boolean =>
    front.doing === "marching"
      ? distance(view, front.stride.to, front.target.tile) <= SURGE.beaconReach + 1
      : front.doing !== "gathering";
  const crowded = view.fronts.filter(isPressing).flatMap((front) => {
    const spots = view.shadows.filter((shadow) => shadow.front === front.id).map(({ stride }) => stride.to);
    const tile = leastBy(
      [front.stride.to, ...spots].filter((at) => isCharted(view, at)),
      (at) => -caughtAt(at),
    );
    return tile !== undefined && (front.doing !== "halted" || caughtAt(tile) >= WORTH_A_FLARE) ? [tile] : [];
  });
  const thieves = view.fronts.length > 0 ? [] : view.shadows.filter(({ loot }) => loot > 2 * price.gold!);
  const tiles = [
    ...crowded,
    ...thieves.map(({ stride }) => stride.to).filter((tile) => lightsOn(view, tile).length > 0),
  ];
  return firstAllowed(
    outlook,
    tiles.map((tile) => ({ type: "throwFlare", tile })),
  );
};

/** A tower waits while there is fighting to do, unless it is about to fall or the flame is paying for its ground. */
export const relightTowers: Tactic = (outlook) => {
  const { view } = outlook;
  const given = view.cartographers.flatMap(({ orders }) => orders);
  const isSeenTo = ({ id }: TowerView): boolean =>
    given.some((order) => order.kind === "relight" && order.tower === id);
  const commands = view.towers.flatMap((tower): Command[] => {
    if (!tower.embers || isSeenTo(tower) || hasFlag(view.tiles[tower.tile]!, "shrouded")) return [];
    const cannotWait = view.beacon.drain > 0 || seconds(tower.embers.end - view.tick) < DYING_SECONDS;
    const isSpare = ({ doing, orders }: CartographerView): boolean =>
      doing !== "fallen" && (orders[0]?.kind !== "stand" || (cannotWait && doing !== "fighting"));
    const unit = leastBy(view.cartographers.filter(isSpare), (each) => secondsToRun(view, each, tower.tile));
    const queue = unit?.orders[0]?.kind === "relight";
    return unit ? [{ type: "order", unit: unit.id, order: { kind: "relight", tower: tower.id }, queue }] : [];
  });
  return firstAllowed(outlook, commands);
};

/** The Gold that is kept in hand for flares. */
export function warChest({ view, strategy }: Outlook): number {
  return strategy.attentive && view.fronts.length > 0 ? view.offers.flare.price.gold! : 0;
}
