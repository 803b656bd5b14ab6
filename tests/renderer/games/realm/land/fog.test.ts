import { describe, expect, test } from "vitest";
import { REGION_IDS, type RegionId } from "#games/realm/content/regions";
import { Fade, Ground, TileFlag, encodeTile } from "#games/realm/content/tile-code";
import { WEATHER_KINDS } from "#games/realm/content/weather";
import { FogField } from "#screens/realm/land/fog/fog-field";
import { FogShader } from "#screens/realm/land/fog/fog-shader";
import { GroundState, lookOfTile } from "#screens/realm/land/fog/ground-state";
import type { Light } from "#screens/realm/land/lights";
import { LOOKS } from "#screens/realm/land/looks";
import type { SKIES, Sky } from "#screens/realm/land/sky";

const MAP = { width: 24, height: 24 };
const PER_TILE = 5;
const UNKNOWN = encodeTile(Ground.unknown, 0, -1, 0);
const HINTED = encodeTile(Ground.unknown, 0, 1, 0);
const LOST = encodeTile(Ground.lost, 0, 1, 0);
const held = (fade: number = Fade.fresh) => encodeTile(Ground.held, fade, 1, 0);
const lamp = (x: number, y: number): Light => ({ x, y, radius: 4, strength: 0.9, phase: 0.3 });

function tilesOf(codeAt: (x: number, y: number) => number) {
  return new Uint16Array(MAP.width * MAP.height).map((_, tile) =>
    codeAt(tile % MAP.width, Math.floor(tile / MAP.width)),
  );
}

/** The fog over the whole map, as pixels with their map points. */
function fogOver(
  tiles: Uint16Array,
  {
    region = "heartlands" as RegionId,
    lights = [] as Light[],
    time = 7,
    anger = 0,
    left = 0,
    sky = null as Sky | null,
    drift = { x: 0, y: 0 },
  } = {},
) {
  const ground = new GroundState(MAP);
  ground.aimAt(tiles, new Map());
  ground.advance(Infinity);
  const fogField = new FogField(MAP, ground);
  fogField.update(lights, { time, anger, sky, drift });
  const width = MAP.width * PER_TILE;
  const pixels = new Uint32Array(width * width);
  const [tilesPerPixel, first] = [1 / PER_TILE, 0.5 / PER_TILE];
  const patch = { pixels, width, height: width, left: left + first, top: first, tilesPerPixel };
  new FogShader(LOOKS[region].fog, fogField).shade(patch, { time, anger, sky, drift });
  return [...pixels].map((bits, index) => {
    const [red, green, blue] = [bits & 255, (bits >> 8) & 255, (bits >> 16) & 255];
    const [x, y] = [first + (index % width) / PER_TILE, first + Math.floor(index / width) / PER_TILE];
    return {
      x,
      y,
      alpha: (bits >>> 24) / 255,
      grey: 0.3 * red + 0.59 * green + 0.11 * blue,
      warmth: red - blue,
    };
  });
}

const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;

describe("a tile's look", () => {
  test("drains at every step from fresh to lost", () => {
    const codes = [...Array.from({ length: Fade.last + 1 }, (_, fade) => held(fade)), LOST];
    const drains = codes.map((code) => lookOfTile(code).drain);
    expect([drains[0], drains.at(-1)]).toEqual([0, 1]);
    drains.slice(1).forEach((drain, step) => expect(drain).toBeGreaterThan(drains[step]!));
  });

  test("thins under a lantern only if its terrain is known", () => {
    expect(lookOfTile(HINTED, 0.9).open).toBeGreaterThan(lookOfTile(HINTED, 0.2).open);
    expect(lookOfTile(UNKNOWN, 0.9)).toMatchObject({ open: 0, hint: 0 });
  });

  test("eases to a change, and then asks for no more repainting", () => {
    const ground = new GroundState(MAP);
    const revisionAt = (x: number) => ground.needsIn({ left: x, top: 0, right: x + 4, bottom: 24 }).revision;
    ground.aimAt(
      tilesOf((x, y) => (x === 5 && y === 5 ? held() : UNKNOWN)),
      new Map(),
    );
    ground.advance(0.1);
    expect(ground.valueAt("open", 5.5, 5.5)).toBeGreaterThan(0);
    expect(ground.valueAt("open", 5.5, 5.5)).toBeLessThan(0.5);
    ground.advance(2);
    ground.advance(2);
    expect(ground.valueAt("open", 5.5, 5.5)).toBe(1);
    expect([revisionAt(4), revisionAt(15)]).toEqual([2, 0]);
  });
});

describe.each(REGION_IDS)("the fog of %s", (region) => {
  const meanOver = (code: number, part: "alpha" | "grey") =>
    mean(
      fogOver(
        tilesOf(() => code),
        { region },
      ).map((pixel) => pixel[part]),
    );

  test("hides all ground more than a tile from what is known, even beside a light in the surge", () => {
    const tiles = tilesOf((x) => (x < 8 ? held() : UNKNOWN));
    for (const time of [0, 31, 5000]) {
      const fog = fogOver(tiles, { region, time, anger: 1, lights: [lamp(7.5, 12)] });
      expect(fog.filter(({ x, alpha }) => x > 9 && alpha < 1)).toEqual([]);
    }
  });

  test("leaves a held path one tile wide in plain view", () => {
    const fog = fogOver(
      tilesOf((_, y) => (y === 12 ? held() : HINTED)),
      { region },
    );
    expect(mean(fog.filter(({ y }) => Math.abs(y - 12.5) < 0.15).map(({ alpha }) => alpha))).toBeLessThan(
      0.62,
    );
  });

  test("thickens from held through warned, lost and hinted to unknown", () => {
    const alphas = [held(), held(Fade.warned), LOST, HINTED, UNKNOWN].map((code) => meanOver(code, "alpha"));
    alphas.slice(1).forEach((alpha, step) => expect(alpha).toBeGreaterThan(alphas[step]! + 0.04));
  });

  test.each([null, ...WEATHER_KINDS])(
    "is cold and pale over lost ground, and never hides its ink (%s)",
    (kind) => {
      const sky = kind && { kind, share: 1 };
      const inner = ({ x, y }: { x: number; y: number }) => Math.min(x, y) > 3 && Math.max(x, y) < 21;
      const [lost, unknown] = [LOST, UNKNOWN].map((code) =>
        fogOver(
          tilesOf(() => code),
          { region, sky },
        ).filter(inner),
      );
      expect(lost!.filter(({ warmth, alpha }) => warmth > 0 || alpha > 0.93).length).toBe(0);
      expect(mean(lost!.map(({ grey }) => grey))).toBeGreaterThan(mean(unknown!.map(({ grey }) => grey)));
    },
  );

  test("is thicker and darker where it is shrouded", () => {
    const shrouded = LOST | TileFlag.shrouded;
    expect(meanOver(shrouded, "alpha")).toBeGreaterThan(meanOver(LOST, "alpha") + 0.2);
    expect(meanOver(shrouded, "grey")).toBeLessThan(0.5 * meanOver(LOST, "grey"));
  });

  test("is far darker where it is deep", () => {
    expect(meanOver(UNKNOWN | TileFlag.deep, "grey")).toBeLessThan(0.6 * meanOver(UNKNOWN, "grey"));
  });
});

test("ground charted at the map's edge leaves the far fog as it was", () => {
  const [untouched, charted] = [UNKNOWN, held()].map((code) =>
    fogOver(
      tilesOf(() => code),
      { left: -40 },
    ),
  );
  expect(charted).toEqual(untouched);
});

test("fog is cold, but warm beside a light", () => {
  const fog = fogOver(
    tilesOf(() => UNKNOWN),
    { lights: [lamp(5, 5)] },
  );
  const warmthNear = (at: number) =>
    mean(fog.filter(({ x, y }) => Math.hypot(x - at, y - at) < 1).map(({ warmth }) => warmth));
  expect(warmthNear(5)).toBeGreaterThan(0);
  expect(warmthNear(18)).toBeLessThan(0);
});

describe("wind and weather", () => {
  const tiles = tilesOf((x) => (x < 8 ? held() : UNKNOWN));
  const under = (kind: keyof typeof SKIES) => fogOver(tiles, { sky: { kind, share: 1 } });

  test.each(WEATHER_KINDS)("%s hides no held ground, and shows nothing unknown", (kind) => {
    const fog = under(kind);
    expect(fog.filter(({ x, alpha }) => x > 9 && alpha < 1)).toEqual([]);
    expect(fog.filter(({ x, y, alpha }) => x > 3 && x < 5 && y > 3 && y < 21 && alpha > 0.7)).toEqual([]);
  });

  test("the tide brings the fog further inland", () => {
    const shore = (fog: ReturnType<typeof fogOver>) =>
      mean(fog.filter(({ x }) => x > 6.5 && x < 8).map(({ alpha }) => alpha));
    expect(shore(under("fogTide"))).toBeGreaterThan(shore(fogOver(tiles)) + 0.15);
  });

  test.each([1, -1])("the clouds go the way that the wind carries them (%i)", (way) => {
    const unknown = tilesOf(() => UNKNOWN);
    const [before, after] = [0, way].map((x) => fogOver(unknown, { drift: { x, y: 0 } }));
    const inner = [...before!.keys()].filter((at) => before![at]!.x > 4 && before![at]!.x < 20);
    const unlikeness = (shift: number) =>
      mean(inner.map((at) => Math.abs(before![at]!.grey - after![at + shift]!.grey)));
    expect(unlikeness(4 * way)).toBeLessThan(0.7 * unlikeness(-4 * way));
  });
});
