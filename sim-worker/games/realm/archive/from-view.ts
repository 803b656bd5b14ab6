// What a run's map would be remembered as. It reads only the view, so the page can ask as well as the save.
import { type Tile, tilesWhere } from "#core/grid";
import { fordTerrain } from "../content/ford";
import { LAPSE_STEP_SECONDS } from "../content/history";
import { Surface } from "../content/surfaces";
import { TERRAINS } from "../content/terrain";
import { Ground, groundOf, terrainOf } from "../content/tile-code";
import { seconds } from "../content/time";
import { isVillage } from "../content/wilds";
import { UNCHARTED } from "../geometry/country";
import type { RealmView, SiteView } from "../view/types";
import type { ArchivedMap, Landmark, LandmarkKind } from "./archived-map";

const at = (kind: LandmarkKind, tiles: Tile[]): Landmark[] => tiles.map((tile) => ({ kind, tile }));

function siteOf({ kind, tile, visited }: SiteView): Landmark {
  return isVillage(kind) ? { kind: "village", tile, ...(!visited && { nameless: true }) } : { kind, tile };
}

/** Lighthouses and lairs are on the map in their own right. */
function goalsOf({ errand }: RealmView): Landmark[] {
  const tiles = errand.goals.map(({ tile }) => tile);
  if (errand.kind === "ford") return errand.named ? at("ford", tiles.slice(-1)) : [];
  if (errand.kind === "caravan") return at("waystation", tiles);
  return errand.kind === "villagers" ? at("refuge", tiles) : [];
}

/** The most important first. */
function landmarksOf(view: RealmView): Landmark[] {
  const { sites, lairs, towers, outworks, nature, nodes } = view;
  return [
    ...goalsOf(view),
    ...sites.map(siteOf),
    ...lairs.map(({ tile, hp }): Landmark => ({ kind: hp === 0 ? "razed" : "lair", tile })),
    ...at("oasis", nature?.oases ?? []),
    ...at("vent", nature?.flows.map(({ tile }) => tile) ?? []),
    ...towers.map(({ tile, building }): Landmark => {
      return { kind: "tower", tile, builtAt: Math.floor(seconds(building.start)) };
    }),
    ...[...outworks, ...nodes].map(({ kind, tile }) => ({ kind, tile })),
  ];
}

/** The beacon at Wren's Ford leaves no fog. What was never walked is inked last, and the map has only the one name. */
function madeWhole(map: ArchivedMap): ArchivedMap {
  const last = Math.max(...map.chartedAt);
  const all = map.terrain.length;
  return {
    ...map,
    terrain: fordTerrain(),
    held: new Uint8Array(all).fill(1),
    chartedAt: map.chartedAt.map((step, tile) => (map.terrain[tile] === UNCHARTED ? last : step)),
    places: [],
    figures: { ...map.figures, charted: all, held: all },
  };
}

/** The view does not say when each tile was charted, which only a time-lapse needs. */
export function mapOf(
  view: RealmView,
  chartedAt: Uint8Array = new Uint8Array(view.tiles.length),
): ArchivedMap {
  const { width, height, camp, seed, region, shape, twist, difficulty, depth, tiles, errand, tally } = view;
  const isCharted = (tile: Tile): boolean => groundOf(tiles[tile]!) !== Ground.unknown;
  const isBurnt = (tile: Tile): boolean =>
    view.surface[tile] === Surface.lava || view.surface[tile] === Surface.basalt;
  const map: ArchivedMap = {
    ...{ run: view.ascensions + 1, seed, region, shape, errand: errand.kind, twist, difficulty, depth },
    seconds: Math.floor(seconds(view.tick)),
    width,
    height,
    camp,
    terrain: Uint8Array.from(tiles, (code, tile) =>
      isCharted(tile) ? TERRAINS.indexOf(terrainOf(code)!) : UNCHARTED,
    ),
    held: Uint8Array.from(tiles, (code) => +(groundOf(code) === Ground.held)),
    chartedAt: chartedAt.slice(),
    stepSeconds: LAPSE_STEP_SECONDS,
    landmarks: landmarksOf(view).filter(({ tile }) => isCharted(tile)),
    routes: view.routes.map(({ path }) => path),
    road: errand.kind === "caravan" ? errand.road.filter(isCharted) : [],
    lava: tilesWhere(view, isBurnt),
    // In order, an area's tiles pack to almost nothing. A river's own order is its course.
    places: view.places.map(({ kind, anchor, tiles, name }) => {
      return { kind, anchor, name, tiles: kind === "river" ? tiles : tiles.toSorted((a, b) => a - b) };
    }),
    figures: {
      charted: view.charted,
      held: view.held,
      ruins: tally.ruinsInvestigated,
      banished: tally.shadowsBanished,
    },
    makers: view.cartographers.map(({ person, trait, calling, rank }) => ({ person, trait, calling, rank })),
  };
  return errand.kind === "ford" && view.beacon.state === "held" ? madeWhole(map) : map;
}
