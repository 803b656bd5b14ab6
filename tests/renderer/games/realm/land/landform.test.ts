import { describe, expect, test } from "vitest";
import { neighbours, tileAt, tilesWhere, xOf, yOf } from "#core/grid";
import { REGIONS, REGION_IDS } from "#games/realm/content/regions";
import { Terrain } from "#games/realm/content/terrain";
import { generateWorld } from "#games/realm/world/generate";
import { LOOKS } from "#screens/realm/land/looks";
import { shapeLand, valueAt } from "#screens/realm/land/terrain/landform";
import { scatterProps } from "#screens/realm/land/terrain/scatter";

describe.each(REGION_IDS)("the drawn land of %s", (region) => {
  const seed = `drawn ${region}`;
  const map = {
    ...generateWorld({
      seed,
      region,
      ascensions: REGIONS[region].fromAscensions,
      shape: "kingdom",
      errand: "beacon",
    }),
    seed,
    region,
  };
  const land = shapeLand(map);
  const isWater = (tile: number) => map.terrain[tile] === Terrain.water;
  const looksWet = (from: number, to = from, share = 0) => {
    const between = (axis: typeof xOf) => axis(map, from) * (1 - share) + axis(map, to) * share + 0.5;
    return valueAt(land.water, between(xOf), between(yOf)) > 0;
  };

  test("is wet in the middle of every water tile and of no other", () => {
    expect(tilesWhere(map, (tile) => looksWet(tile) !== isWater(tile))).toEqual([]);
  });

  test("has no break in any river", () => {
    const isBroken = (tile: number) =>
      neighbours(map, tile).some(
        (next) => isWater(next) && [0.25, 0.5].some((share) => !looksWet(tile, next, share)),
      );
    expect(tilesWhere(map, (tile) => isWater(tile) && isBroken(tile))).toEqual([]);
  });

  test("has a tree on every forest tile, and none standing in water", () => {
    const trees = scatterProps(map, land, LOOKS[region])
      .flat()
      .filter(({ motif }) => LOOKS[region].trees.includes(motif));
    const wooded = new Set(trees.map(({ x, y }) => tileAt(map, Math.floor(x), Math.floor(y - 0.3))));
    expect(tilesWhere(map, (tile) => map.terrain[tile] === Terrain.forest && !wooded.has(tile))).toEqual([]);
    expect(trees.filter(({ x, y }) => valueAt(land.water, x, y) > 0)).toEqual([]);
  });
});
