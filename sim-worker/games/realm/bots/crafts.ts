// How a bot answers a region's nature with its craft.
import { type Tile, distance, fillDisc, neighbours } from "#core/grid";
import { BLAZE, BUOY, type CraftId, LAVA, SUMMIT_FIRE, THIRST } from "../content/natures";
import { Surface } from "../content/surfaces";
import { Ground, groundOf, hasFlag, terrainOf } from "../content/tile-code";
import type { Preview, RealmView } from "../view/types";
import { type Outlook, type Tactic, hasChartedEnough, isCharted } from "./outlook";
import { bestOf, meterOf, plotsIn, shortlist } from "./plots";
import { towerLightOf } from "./holding";

/** In tiles of held ground. */
const WORTH = { towerWatered: 45, tileWatered: 0.35, towerFelled: 90, loose: 200 } as const;
/** A craft is used once it is worth this much. */
const LEAST: Record<CraftId, number> = { summitFire: 30, blaze: 30, buoy: 40, cistern: 70, sluice: 0 };
/** Only one tile in this many each way is looked at, where any would do. */
const LATTICE = 2;

const isDark = (code: number): number => +(!hasFlag(code, "lit") && !hasFlag(code, "deep"));
const onLattice = ({ width }: RealmView, tile: Tile): boolean =>
  (tile % width) % LATTICE === 0 && Math.floor(tile / width) % LATTICE === 0;
const isOf = (view: RealmView, tile: Tile, terrain: string): boolean =>
  isCharted(view, tile) && terrainOf(view.tiles[tile]!) === terrain;

/** Where each craft might do the most. */
const PLACES: Record<CraftId, (view: RealmView) => Tile[]> = {
  summitFire(view) {
    const darkness = meterOf(view, isDark);
    const isBrink = (tile: Tile): boolean =>
      isOf(view, tile, "mountain") &&
      neighbours(view, tile).some((next) => terrainOf(view.tiles[next]!) !== "mountain");
    const fires = view.outworks.filter(({ kind }) => kind === "summitFire");
    const inReach = (tile: Tile): number =>
      fires.filter((fire) => distance(view, fire.tile, tile) <= SUMMIT_FIRE.sight).length;
    return shortlist(view, (tile) =>
      isBrink(tile) ? darkness(tile, 2 * SUMMIT_FIRE.radius) * (1 + Math.min(2, inReach(tile))) : 0,
    );
  },
  blaze(view) {
    const light = towerLightOf(view);
    const choked = meterOf(view, (_, tile) => +(view.surface[tile] === Surface.thicket) * light[tile]!);
    return shortlist(view, (tile) =>
      onLattice(view, tile) && isCharted(view, tile) ? choked(tile, BLAZE.radius) : 0,
    ).slice(0, 1);
  },
  buoy(view) {
    const isOpen = (code: number, tile: Tile): boolean =>
      groundOf(code) === Ground.unknown
        ? terrainOf(code) === "water"
        : terrainOf(code) === "water" && view.surface[tile] !== Surface.lane;
    const open = meterOf(view, (code, tile) => +isOpen(code, tile));
    return shortlist(view, (tile) =>
      onLattice(view, tile) && isOf(view, tile, "water") ? open(tile, BUOY.radius) : 0,
    );
  },
  cistern(view) {
    const isPlot = plotsIn(view);
    const served = new Uint8Array(view.tiles.length);
    fillDisc(view, served, view.camp, THIRST.campReach, 1);
    for (const tile of view.nature!.oases) fillDisc(view, served, tile, THIRST.oasisReach, 1);
    for (const { kind, tile } of view.outworks)
      if (kind === "cistern") fillDisc(view, served, tile, THIRST.cisternReach, 1);
    const towers = new Set(view.towers.map(({ tile }) => tile));
    const thirst = meterOf(view, (code, tile) =>
      served[tile] || hasFlag(code, "deep") ? 0 : WORTH.tileWatered + WORTH.towerWatered * +towers.has(tile),
    );
    const promiseOf = (tile: Tile): number =>
      onLattice(view, tile) && isPlot(tile) && hasFlag(view.tiles[tile]!, "lit")
        ? thirst(tile, THIRST.cisternReach) - LEAST.cistern
        : 0;
    return shortlist(view, promiseOf).slice(0, 1);
  },
  sluice(view) {
    const loose = view.nature!.flows.filter(({ doing, sluice }) => doing !== "sleeping" && sluice === null);
    if (loose.length === 0) return [];
    const darkness = meterOf(view, isDark);
    const isInReach = (tile: Tile): boolean =>
      loose.some((flow) => distance(view, flow.molten.at(-1) ?? flow.tile, tile) <= LAVA.sluiceRange);
    return shortlist(view, (tile) =>
      onLattice(view, tile) && isCharted(view, tile) && isInReach(tile)
        ? 1 + darkness(tile, LAVA.poolRadius)
        : 0,
    );
  },
};

function worthOf(
  outlook: Outlook,
  craft: CraftId,
  { gained = 0, thinned = 0, watered = 0, towers = 0 }: Preview,
): number {
  const light = gained + (hasChartedEnough(outlook) ? 0 : thinned);
  if (craft === "cistern") return WORTH.tileWatered * watered + WORTH.towerWatered * towers;
  return craft === "sluice" ? WORTH.loose + light - WORTH.towerFelled * towers : light;
}

export const useCraft: Tactic = (outlook) => {
  const { view, strategy } = outlook;
  if (!strategy.heedsNature || !view.nature || view.nature.offer.refusal) return undefined;
  const { craft } = view.nature;
  return bestOf(
    outlook,
    "craft",
    PLACES[craft](view),
    (preview) => worthOf(outlook, craft, preview),
    LEAST[craft],
  );
};
