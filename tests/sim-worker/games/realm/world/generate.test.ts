import { describe, expect, test } from "vitest";
import { distance, distanceToEdge, neighbours, tileCount, tilesWhere, xOf, yOf } from "#core/grid";
import { REGIONS, REGION_IDS, regionAfter } from "#games/realm/content/regions";
import { SHAPE_IDS, type ShapeId } from "#games/realm/content/shapes";
import { MAP, Terrain } from "#games/realm/content/terrain";
import { isVillage } from "#games/realm/content/wilds";
import { generateWorld, mapSize } from "#games/realm/world/generate";
import type { World } from "#games/realm/world/surveyor";

const worldOf = (seed: string, ascensions: number, shape: ShapeId = "kingdom") =>
  generateWorld({ seed, ascensions, shape, region: regionAfter(ascensions), errand: "beacon" });
const worlds = Array.from({ length: 500 }, (_, seed) => worldOf(`fair ${seed}`, 0));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const fromCamp = (world: World, { tile }: { tile: number }) => distance(world, tile, world.camp);
const ruinsOf = (world: World) => world.sites.filter(({ kind }) => kind === "ruin");

/** The groups of matching tiles that touch along their sides. */
function patches(world: World, matches: (tile: number) => boolean) {
  const left = new Set(tilesWhere(world, matches));
  const found: number[][] = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const tile of patch) patch.push(...neighbours(world, tile).filter((next) => left.delete(next)));
    found.push(patch);
  }
  return found;
}

/** What is unfair about a world, in words. */
function faultsOf(world: World) {
  const has = (kind: string, nearest: number, furthest: number) =>
    [...world.nodes, ...world.sites].some((place) => {
      const away = fromCamp(world, place);
      return place.kind === kind && away >= nearest && away <= furthest && !world.deep[place.tile];
    });
  const taken = [world.camp, ...[...world.nodes, ...world.sites].map(({ tile }) => tile), ...world.lairs];
  const hidden = world.sites.filter(({ kind }) => kind !== "ruin" && !isVillage(kind));
  const villages = world.sites.filter(({ kind }) => isVillage(kind));
  const promises = {
    "iron within 3": has("iron", 1, 3),
    "herbs within 5": has("herbs", 1, 5),
    "gold within 9": has("gold", 1, 9),
    "a ruin at 8 to 12": has("ruin", 8, 12),
    "one thing to a tile": new Set(taken).size === taken.length,
    "all on dry land": taken.every((tile) => world.terrain[tile] !== Terrain.water),
    "deep fog at most 28%": world.deep.reduce((sum, isDeep) => sum + isDeep, 0) <= 0.28 * tileCount(world),
    "a deep rim of 3": world.deep.every((isDeep, tile) => isDeep || distanceToEdge(world, tile) >= 3),
    "most hidden sites deep": 2 * hidden.filter(({ tile }) => world.deep[tile]).length > hidden.length,
    "its share of villages": Math.abs(villages.length - tileCount(world) / MAP.tilesPerVillage) < 1,
    "lairs, all far from camp":
      world.lairs.length >= 2 && world.lairs.every((tile) => fromCamp(world, { tile }) > 15),
    "its share of nodes": Math.abs(world.nodes.length - tileCount(world) / MAP.tilesPerNode) < 1,
    "its share of ruins": Math.abs(ruinsOf(world).length - tileCount(world) / MAP.tilesPerRuin) < 1,
  };
  return Object.entries(promises).flatMap(([promise, kept]) => (kept ? [] : [promise]));
}

describe("the first region", () => {
  test("is 60 × 40 with the camp in the middle, and the same for the same seed alone", () => {
    expect(worlds[0]).toMatchObject({ width: 60, height: 40, camp: 20 * 60 + 30 });
    expect(worldOf("fair 0", 0)).toEqual(worlds[0]);
    expect(new Set(worlds.map(({ terrain }) => terrain.join(""))).size).toBe(500);
  });

  test("500 seeds all give a fair start", () => {
    expect(worlds.flatMap((world, seed) => faultsOf(world).map((fault) => `${seed}: ${fault}`))).toEqual([]);
  });

  test("deep fog has inland pockets, and they wall no ordinary ground off", () => {
    for (const world of worlds.slice(0, 50)) {
      expect(patches(world, (tile) => world.deep[tile] === 1).length).toBeGreaterThan(1);
      expect(patches(world, (tile) => world.deep[tile] === 0)).toHaveLength(1);
    }
  });

  test("ruins rise from tier 1 to 3 with distance", () => {
    const ruins = worlds.flatMap((world) =>
      ruinsOf(world).map((ruin) => ({ ...ruin, away: fromCamp(world, ruin) })),
    );
    const tiers = ruins.toSorted((a, b) => a.away - b.away).map(({ tier }) => tier);
    expect(tiers.filter((tier, index) => tier !== tiers[index - 1])).toEqual([1, 2, 3]);
  });
});

describe("terrain is coherent", () => {
  const sample = worlds.slice(0, 40);

  test.each(["forest", "mountain", "water"] as const)(
    "%s lies beside its own kind, far more than by chance",
    (kind) => {
      for (const world of sample) {
        const isKind = (tile: number) => world.terrain[tile] === Terrain[kind];
        const tiles = tilesWhere(world, isKind);
        const alike = mean(tiles.flatMap((tile) => neighbours(world, tile).map((next) => +isKind(next))));
        expect(alike).toBeGreaterThan(Math.max(0.5, (2 * tiles.length) / tileCount(world)));
      }
    },
  );

  // A lake of one tile looks just like the end of a stream, so the few rivers that find one cannot be counted.
  test("every map has a river that rises at a mountain, and four in five run on to open water or the edge", () => {
    const riversRunningOn = sample.map((world) => {
      const isWater = (tile: number) => world.terrain[tile] === Terrain.water;
      const wetSides = (tile: number) => neighbours(world, tile).filter(isWater).length;
      const isSpring = (tile: number) =>
        wetSides(tile) === 1 &&
        neighbours(world, tile).some((next) => world.terrain[next] === Terrain.mountain);
      const isMouth = (tile: number) => wetSides(tile) >= 3 || distanceToEdge(world, tile) === 0;
      const rivers = patches(world, isWater).filter((patch) => patch.some(isSpring));
      return rivers.map((river) => +river.some(isMouth));
    });
    expect(riversRunningOn.filter((rivers) => !rivers.includes(1))).toEqual([]);
    expect(mean(riversRunningOn.flat())).toBeGreaterThan(0.8);
  });
});

describe("later regions", () => {
  test("the map grows with each run, up to 96 × 64", () => {
    const areas = Array.from({ length: 13 }, (_, ascensions) => tileCount(mapSize(ascensions)));
    expect([...new Set(areas)].toSorted((a, b) => a - b)).toEqual(areas);
    expect([mapSize(12), mapSize(1000)]).toEqual(Array(2).fill({ width: 96, height: 64 }));
  });

  test.each(REGION_IDS)("%s starts fairly, with its own mix of terrain and its own resource", (id) => {
    const { fromAscensions, terrain, resource } = REGIONS[id];
    const lands = [1, 2, 3, 4].map((seed) => worldOf(`${id} ${seed}`, fromAscensions));
    const share = (kind: number) =>
      mean(lands.flatMap((land) => Array.from(land.terrain, (code) => +(code === kind))));
    expect(lands.flatMap(faultsOf)).toEqual([]);
    expect(share(Terrain.mountain)).toBeCloseTo(terrain.mountains, 1);
    expect(share(Terrain.forest)).toBeCloseTo(terrain.forest, 1);
    expect(share(Terrain.water)).toBeCloseTo(terrain.lakes, 1);
    const kinds = new Set(lands.flatMap(({ nodes }) => nodes.map(({ kind }) => kind)));
    expect(kinds).toEqual(new Set(["iron", "herbs", "gold", resource]));
    expect(REGION_IDS.filter((other) => REGIONS[other].resource === resource)).toEqual([id]);
  });
});

describe("map shapes", () => {
  const landsOf = (shape: ShapeId) => [1, 2, 3, 4, 5, 6].map((seed) => worldOf(`${shape} ${seed}`, 0, shape));
  /** Of the tiles at such a place, given from 0 in the middle to 1 at the edge, the share that has this terrain. */
  const shareOf = (shape: ShapeId, kind: number, where: (across: number, down: number) => boolean) =>
    mean(
      landsOf(shape).flatMap((land) =>
        tilesWhere(land, (tile) =>
          where(
            Math.abs((2 * xOf(land, tile)) / land.width - 1),
            Math.abs((2 * yOf(land, tile)) / land.height - 1),
          ),
        ).map((tile) => +(land.terrain[tile] === kind)),
      ),
    );

  test.each(SHAPE_IDS)("%s starts fairly in every region, on a map of the same area", (shape) => {
    const later = REGION_IDS.map((id) => worldOf(id, REGIONS[id].fromAscensions, shape));
    expect([...landsOf(shape), ...later].flatMap(faultsOf)).toEqual([]);
    expect(tileCount(mapSize(0, shape)) / tileCount(MAP.first)).toBeCloseTo(1, 1);
  });

  test("an island has sea all round it, and an archipelago many isles", () => {
    expect(shareOf("island", Terrain.water, (across, down) => Math.max(across, down) > 0.95)).toBeGreaterThan(
      0.85,
    );
    for (const land of landsOf("archipelago")) {
      const isles = patches(land, (tile) => land.terrain[tile] !== Terrain.water);
      expect(isles.filter((isle) => isle.length > 30).length).toBeGreaterThanOrEqual(6);
    }
  });

  test("a valley is walled along its sides, and a crossroads in its corners", () => {
    expect(shareOf("valley", Terrain.mountain, (_, down) => down > 0.85)).toBeGreaterThan(0.75);
    expect(shareOf("valley", Terrain.mountain, (_, down) => down < 0.3)).toBeLessThan(0.05);
    expect(
      shareOf("crossroads", Terrain.mountain, (across, down) => Math.min(across, down) > 0.5),
    ).toBeGreaterThan(0.75);
    expect(
      shareOf("crossroads", Terrain.mountain, (across, down) => Math.min(across, down) < 0.15),
    ).toBeLessThan(0.05);
  });
});
