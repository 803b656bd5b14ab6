// Choosing a place on the map: a quick reckoning over all of it, and then a close look at the best few.
import { type Tile, distance, eachRowOfDisc } from "#core/grid";
import { leastBy } from "#core/maths";
import type { Command } from "../commands/schema";
import { SURFACE_SPECS } from "../content/surfaces";
import { terrainOf } from "../content/tile-code";
import type { Preview, RealmView } from "../view/types";
import { type Outlook, isHeld } from "./outlook";

export type Meter = (centre: Tile, radius: number) => number;

const SHORTLIST = { length: 6, spacing: 3 } as const;

/** Returns a function that sums the worth of the tiles in any disc. */
export function meterOf(view: RealmView, worthOf: (code: number, tile: Tile) => number): Meter {
  const { tiles } = view;
  const runningTotal = new Float64Array(tiles.length + 1);
  for (let tile = 0; tile < tiles.length; tile++)
    runningTotal[tile + 1] = runningTotal[tile]! + worthOf(tiles[tile]!, tile);
  return (centre, radius) => {
    let sum = 0;
    eachRowOfDisc(view, centre, radius, (first, end) => (sum += runningTotal[end]! - runningTotal[first]!));
    return sum;
  };
}

/** Returns a function that says whether a tower could stand on a tile. */
export function plotsIn(view: RealmView): (tile: Tile) => boolean {
  const { towers, nodes, sites, lairs, outworks, nature } = view;
  const things = [...towers, ...nodes, ...sites, ...lairs, ...outworks, ...(nature?.flows ?? [])];
  const taken = new Set([view.camp, ...things.map(({ tile }) => tile)]);
  const isSound = (tile: Tile): boolean =>
    !SURFACE_SPECS[view.surface[tile]!]!.ruined &&
    (nature?.id !== "tide" || terrainOf(view.tiles[tile]!) !== "water");
  return (tile) => isHeld(view, tile) && !taken.has(tile) && (!nature || isSound(tile));
}

/** The most promising few, no two of them side by side. A promise of nothing rules a tile out. */
export function shortlist(view: RealmView, promiseOf: (tile: Tile) => number): Tile[] {
  const promises = Float64Array.from(view.tiles, (_, tile) => promiseOf(tile));
  const ranked = [...promises.keys()].filter((tile) => promises[tile]! > 0);
  const chosen: Tile[] = [];
  for (const tile of ranked.sort((a, b) => promises[b]! - promises[a]! || a - b)) {
    if (chosen.every((other) => distance(view, tile, other) >= SHORTLIST.spacing)) chosen.push(tile);
    if (chosen.length === SHORTLIST.length) break;
  }
  return chosen;
}

/** The command at the tile whose preview is worth the most, if that is over `least`. It may be one to save for. */
export function bestOf(
  { consider }: Outlook,
  type: "buildTower" | "craft",
  tiles: Tile[],
  worthOf: (preview: Preview, tile: Tile) => number,
  least: number,
): Command | undefined {
  const tile = leastBy(tiles, (at) => {
    const { refusal, preview = {} } = consider({ type, tile: at });
    const worth = !refusal || refusal.reason === "tooPoor" ? worthOf(preview, at) : -Infinity;
    return worth > least ? -worth : Infinity;
  });
  return tile === undefined ? undefined : { type, tile };
}
