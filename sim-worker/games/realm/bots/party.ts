// How a bot directs its cartographers.
import { type Tile, distance, tileAt, tilesWhere, xOf, yOf } from "#core/grid";
import { leastBy, sumBy } from "#core/maths";
import { diff } from "#core/patch";
import type { Command, Order } from "../commands/schema";
import { CARTOGRAPHER, type Calling } from "../content/folk";
import { isStanding } from "../content/orders";
import { EXPERIENCE } from "../content/people";
import { Ground, groundOf, hasFlag } from "../content/tile-code";
import type { CartographerView, RealmView, SiteView } from "../view/types";
import { isSavingTorches } from "./holding";
import { type Outlook, type Tactic, firstAllowed, hasChartedEnough, isHeld } from "./outlook";

/** With this share of the map left in ordinary fog, the Scouts' work is done. */
const LAST_ORDINARY_SHARE = 0.06;
const PROSPECTING_RANGE = 9;
const MOST_RELIFTED_STEPS = 3;
const MARKS_BEYOND_FRONTIER = 3;

function order(unit: CartographerView, given: Order, queue = false): Command {
  return { type: "order", unit: unit.id, order: given, queue };
}

export function isFree(unit: CartographerView): boolean {
  const [first] = unit.orders;
  const isBusy = first !== undefined && first.kind !== "home" && !isStanding(first);
  return !isBusy && !["fallen", "resting", "seekingRest"].includes(unit.doing);
}

function nearestFree({ view, strategy }: Outlook, tile: Tile): CartographerView | undefined {
  return leastBy(view.cartographers.filter(isFree), (unit) => {
    const away = distance(view, unit.stride.to, tile);
    return away <= strategy.siteDetour || unit.orders[0]?.kind !== "explore" ? away : Infinity;
  });
}

/** Gives the order to the free cartographer nearest the tile, unless someone has the same order already. */
function dispatch(outlook: Outlook, tile: Tile, wanted: Order): Command[] {
  const given = outlook.view.cartographers.flatMap(({ orders }) => orders);
  const isClaimed = given.some((other) => diff(other, wanted) === undefined);
  const unit = isClaimed ? undefined : nearestFree(outlook, tile);
  return unit ? [order(unit, wanted)] : [];
}

export const visitSites: Tactic = (outlook) => {
  const { view } = outlook;
  // With the charting done, old ruins are the last source of Knowledge.
  const goesBack = hasChartedEnough(outlook) && view.beacon.state === "unlit";
  const isWorthVisiting = (site: SiteView): boolean => !site.visited || (goesBack && site.state === "ready");
  const commands = view.sites
    .filter(isWorthVisiting)
    .flatMap(({ id, tile }) => dispatch(outlook, tile, { kind: "investigate", site: id }));
  return firstAllowed(outlook, commands);
};

export const followRuinHints: Tactic = (outlook) => {
  const { view, strategy } = outlook;
  if (!strategy.followsHints) return undefined;
  const commands = view.hints
    .filter(({ kind }) => kind === "ruin" || kind === "village")
    .flatMap(({ tile }) => dispatch(outlook, tile, { kind: "go", tile }));
  return firstAllowed(outlook, commands);
};

/** A walk by hand, unless it would mean lifting much fog that has been lifted before. */
function worthWalking(outlook: Outlook, tiles: Tile[]): Command | undefined {
  const { view, strategy } = outlook;
  if (!strategy.attentive || view.beacon.state !== "unlit" || isSavingTorches(outlook)) return undefined;
  const isLost = (tile: Tile): boolean => groundOf(view.tiles[tile]!) === Ground.lost;
  return tiles
    .flatMap((tile) => dispatch(outlook, tile, { kind: "go", tile }))
    .find((walk) => {
      const { refusal, preview } = outlook.consider(walk);
      return !refusal && (preview?.path ?? []).filter(isLost).length <= MOST_RELIFTED_STEPS;
    });
}

export const fetchLanterns: Tactic = (outlook) =>
  worthWalking(
    outlook,
    outlook.view.lanterns
      .filter(({ experience }) => experience >= EXPERIENCE.ranks[0])
      .map(({ tile }) => tile),
  );

/** The nearest marks first, and only those that the charting would soon have come to anyway. */
export const walkCommissions: Tactic = (outlook) => {
  const { view } = outlook;
  const frontier = Math.max(
    CARTOGRAPHER.homeland.radius,
    Math.sqrt(view.charted / Math.PI) + MARKS_BEYOND_FRONTIER,
  );
  const fromParty = (tile: Tile): number =>
    Math.min(...view.cartographers.map(({ stride }) => distance(view, stride.to, tile)));
  const marks = view.commissions
    .flatMap((commission) => commission.marks)
    .filter(({ tile, reached }) => !reached && distance(view, tile, view.camp) <= frontier)
    .map(({ tile }) => tile);
  return worthWalking(
    outlook,
    marks.sort((a, b) => fromParty(a) - fromParty(b)),
  );
};

/** A bot lays siege only when the forecast says that it would win. */
export const razeLairs: Tactic = (outlook) => {
  const sieges = outlook.view.lairs
    .filter(({ hp }) => hp > 0)
    .flatMap(({ id, tile }) => dispatch(outlook, tile, { kind: "attack", shadow: id }));
  return sieges.find((siege) => {
    const { refusal, preview } = outlook.consider(siege);
    return !refusal && preview?.forecast?.wins;
  });
};

function bestCalling(outlook: Outlook, unit: CartographerView): Calling {
  const { view, strategy } = outlook;
  if (unit.number === 1 && wantsSentry(outlook)) return "novice";
  if (hasChartedEnough(outlook) && strategy.towersFrom === Infinity) return "mapper";
  if (hasChartedEnough(outlook) && view.errand.done && view.upgrades.warden.maxed) return "warden";
  if (hasChartedEnough(outlook) && !view.errand.done) return "scout";
  if (hasChartedEnough(outlook)) return strategy.attentive ? "novice" : "explorer";
  if (!view.unlocked.includes("deepFog") || view.figures.liftsDeepFog.value > 0) return "scout";
  const ordinary = view.tiles.filter(
    (code) => groundOf(code) === Ground.unknown && !hasFlag(code, "deep"),
  ).length;
  const isStranded = unit.orders.length === 0 || unit.calling === "explorer";
  return ordinary < LAST_ORDINARY_SHARE * view.tiles.length || isStranded ? "explorer" : "scout";
}

export const chooseCallings: Tactic = (outlook) => {
  const commands = outlook.view.cartographers.flatMap((unit): Command[] => {
    const calling = bestCalling(outlook, unit);
    return calling === unit.calling ? [] : [{ type: "specialise", unit: unit.id, calling }];
  });
  return firstAllowed(outlook, commands);
};

/** Before the Explore order opens: to the nearest glint of riches, or else the nearest fog. */
function prospect(view: RealmView, unit: CartographerView): Order[] {
  const away = (tile: Tile): number => distance(view, unit.stride.to, tile) + distance(view, view.camp, tile);
  const glints = view.hints
    .map(({ tile }) => tile)
    .filter((tile) => distance(view, view.camp, tile) <= PROSPECTING_RANGE);
  const isUnknown = (tile: Tile): boolean => groundOf(view.tiles[tile]!) === Ground.unknown;
  const tile = leastBy(glints, away) ?? leastBy(tilesWhere(view, isUnknown), away);
  return tile === undefined ? [] : [{ kind: "go", tile }];
}

/** With the charting done: walk round the towers that the fog presses on, or with no towers, the lost ground. */
function keepWatch(view: RealmView, unit: CartographerView): Order[] {
  const taken = view.cartographers.flatMap((other) =>
    other.orders.flatMap((given) => ("tile" in given ? [given.tile] : [])),
  );
  const remoteness = (tile: Tile): number =>
    Math.min(...[view.camp, ...taken].map((other) => distance(view, tile, other))) -
    distance(view, tile, unit.stride.to) / 4;
  const posts = view.towers.map((tower) => tower.tile);
  const post = leastBy(posts, (tile) => -remoteness(tile));
  if (post !== undefined) return [{ kind: "guard", tile: post }];
  const lost = tilesWhere(view, (tile) => !isHeld(view, tile) && !hasFlag(view.tiles[tile]!, "deep"));
  const tile = leastBy(lost, (at) => distance(view, at, view.camp) + distance(view, at, unit.stride.to) / 2);
  return tile === undefined ? [] : [{ kind: "go", tile }];
}

/** With no towers to guard the workers, a cartographer must. */
export function wantsSentry({ view, strategy, headway }: Outlook): boolean {
  return headway < strategy.towersFrom && view.figures.attackDamage.value > 0;
}

/** Halfway between the camp and the middle of the work. */
function sentryPost(view: RealmView): Tile {
  const places = view.nodes.filter((node) => node.workers > 0).flatMap((node) => [node.tile, view.camp]);
  const middle = (axis: typeof xOf): number =>
    Math.round(sumBy([view.camp, ...places], (tile) => axis(view, tile)) / (places.length + 1));
  return tileAt(view, middle(xOf), middle(yOf));
}

const hasBounds = ({ commissions }: RealmView): boolean => commissions.some(({ kind }) => kind === "bounds");

export const keepPartyBusy: Tactic = (outlook) => {
  const { view } = outlook;
  if (isSavingTorches(outlook)) {
    const burner = view.cartographers.find((unit) => unit.orders[0]?.kind === "explore");
    return burner && { type: "halt", unit: burner.id };
  }
  const isDone = hasChartedEnough(outlook);
  for (const unit of view.cartographers) {
    const last = unit.orders.at(-1)?.kind;
    if (unit.doing === "fallen") continue;
    const commands: Command[] = [];
    if (unit.number === 1 && wantsSentry(outlook)) {
      if (last !== "guard") commands.push(order(unit, { kind: "guard", tile: sentryPost(view) }, true));
    } else if (isDone) {
      if (last === undefined || last === "explore")
        commands.push(...keepWatch(view, unit).map((given) => order(unit, given, true)));
    } else if (last !== "explore") {
      commands.push(order(unit, { kind: "explore" }, true));
      if (last === undefined && !(outlook.strategy.attentive && hasBounds(view)))
        commands.push(...prospect(view, unit).map((given) => order(unit, given)));
    }
    const command = firstAllowed(outlook, commands);
    if (command) return command;
  }
  return undefined;
};
