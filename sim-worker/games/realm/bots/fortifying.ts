// Where an attentive bot wants its towers to fight, and what it makes of each.
import { type Tile, disc, distance, fillDisc } from "#core/grid";
import { leastBy, sumBy } from "#core/maths";
import type { Command } from "../commands/schema";
import { FRONT } from "../content/fronts";
import { FORKS, type Fork } from "../content/places";
import { STATS } from "../content/stats";
import type { RealmView, TowerView } from "../view/types";
import type { Outlook } from "./outlook";
import { plotsIn } from "./plots";

/** In tiles of held ground. */
const WORTH = {
  /** The added harm, for each front that will pass through the light. */
  fierce: 14,
  /** A light that stays lit, for each front that will roll over it. */
  stone: 40,
  /** A tower's fuel, while Torches are being bought. */
  fuel: 17,
} as const;
/** Until their paths are known, every front of the surge can be counted on only this near the camp. */
const DOORSTEP = 6;
/** So many workers in a tower's light draw a wave sooner or later. */
const WORKERS_PER_WAVE = 8;

function pathsAhead({ fronts, beacon }: RealmView): Tile[][] {
  return [...fronts.map(({ path, step }) => path.slice(step)), ...beacon.approaches.map(({ path }) => path)];
}

function nearestOn(view: RealmView, path: Tile[], tile: Tile): number {
  return Math.min(...path.map((step) => distance(view, step, tile)));
}

/** How many fronts can be expected to pass through a tower's light, and how many of those to roll over it. */
function exposureOf(view: RealmView, { tile, radius }: TowerView): { passing: number; over: number } {
  const gaps = pathsAhead(view).map((path) => nearestOn(view, path, tile));
  const workers = sumBy(view.nodes, (node) => (distance(view, node.tile, tile) < radius ? node.workers : 0));
  const workersBeside = sumBy(view.nodes, (node) =>
    distance(view, node.tile, tile) <= FRONT.radius ? node.workers : 0,
  );
  const unforeseen = view.beacon.approaches.length === 0 && distance(view, tile, view.camp) <= DOORSTEP;
  return {
    passing: gaps.filter((gap) => gap < radius - 1).length + workers / WORKERS_PER_WAVE + +unforeseen,
    over: gaps.filter((gap) => gap <= FRONT.radius).length + workersBeside / WORKERS_PER_WAVE,
  };
}

/** `darkness` sums the unlit ground in a disc. */
export function worthOfFork(
  outlook: Outlook,
  tower: TowerView,
  fork: Fork,
  darkness: (centre: Tile, radius: number) => number,
): number {
  const { view } = outlook;
  const {
    radius = 0,
    lost = 0,
    upkeep = 0,
  } = outlook.consider({ type: "forkTower", tower: tower.id, fork }).preview ?? {};
  const { passing, over } = exposureOf(view, tower);
  const { harm, canBeSmothered } = FORKS[fork];
  const fighting = WORTH.fierce * (passing - over / 2) * ((harm - 1) / (FORKS.fierce.harm - 1));
  const staying = canBeSmothered ? 0 : WORTH.stone * over;
  const isBuyingTorches = view.torchLevel !== "full";
  const fuel = isBuyingTorches ? (WORTH.fuel * (tower.upkeep - upkeep)) / STATS.towerUpkeep.base : 0;
  return darkness(tower.tile, radius) - lost + fighting + staying + fuel;
}

/** The plot whose light would cover the most of the paths ahead, clear of the walls themselves. */
export function bestFortTower({ view }: Outlook): Command | undefined {
  const paths = pathsAhead(view).flat();
  const reach = view.figures.towerRadius.value - 1;
  const covered = new Uint8Array(view.tiles.length);
  for (const step of paths) for (const tile of disc(view, step, reach)) covered[tile]!++;
  for (const step of paths) fillDisc(view, covered, step, FRONT.radius, 0);
  const isPlot = plotsIn(view);
  const tile = leastBy(covered.keys(), (at) => (covered[at]! > 0 && isPlot(at) ? -covered[at]! : Infinity));
  return tile === undefined ? undefined : { type: "buildTower", tile };
}
