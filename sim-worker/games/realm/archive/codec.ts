// An archived map as text: its version, a dot, and its JSON deflated in base64.
import { base64 } from "@scure/base";
import { Inflate, deflateSync, strFromU8, strToU8 } from "fflate";
import { joined } from "#core/bytes";
import { type Tile, tileCount } from "#core/grid";
import { keysOf } from "#core/objects";
import { TERRAINS, Terrain, type TerrainKind } from "../content/terrain";
import { UNCHARTED } from "../geometry/country";
import type { ArchivedMap } from "./archived-map";
import { MAP_VERSION, type StoredMap, storedMapSchema } from "./layout";

/** Why a map cannot be shown. */
export type MapFault = "damaged" | "newer";

/** The largest region, all charted, comes to about a thirtieth of this. */
const MOST_INFLATED_BYTES = 1024 * 1024;
/** Deflate expands a thousandfold at most, so a bomb is stopped within about a megabyte of the limit. */
const PIECE_LENGTH = 1024;

const LETTERS: Record<TerrainKind, string> = { grass: "g", forest: "f", water: "w", mountain: "m" };
const TERRAIN_OF_LETTER = new Map(
  keysOf(LETTERS).flatMap((kind) =>
    [LETTERS[kind], LETTERS[kind].toUpperCase()].map((letter) => [letter, Terrain[kind]] as const),
  ),
);
const FIRST_STEP = "0".charCodeAt(0);

function stepsOf(tiles: Tile[]): number[] {
  return tiles.map((tile, index) => tile - (tiles[index - 1] ?? 0));
}

function tilesOf(steps: number[]): Tile[] {
  let tile = 0;
  return steps.map((step) => (tile += step));
}

function gridOf(text: string, valueAt: (tile: Tile) => number): Uint8Array {
  return new Uint8Array(text.length).map((_, tile) => valueAt(tile));
}

function store({ terrain, held, chartedAt, routes, road, lava, places, ...rest }: ArchivedMap): StoredMap {
  const letterAt = (kind: number, tile: Tile): string => {
    const letter = kind === UNCHARTED ? "." : LETTERS[TERRAINS[kind]!];
    return held[tile] ? letter.toUpperCase() : letter;
  };
  return {
    ...rest,
    ground: Array.from(terrain, letterAt).join(""),
    chartedAt: Array.from(chartedAt, (step) => String.fromCharCode(FIRST_STEP + step)).join(""),
    routes: routes.map(stepsOf),
    road: stepsOf(road),
    lava: stepsOf(lava),
    places: places.map((place) => ({ ...place, tiles: stepsOf(place.tiles) })),
  };
}

function restore({ ground, chartedAt, routes, road, lava, places, ...rest }: StoredMap): ArchivedMap {
  return {
    ...rest,
    terrain: gridOf(ground, (tile) => TERRAIN_OF_LETTER.get(ground[tile]!) ?? UNCHARTED),
    held: gridOf(ground, (tile) => +(ground[tile]! >= "A" && ground[tile]! <= "Z")),
    chartedAt: gridOf(chartedAt, (tile) => chartedAt.charCodeAt(tile) - FIRST_STEP),
    routes: routes.map(tilesOf),
    road: tilesOf(road),
    lava: tilesOf(lava),
    places: places.map((place) => ({ ...place, tiles: tilesOf(place.tiles) })),
  };
}

function isWhole(map: ArchivedMap): boolean {
  const size = tileCount(map);
  const lists = [
    [map.camp, ...map.landmarks.map(({ tile }) => tile), ...map.places.map(({ anchor }) => anchor)],
    ...[map.road, map.lava, ...map.routes, ...map.places.map(({ tiles }) => tiles)],
  ];
  const isOnMap = (tile: Tile): boolean => tile >= 0 && tile < size;
  return (
    map.terrain.length === size &&
    map.chartedAt.length === size &&
    lists.every((tiles) => tiles.every(isOnMap))
  );
}

/** Throws if the bytes are broken, or would come to more than any map. */
function inflated(bytes: Uint8Array): string {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    if ((size += part.length) > MOST_INFLATED_BYTES) throw new Error("The map is too large.");
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += PIECE_LENGTH)
    stream.push(bytes.subarray(at, at + PIECE_LENGTH), at + PIECE_LENGTH >= bytes.length);
  return strFromU8(joined(parts));
}

export function packMap(map: ArchivedMap): string {
  const bytes = deflateSync(strToU8(JSON.stringify(store(map))), { level: 9 });
  return `${MAP_VERSION}.${base64.encode(bytes)}`;
}

/** It may be given any text, and never throws. */
export function unpackMap(packed: string): ArchivedMap | MapFault {
  const [, version, body] = /^([1-9]\d{0,5})\.(.*)$/s.exec(packed) ?? [];
  if (Number(version) > MAP_VERSION) return "newer";
  if (!body || body.length > MOST_INFLATED_BYTES) return "damaged";
  try {
    const map = restore(storedMapSchema.parse(JSON.parse(inflated(base64.decode(body)))));
    return isWhole(map) ? map : "damaged";
  } catch {
    return "damaged";
  }
}
