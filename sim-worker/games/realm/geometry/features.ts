// Finds the stretches of country that deserve a name.
import { connectedAreas } from "#core/areas";
import { type Tile, distance, distanceToEdge, neighbours, tilesWhere, xOf, yOf } from "#core/grid";
import { leastBy } from "#core/maths";
import { FEATURE_SIZES, type FeatureKind } from "../content/features";
import type { RegionId } from "../content/regions";
import { Terrain } from "../content/terrain";
import { type Country, UNCHARTED } from "./country";
import { findWaters } from "./rivers";

export interface Feature {
  kind: FeatureKind;
  /** A river's are in order, downstream. */
  tiles: Tile[];
  /** The tile it is named by: the nearest to camp, which charting further seldom changes. */
  anchor: Tile;
}

const OPEN_GROUND: Partial<Record<RegionId, FeatureKind>> = {
  goldenExpanse: "desert",
  obsidianDomain: "waste",
};

/** Connected areas, with any that is too large cut across its length. */
function parcels(country: Country, tiles: Tile[], sizes: { least: number; most: number }): Tile[][] {
  return connectedAreas(country, tiles).flatMap((area) => {
    if (area.length <= sizes.most) return area.length < sizes.least ? [] : [area];
    const extent = (axis: typeof xOf): [least: number, most: number] => {
      const places = area.map((tile) => axis(country, tile));
      return [Math.min(...places), Math.max(...places)];
    };
    const axis = leastBy([xOf, yOf], (each) => extent(each)[0] - extent(each)[1])!;
    const [least, most] = extent(axis);
    const isBefore = (tile: Tile): boolean => axis(country, tile) < (least + most) / 2;
    const halves = [area.filter(isBefore), area.filter((tile) => !isBefore(tile))];
    return halves.flatMap((half) => parcels(country, half, sizes));
  });
}

/** Land is known to be an island only when all its shore has been seen. */
function islands(country: Country, still: Tile[]): Tile[][] {
  const wet = new Set(still);
  const isSeen = (tile: Tile): boolean => country.terrain[tile] !== UNCHARTED;
  const isInland = (tile: Tile): boolean =>
    distanceToEdge(country, tile) > 0 && neighbours(country, tile).every(isSeen);
  const land = tilesWhere(country, (tile) => isSeen(tile) && !wet.has(tile));
  return connectedAreas(country, land).filter(
    (area) =>
      area.length >= FEATURE_SIZES.island.least &&
      area.length <= FEATURE_SIZES.island.most &&
      area.every(isInland),
  );
}

/** In the order in which their names should be given room. */
export function findFeatures(country: Country, region: RegionId): Feature[] {
  const { rivers, still } = findWaters(country);
  const of = (terrain: number): Tile[] => tilesWhere(country, (tile) => country.terrain[tile] === terrain);
  const fromCamp = (tile: Tile): number => distance(country, tile, country.camp);
  const features = (areas: Tile[][], kindOf: (size: number) => FeatureKind): Feature[] =>
    areas
      .toSorted((a, b) => b.length - a.length)
      .map((tiles) => ({
        kind: kindOf(tiles.length),
        tiles,
        anchor: tiles.toSorted((a, b) => fromCamp(a) - fromCamp(b) || a - b)[0]!,
      }));
  const waters = connectedAreas(country, still);
  const courses = rivers
    .map(({ course }) => course)
    .filter((course) => course.length >= FEATURE_SIZES.river.least);
  const seas = waters.flatMap((area) => parcels(country, area, FEATURE_SIZES.sea));
  const lakes = waters.filter(
    ({ length }) => length >= FEATURE_SIZES.lake.least && length < FEATURE_SIZES.sea.least,
  );
  return [
    ...features(seas, () => "sea"),
    ...features(lakes, () => "lake"),
    ...features(parcels(country, of(Terrain.mountain), FEATURE_SIZES.mountain), (size) =>
      size < FEATURE_SIZES.mountain.range ? "peak" : "range",
    ),
    ...features(courses, () => "river"),
    ...features(islands(country, still), () => "island"),
    ...features(parcels(country, of(Terrain.forest), FEATURE_SIZES.forest), () => "forest"),
    ...features(
      parcels(country, of(Terrain.grass), FEATURE_SIZES.open),
      () => OPEN_GROUND[region] ?? "plain",
    ),
  ];
}
