// Where a bot puts its light, and when it dares the beacon.
import { leastBy } from "../../../engine/maths";
import { type Tile, distance, xOf, yOf } from "../../../protocol/grid";
import type { Command } from "../commands/schema";
import { Ground, groundOf, hasFlag } from "../content/tile-code";
import type { RealmView } from "../view/types";
import { type Outlook, type Tactic, hasChartedEnough, isHeld } from "./outlook";

/** It lights the beacon with this much more under standing light than it must hold, as a share of the map. */
const SURGE_MARGIN = 0.04;
/** From this charted share on, it builds for the beacon whatever its strategy. */
const LAST_PUSH_FROM = 0.62;
const UNCHARTED_WORTH = 0.6;
const TILES_PER_STEP_FROM_CAMP = 0.5;

function coverForBeacon(view: RealmView): number {
  return view.beacon.heldNeeded + SURGE_MARGIN * view.tiles.length;
}

export function wantsMoreLight(outlook: Outlook): boolean {
  const { view, strategy, covered, chartedShare } = outlook;
  if (chartedShare < strategy.towersFrom) return false;
  if (view.beacon.state === "surge") return true;
  return (
    covered < (chartedShare >= LAST_PUSH_FROM ? coverForBeacon(view) : strategy.coverShare * view.charted)
  );
}

/** Returns a function that sums, over any disc, the ground that no light holds yet. */
function darknessMeter(outlook: Outlook): (centre: Tile, radius: number) => number {
  const { view } = outlook;
  const { width, height, tiles } = view;
  const uncharted = hasChartedEnough(outlook) ? 0 : UNCHARTED_WORTH;
  const runningTotal = new Float64Array(tiles.length + 1);
  tiles.forEach((code, tile) => {
    const worth =
      groundOf(code) === Ground.unknown ? (hasFlag(code, "deep") ? 0 : uncharted) : +!hasFlag(code, "lit");
    runningTotal[tile + 1] = runningTotal[tile]! + worth;
  });
  return (centre, radius) => {
    const [cx, cy] = [xOf(view, centre), yOf(view, centre)];
    let sum = 0;
    for (let y = Math.max(0, cy - Math.floor(radius)); y <= Math.min(height - 1, cy + radius); y++) {
      const half = Math.floor(Math.sqrt(radius * radius - (y - cy) * (y - cy)));
      sum +=
        runningTotal[y * width + Math.min(width, cx + half + 1)]! -
        runningTotal[y * width + Math.max(0, cx - half)]!;
    }
    return sum;
  };
}

export function bestTower(outlook: Outlook): Command | undefined {
  const { view } = outlook;
  const darkness = darknessMeter(outlook);
  const radius = view.figures.towerRadius.value + view.figures.towerStartLevel.value - 1;
  const taken = new Set([
    view.camp,
    ...[...view.towers, ...view.nodes, ...view.sites].map(({ tile }) => tile),
  ]);
  const tile = leastBy(view.tiles.keys(), (at) =>
    isHeld(view, at) && !taken.has(at)
      ? TILES_PER_STEP_FROM_CAMP * distance(view, at, view.camp) - darkness(at, radius)
      : Infinity,
  );
  return tile === undefined ? undefined : { type: "buildTower", tile };
}

/** The tower whose next level holds the most new ground for its price. */
export function bestTowerLevel(outlook: Outlook): Command | undefined {
  const darkness = darknessMeter(outlook);
  const tower = leastBy(outlook.view.towers, ({ tile, radius, improve }) => {
    const gain = darkness(tile, radius + 1) - darkness(tile, radius);
    return gain > 0 ? improve.price.knowledge! / gain : Infinity;
  });
  return tower && { type: "improve", target: tower.id };
}

export const lightBeacon: Tactic = ({ view, covered }) => {
  const isReady =
    covered >= coverForBeacon(view) || view.held >= coverForBeacon(view) + 0.1 * view.tiles.length;
  return !view.beacon.refusal && isReady ? { type: "lightBeacon" } : undefined;
};
