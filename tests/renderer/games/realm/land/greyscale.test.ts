// Open ground as a greyscale screenshot shows it: the meadow, drained toward the sketch, under the fog's own pixels.
import { describe, expect, test } from "vitest";
import { REGION_IDS, type RegionId } from "#games/realm/content/regions";
import { Surface } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import { Fade, Ground, encodeTile } from "#games/realm/content/tile-code";
import { WEATHER_KINDS } from "#games/realm/content/weather";
import { FogField } from "#screens/realm/land/fog/fog-field";
import { FogShader } from "#screens/realm/land/fog/fog-shader";
import { GroundState, lookOfTile, lossOf } from "#screens/realm/land/fog/ground-state";
import { LOOKS } from "#screens/realm/land/looks";
import type { Look } from "#screens/realm/land/looks/types";
import { chartColour } from "#screens/realm/land/minimap/colours";
import type { Sky } from "#screens/realm/land/sky";
import { sketchShare } from "#screens/realm/land/terrain/chunks";
import { hatchAt } from "#screens/realm/land/terrain/hatching";
import { BLEACH, CHUNK } from "#screens/realm/land/terrain/terrain-art";
import { type Rgb, along, mixRgb, rgb } from "#stage/colour";
import { TILE_SIZE } from "#stage/geometry";
import { SKETCH } from "#stage/motifs/brush";

const MAP = { width: 30, height: 30 };
const SIDE = 48;
const GROUNDS = {
  held: encodeTile(Ground.held, Fade.fresh, Terrain.grass, 0),
  fading: encodeTile(Ground.held, (Fade.first + Fade.last) >> 1, Terrain.grass, 0),
  lost: encodeTile(Ground.lost, Fade.fresh, Terrain.grass, 0),
  unknown: encodeTile(Ground.unknown, Fade.fresh, -1, 0),
};

const greyOf = ([red, green, blue]: Rgb) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

const coated = (under: Rgb, bits: number) =>
  mixRgb(under, [bits & 255, (bits >> 8) & 255, (bits >> 16) & 255], (bits >>> 24) / 255);
const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** The sketch's paper: multiplied by a stain, or else overlaid with bleach. */
function paperOf({ stain }: Look): Rgb {
  const [paper, dye] = [rgb(SKETCH.paper), rgb(stain ?? BLEACH)];
  const dyed = (part: 0 | 1 | 2) =>
    stain ? (paper[part] * dye[part]) / 255 : 255 - (2 * (255 - paper[part]) * (255 - dye[part])) / 255;
  return [dyed(0), dyed(1), dyed(2)];
}

/** Each from 0 to 255. */
function greysOf(region: RegionId, code: number, night = 0, sky: Sky | null = null) {
  const look = LOOKS[region];
  const state = { time: 7, anger: 0, sky, drift: { x: 0, y: 0 }, night };
  const ground = new GroundState(MAP);
  ground.aimAt(new Uint16Array(MAP.width * MAP.height).fill(code), new Map());
  ground.advance(Infinity);
  const field = new FogField(MAP, ground);
  field.update([], state);
  const pixels = new Uint32Array(SIDE * SIDE);
  const patch = { pixels, width: SIDE, height: SIDE, left: 9, top: 9, tilesPerPixel: 0.25 };
  new FogShader(look.fog, field).shade(patch, state);
  const { drain } = lookOfTile(code);
  const under = mixRgb(
    along(look.meadow.map(rgb), 0.6),
    paperOf(look),
    sketchShare(drain, lossOf(drain), 0.5),
  );
  return [...pixels].map((fog, at) => {
    const hatch = lossOf(drain) > 0 ? hatchAt(look, CHUNK, TILE_SIZE, at % SIDE, Math.floor(at / SIDE)) : 0;
    return { seen: greyOf(coated(coated(under, hatch), fog)), unhatched: greyOf(coated(under, fog)) };
  });
}

const meanGrey = (region: RegionId, code: number, night = 0) =>
  mean(greysOf(region, code, night).map(({ seen }) => seen));

const HOURS = [
  ...REGION_IDS.map((region) => [region, 0] as const),
  ["obsidianDomain", 0.5] as const,
  ["obsidianDomain", 1] as const,
];

describe.each(HOURS)("in greyscale, in %s with the night at %d", (region, night) => {
  const [held, fading, lost, unknown] = Object.values(GROUNDS).map((code) =>
    meanGrey(region, code, night),
  ) as [number, number, number, number];

  test("fading ground lies between held and lost, and well apart from both", () => {
    const way = Math.sign(lost - held);
    expect(way * (fading - held)).toBeGreaterThan(18);
    expect(way * (lost - fading)).toBeGreaterThan(18);
  });

  test("lost ground is far from held ground's grey", () => {
    expect(Math.abs(lost - held)).toBeGreaterThan(50);
  });

  test("the unknown is darker than any charted ground", () => {
    expect(Math.min(held, lost) - unknown).toBeGreaterThan(18);
  });
});

test.each(REGION_IDS)("the hatching of %s shows through the mist in any weather", (region) => {
  for (const kind of [null, ...WEATHER_KINDS]) {
    const greys = greysOf(region, GROUNDS.lost, 0, kind && { kind, share: 1 });
    const strokes = greys.filter(({ seen, unhatched }) => unhatched - seen > 10);
    expect(strokes.length / greys.length, String(kind)).toBeGreaterThan(0.1);
  }
});

test("fading ground is not hatched, even at its last stage", () => {
  const lastStage = encodeTile(Ground.held, Fade.last, Terrain.grass, 0);
  expect([lastStage, GROUNDS.lost].map((code) => lossOf(lookOfTile(code).drain))).toEqual([0, 1]);
});

test("no two regions' held ground is the same grey", () => {
  const greys = REGION_IDS.map((region) => meanGrey(region, GROUNDS.held)).sort((a, b) => a - b);
  greys.slice(1).forEach((grey, step) => expect(grey - greys[step]!).toBeGreaterThan(12));
});

test.each(REGION_IDS)("the minimap of %s tells held from lost from unknown in greyscale", (region) => {
  const [held, lost, unknown] = [GROUNDS.held, GROUNDS.lost, GROUNDS.unknown].map((code) =>
    greyOf(chartColour(code, Surface.bare, LOOKS[region])),
  ) as [number, number, number];
  expect(Math.abs(held - lost)).toBeGreaterThan(25);
  expect(Math.min(held, lost) - unknown).toBeGreaterThan(40);
});
