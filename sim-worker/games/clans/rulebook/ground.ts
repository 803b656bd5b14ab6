// Reading a map: what is on a hex, what is beside it, and what it suits.
import type { Grid } from "#core/grid";
import { type Hex, hexNeighbours, sideFacing } from "#core/hex";
import { memoize } from "#core/memoize";
import { type Ground, groundOf, isWater } from "../content/ground";
import { isWonder } from "../content/items";
import { type Adjacency, BIOMES, type Feature, type GroundFilter, LAND } from "../content/land";
import { RESOURCES } from "../content/resources";
import type { Subject } from "../content/subjects";
import { type Gains, type Yields, addGains, noYields } from "../content/yields";

export interface HexMap extends Grid {
  hexes: Uint32Array;
}

export function groundAt({ hexes }: HexMap, hex: Hex): Ground {
  return groundOf(hexes[hex]!);
}

export function isOnMap({ hexes }: HexMap, hex: Hex): boolean {
  return hex >= 0 && hex < hexes.length;
}

export function isRiverBetween(map: HexMap, from: Hex, to: Hex): boolean {
  const { rivers } = groundAt(map, from);
  return rivers !== 0 && (rivers & (1 << sideFacing(map, from, to))) !== 0;
}

function shows(ground: Ground, feature: Feature): boolean {
  if (feature === "water") return isWater(ground);
  if (feature === "mountain") return ground.relief === "mountain";
  if (feature === "forest") return ground.forest;
  return feature === "wonder" ? isWonder(ground.works) : ground.works === feature && !ground.pillaged;
}

function showsAny(ground: Ground, features: readonly Feature[]): boolean {
  for (const feature of features) if (shows(ground, feature)) return true;
  return false;
}

/** The hexes beside this one that have any of the features. For a river, that is the hex itself. */
export function featuresBeside(map: HexMap, hex: Hex, features: readonly Feature[]): Hex[] {
  const found = features.includes("river") && groundAt(map, hex).rivers !== 0 ? [hex] : [];
  for (const next of hexNeighbours(map, hex)) if (showsAny(groundAt(map, next), features)) found.push(next);
  return found;
}

export function adjacencyGains(map: HexMap, hex: Hex, { beside, gains, most }: Adjacency): Yields {
  return addGains(noYields(), gains, Math.min(most, featuresBeside(map, hex, beside).length));
}

/** A filter that names no biome is for land. */
export function suits(map: HexMap, hex: Hex, { biomes, relief, forest, beside }: GroundFilter): boolean {
  const ground = groundAt(map, hex);
  return (
    (biomes ? biomes.includes(ground.biome) : !isWater(ground)) &&
    (relief === undefined || relief === ground.relief) &&
    (forest === undefined || forest === ground.forest) &&
    (beside === undefined || featuresBeside(map, hex, beside).length > 0)
  );
}

export function suitsAny(map: HexMap, hex: Hex, filters: readonly GroundFilter[]): boolean {
  return filters.some((filter) => suits(map, hex, filter));
}

/** One line of a sum of yields. */
export interface GainLine {
  source: Subject;
  gains: Gains;
}

export function sumGains(lines: readonly GainLine[]): Yields {
  return lines.reduce((total, { gains }) => addGains(total, gains), noYields());
}

/** What a hex yields with nothing built on it. */
export const naturalLines = memoize(
  ({ biome, relief, forest, rivers, resource }: Ground): readonly GainLine[] => {
    if (relief === "mountain") return [{ source: "lines.mountain", gains: LAND.mountain.yields }];
    const lines: GainLine[] = [{ source: `biomes.${biome}`, gains: BIOMES[biome].yields }];
    if (relief === "hills") lines.push({ source: "lines.hills", gains: LAND.hills.yields });
    if (forest) lines.push({ source: "lines.forest", gains: LAND.forest.yields });
    if (rivers !== 0) lines.push({ source: "lines.river", gains: LAND.river.yields });
    if (resource) lines.push({ source: `resources.${resource}`, gains: RESOURCES[resource].yields });
    return lines;
  },
);

export const naturalYields = memoize((ground: Ground): Readonly<Yields> => sumGains(naturalLines(ground)));
