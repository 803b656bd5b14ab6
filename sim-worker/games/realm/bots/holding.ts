// Where a bot puts its light, and when it dares the beacon.
import { type Tile, distance, fillDisc } from "#core/grid";
import { leastBy, sumBy } from "#core/maths";
import { memoize } from "#core/memoize";
import type { Command } from "../commands/schema";
import type { Amounts } from "../content/currencies";
import { FORK_IDS, TOWER } from "../content/places";
import { Ground, groundOf, hasFlag, terrainOf } from "../content/tile-code";
import type { NodeView, Preview, RealmView } from "../view/types";
import { worthOfFork } from "./fortifying";
import { type Outlook, type Tactic, hasChartedEnough } from "./outlook";
import { type Meter, bestOf, meterOf, plotsIn, shortlist } from "./plots";
import { LAVA, THIRST } from "../content/natures";
import { SURFACE_SPECS, Surface } from "../content/surfaces";
import { lineBetween } from "../geometry/sight";

/** A bot lights the beacon with this much more under standing light than it must hold, as a share of the map. */
const SURGE_MARGIN = 0.02;
/** From this headway on, it builds for the beacon whatever its strategy. */
const LAST_PUSH_FROM = 0.62;
const UNCHARTED_WORTH = 0.6;
/** An attentive bot knows that a tower thins the fog that it shines on, and wants so many such tiles for each cartographer. */
const THINNED_WORTH = 1.5;
const THIN_FOG_EACH = 10;
const WORKERS_WORTH_GUARDING = 4;
const TILES_PER_WORKER_GUARDED = 15;
const TILES_PER_STEP_FROM_CAMP = 0.5;
/** What light is worth on each tile of the way to a goal. */
const ERRAND_WORTH = 4;

function canOutlastSurge({ beacon, tiles }: RealmView): boolean {
  return beacon.heldInSurge >= beacon.heldNeeded + SURGE_MARGIN * tiles.length;
}

/** Worked nodes that no tower watches over. Shadows pick their workers off one by one. */
function unguardedNodes(view: RealmView): NodeView[] {
  return view.nodes.filter(
    (node) =>
      node.workers > 0 && !view.towers.some((tower) => distance(view, tower.tile, node.tile) <= tower.radius),
  );
}

export function wantsGuardTower({ view, strategy, headway }: Outlook): boolean {
  const exposed = sumBy(unguardedNodes(view), (node) => node.workers);
  return headway >= strategy.towersFrom && exposed >= WORKERS_WORTH_GUARDING;
}

/** A tower is wanted and the Gold is there, but the party burns each Torch as it comes in. */
export function isSavingTorches(outlook: Outlook): boolean {
  const { purse, offers } = outlook.view;
  const { gold = 0, torches = 0 } = offers.tower.price;
  return purse.gold >= gold && purse.torches < torches && wantsGuardTower(outlook);
}

/** For each tile, whether a lit tower reaches it. The view says so only of charted ones. */
export const towerLightOf = memoize((view: RealmView): Uint8Array => {
  const light = new Uint8Array(view.tiles.length);
  for (const { tile, radius, state } of view.towers)
    if (state === "lit" || state === "building") fillDisc(view, light, tile, radius, 1);
  return light;
});

function canBeCharted(view: RealmView, code: number): boolean {
  return groundOf(code) === Ground.unknown && (!hasFlag(code, "deep") || view.unlocked.includes("deepFog"));
}

/** The party is running out of the fog that towers have thinned. */
function needsThinFog(outlook: Outlook): boolean {
  const { view, strategy } = outlook;
  if (!strategy.attentive || hasChartedEnough(outlook) || view.towers.length === 0) return false;
  const light = towerLightOf(view);
  let thin = 0;
  for (let tile = 0; tile < light.length; tile++)
    if (light[tile] && canBeCharted(view, view.tiles[tile]!)) thin++;
  return thin < THIN_FOG_EACH * view.cartographers.length;
}

/** The unlit ground that the errand must still cross: the wayfarers' ways, and a straight line to each goal. */
const darkWaysOf = memoize((view: RealmView): Set<Tile> => {
  const { errand, wayfarers, camp, tiles } = view;
  const light = towerLightOf(view);
  const ways = [
    ...wayfarers.flatMap(({ kind, path }) => (kind === "carrier" ? [] : path)),
    ...errand.goals.flatMap(({ tile, done }) => (done ? [] : lineBetween(view, camp, tile))),
  ];
  return new Set(ways.filter((tile) => !light[tile] && !hasFlag(tiles[tile]!, "lit")));
});

export function wantsMoreLight(outlook: Outlook): boolean {
  const { view, strategy, covered, headway } = outlook;
  if (headway < strategy.towersFrom) return false;
  if (view.beacon.state === "surge" || needsThinFog(outlook)) return true;
  if (headway >= LAST_PUSH_FROM && darkWaysOf(view).size > 0) return true;
  return headway >= LAST_PUSH_FROM ? !canOutlastSurge(view) : covered < strategy.coverShare * view.charted;
}

/** Ground that no tower would hold: thicket, and where there is a tide, open water. */
function isBeyondTowers({ nature, surface, tiles }: RealmView, tile: Tile): boolean {
  if (nature?.id === "tide")
    return (
      terrainOf(tiles[tile]!) === "water" && surface[tile] !== Surface.flat && surface[tile] !== Surface.shoal
    );
  return SURFACE_SPECS[surface[tile]!]!.quenches === true;
}

/** It sums the ground that no light holds yet. */
function darknessMeter(outlook: Outlook): Meter {
  const { view, strategy } = outlook;
  const isCharting = !hasChartedEnough(outlook);
  const light = towerLightOf(view);
  const ways = darkWaysOf(view);
  const minds = strategy.heedsNature && view.nature !== null;
  return meterOf(view, (code, tile) => {
    if (ways.size > 0 && ways.has(tile)) return ERRAND_WORTH;
    if (minds && isBeyondTowers(view, tile)) return 0;
    if (groundOf(code) !== Ground.unknown) return +!hasFlag(code, "lit");
    if (!isCharting) return 0;
    if (strategy.attentive) return !light[tile] && canBeCharted(view, code) ? THINNED_WORTH : 0;
    return hasFlag(code, "deep") ? 0 : UNCHARTED_WORTH;
  });
}

export function bestTower(outlook: Outlook): Command | undefined {
  const { view, strategy } = outlook;
  const nature = strategy.heedsNature ? view.nature : null;
  const darkness = darknessMeter(outlook);
  const radius = view.figures.towerRadius.value + view.figures.towerStartLevel.value - 1;
  const reachAt = (at: Tile): number =>
    radius + (nature?.id === "thirst" && view.surface[at] !== Surface.watered ? THIRST.towerReach : 0);
  const isPlot = plotsIn(view);
  const lava = nature?.flows.flatMap(({ course }) => course) ?? [];
  const isSafe = (at: Tile): boolean => lava.every((step) => distance(view, at, step) > LAVA.ruinRadius);
  const exposed = unguardedNodes(view);
  const guarded = (at: Tile): number =>
    sumBy(exposed, (node) =>
      distance(view, at, node.tile) < radius - 1 ? node.workers * TILES_PER_WORKER_GUARDED : 0,
    );
  const costOf = (at: Tile): number =>
    isPlot(at) && isSafe(at)
      ? TILES_PER_STEP_FROM_CAMP * distance(view, at, view.camp) - darkness(at, reachAt(at)) - guarded(at)
      : Infinity;
  if (nature?.id === "ridges") {
    // Only the preview tells what the ridges would hide.
    const thinWorth = hasChartedEnough(outlook) ? 0 : THINNED_WORTH;
    const worthOf = ({ gained = 0, thinned = 0 }: Preview, at: Tile): number =>
      gained + thinWorth * thinned + guarded(at) - TILES_PER_STEP_FROM_CAMP * distance(view, at, view.camp);
    return bestOf(
      outlook,
      "buildTower",
      shortlist(view, (at) => -costOf(at)),
      worthOf,
      -Infinity,
    );
  }
  const tile = leastBy(view.tiles.keys(), costOf);
  return tile === undefined ? undefined : { type: "buildTower", tile };
}

/** The tower whose next level holds the most new ground for its price. One that must fork first takes the first fork. */
function widestTowerLevel(outlook: Outlook): Command | undefined {
  const darkness = darknessMeter(outlook);
  const tower = leastBy(outlook.view.towers, ({ tile, radius, improve }) => {
    const gain = darkness(tile, radius + 1) - darkness(tile, radius);
    return gain > 0 ? improve.price.knowledge! / gain : Infinity;
  });
  if (!tower) return undefined;
  return tower.forking
    ? { type: "forkTower", tower: tower.id, fork: FORK_IDS[0] }
    : { type: "improve", target: tower.id };
}

/** The fork or level that is worth the most for its price, in ground and in the fights to come. */
function worthiestTowerLevel(outlook: Outlook): Command | undefined {
  const { view, strategy } = outlook;
  if (view.towers.every(({ forking, improve }) => (forking ?? improve).refusal)) return undefined;
  const darkness = darknessMeter(outlook);
  const forks = FORK_IDS.filter(
    (fork) => fork === strategy.always || !FORK_IDS.some((other) => other === strategy.always),
  );
  const options = view.towers.flatMap((tower): { command: Command; worth: number; price: Amounts }[] => {
    const { id, tile, radius, forking, improve } = tower;
    if (!forking)
      return [
        {
          command: { type: "improve", target: id },
          worth: darkness(tile, radius + TOWER.radiusPerLevel),
          price: improve.price,
        },
      ];
    return forks.map((fork) => ({
      command: { type: "forkTower", tower: id, fork },
      worth: worthOfFork(outlook, tower, fork, darkness),
      price: forking.price,
    }));
  });
  return leastBy(options, ({ worth, price }) => (worth > 0 ? (1 + (price.knowledge ?? 0)) / worth : Infinity))
    ?.command;
}

export function bestTowerLevel(outlook: Outlook): Command | undefined {
  return outlook.strategy.attentive ? worthiestTowerLevel(outlook) : widestTowerLevel(outlook);
}

/** With no towers to lean on, it gambles whenever the rules allow. */
export const lightBeacon: Tactic = ({ view }) =>
  !view.beacon.refusal && (view.towers.length === 0 || canOutlastSurge(view))
    ? { type: "lightBeacon" }
    : undefined;
