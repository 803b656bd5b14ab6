import { describe, expect, it } from "vitest";
import { tileAt, tilesWhere } from "#core/grid";
import { SIDES, hexBeside, hexCentre, hexExtent, hexNeighbours, hexesWithin, oppositeSide } from "#core/hex";
import { memoize } from "#core/memoize";
import { type Vector, apart, moved } from "#core/vector";
import { UNKNOWN, groundOf, isWater } from "#games/clans/content/ground";
import type { Landscape } from "#screens/clans/land/landscape";
import { Blend } from "#screens/clans/land/paint/blend";
import { clearanceAt } from "#screens/clans/land/paint/fog";
import { ACROSS } from "#screens/clans/land/paint/meander";
import { riversRound } from "#screens/clans/land/paint/rivers";
import { roadSides } from "#screens/clans/land/paint/roads";
import { propsOn } from "#screens/clans/land/paint/scatter";
import { outlinesOf } from "#screens/clans/land/paint/territory";
import { TILE_SIZE, inWorld } from "#stage/geometry";
import type { Field } from "#stage/paint/field";
import { changed, generated, openPlain } from "./worlds";

const PLAIN = openPlain(14, 14);
const MIDDLE = tileAt(PLAIN, 7, 7);
const WORLDS = ["ash", "birch", "cedar"].map(generated);

const everyHex = (land: Landscape): number[] => tilesWhere(land, () => true);

const blendOf = memoize((land: Landscape): Blend => {
  const { width, height } = hexExtent(land);
  return new Blend(land, { left: 0, top: 0, right: width, bottom: height }, 8);
});

/** Reads a field of the whole map at any point. */
function reader(land: Landscape, fieldOf: (blend: Blend) => Field): (point: Vector) => number {
  const blend = blendOf(land);
  const field = fieldOf(blend);
  return ({ x, y }) => field.between(x * 8 - blend.left, y * 8 - blend.top);
}

describe("the ground", () => {
  it("shows each hex's own biome at its middle", () => {
    for (const land of WORLDS) {
      for (const biome of new Set([...land.hexes].map((code) => groundOf(code).biome))) {
        const shareAt = reader(land, (blend) => blend.share((ground) => ground.biome === biome));
        const hexes = tilesWhere(land, (hex) => groundOf(land.hexes[hex]!).biome === biome);
        expect(Math.min(...hexes.map((hex) => shareAt(hexCentre(land, hex))))).toBeGreaterThan(0.7);
      }
    }
  });

  it("is hidden at the middle of an unknown hex and clear at a known one, however the fog billows", () => {
    const land = { ...PLAIN, hexes: PLAIN.hexes.map((code, hex) => (hex % 5 < 2 ? code : UNKNOWN)) };
    const knownAt = reader(land, (blend) => blend.mean((hex) => Number(land.hexes[hex] !== UNKNOWN)));
    for (const hex of everyHex(land)) {
      for (const bulk of [-0.4, 0.4]) {
        const clearance = clearanceAt(knownAt(hexCentre(land, hex)), bulk);
        expect(clearance).toBeCloseTo(Number(land.hexes[hex] !== UNKNOWN), 1);
      }
    }
  });
});

describe("rivers", () => {
  it("pass along every edge that has one, from both of its corners", () => {
    for (const land of WORLDS) {
      const ends = riversRound(land, everyHex(land)).flatMap((reach) => [reach[0]!, reach.at(-1)!]);
      expect(ends.length).toBeGreaterThan(0);
      for (const hex of everyHex(land)) {
        for (const side of SIDES.filter((each) => groundOf(land.hexes[hex]!).rivers & (1 << each))) {
          const edge = inWorld(moved(hexCentre(land, hex), ACROSS[side]!, 0.5));
          expect(ends.filter((end) => apart(end, edge) < TILE_SIZE / 5).length).toBeGreaterThanOrEqual(2);
        }
      }
    }
  });

  it("end their mouths in the water", () => {
    for (const land of WORLDS) {
      const wetAt = reader(land, (blend) => blend.share(isWater));
      const mouths = riversRound(land, everyHex(land))
        .filter((reach) => reach.at(-1)!.halfWidth > 1.5 * reach[0]!.halfWidth)
        .map((reach) => reach.at(-1)!);
      expect(mouths.length).toBeGreaterThan(0);
      for (const { x, y } of mouths)
        expect(wetAt({ x: x / TILE_SIZE, y: y / TILE_SIZE })).toBeGreaterThan(0.5);
    }
  });
});

describe("roads", () => {
  it("meet from both sides, and leave no hex of a network out", () => {
    const network = hexesWithin(PLAIN, MIDDLE, 3).filter((hex) => hex % 4 !== 0);
    const land = changed(PLAIN, network, { road: true });
    const reachedBy = (onward: (hex: number) => readonly number[]): Set<number> => {
      const reached = new Set([MIDDLE]);
      for (const hex of reached) for (const next of onward(hex)) reached.add(next);
      return reached;
    };
    for (const hex of network) {
      for (const side of roadSides(land, hex))
        expect(roadSides(land, hexBeside(land, hex, side))).toContain(oppositeSide(side));
    }
    expect(reachedBy((hex) => roadSides(land, hex).map((side) => hexBeside(land, hex, side)))).toEqual(
      reachedBy((hex) => hexNeighbours(land, hex).filter((next) => network.includes(next))),
    );
  });

  it("lead into a city", () => {
    const land = changed(changed(PLAIN, [MIDDLE], { road: true }), [MIDDLE + 1], { works: "city" });
    expect(roadSides(land, MIDDLE)).toEqual([0]);
  });
});

describe("borders", () => {
  it("go round a territory, and round a hole in it", () => {
    const loops = outlinesOf(PLAIN, new Set(hexNeighbours(PLAIN, MIDDLE)));
    expect(loops.map((loop) => loop.length).sort((a, b) => a - b)).toEqual([6, 18]);
  });

  it("are not drawn where the land may go on into the unknown", () => {
    const land = { ...PLAIN, hexes: PLAIN.hexes.map((code, hex) => (hex === MIDDLE ? code : UNKNOWN)) };
    expect(outlinesOf(land, new Set([MIDDLE]))[0]!.filter(({ isKnown }) => isKnown)).toEqual([]);
  });
});

describe("what stands on the land", () => {
  it("shows every wood, hill and mountain", () => {
    for (const land of WORLDS) {
      for (const hex of everyHex(land)) {
        const { forest, relief } = groundOf(land.hexes[hex]!);
        if (!forest && relief === "flat") continue;
        const shown = propsOn(land, hex).filter(({ motif }) => !motif.slight);
        expect(shown.length, `hex ${hex}`).toBeGreaterThanOrEqual(forest ? 5 : 1);
      }
    }
  });

  it("makes room for works, and leaves the other trees where they stood", () => {
    const wood = changed(PLAIN, hexesWithin(PLAIN, MIDDLE, 1), { forest: true });
    const before = propsOn(wood, MIDDLE);
    const after = propsOn(changed(wood, [MIDDLE], { works: "lumberMill" }), MIDDLE);
    expect(after.length).toBeLessThan(before.length);
    expect(before).toEqual(expect.arrayContaining(after));
  });
});
