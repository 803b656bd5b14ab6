// Open ground as a greyscale screenshot shows it: the meadow, drained toward the sketch, under the fog's own pixels.
import { describe, expect, test } from "vitest";
import { REGION_IDS, type RegionId } from "#games/realm/content/regions";
import { Surface } from "#games/realm/content/surfaces";
import { Terrain } from "#games/realm/content/terrain";
import { Fade, Ground, encodeTile } from "#games/realm/content/tile-code";
import { FogField } from "#screens/realm/land/fog/fog-field";
import { FogShader } from "#screens/realm/land/fog/fog-shader";
import { GroundState, lookOfTile } from "#screens/realm/land/fog/ground-state";
import { LOOKS } from "#screens/realm/land/looks";
import { chartColour } from "#screens/realm/land/minimap/colours";
import { sketchShare } from "#screens/realm/land/terrain/chunks";
import { type Rgb, along, mixRgb, rgb } from "#stage/colour";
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

/** From 0 to 255. */
function meanGrey(region: RegionId, code: number, night = 0) {
  const { meadow, stain = "#ffffff", fog } = LOOKS[region];
  const state = { time: 7, anger: 0, sky: null, drift: { x: 0, y: 0 }, night };
  const ground = new GroundState(MAP);
  ground.aimAt(new Uint16Array(MAP.width * MAP.height).fill(code), new Map());
  ground.advance(Infinity);
  const field = new FogField(MAP, ground);
  field.update([], state);
  const pixels = new Uint32Array(SIDE * SIDE);
  const patch = { pixels, width: SIDE, height: SIDE, left: 9, top: 9, tilesPerPixel: 0.25 };
  new FogShader(fog, field).shade(patch, state);
  const [paint, dye] = [rgb(SKETCH.paper), rgb(stain)];
  const stained = (part: 0 | 1 | 2) => (paint[part] * dye[part]) / 255;
  const paper: Rgb = [stained(0), stained(1), stained(2)];
  const drained = sketchShare(lookOfTile(code).drain, 0.5);
  const under = mixRgb(along(meadow.map(rgb), 0.6), paper, drained);
  const seen = (bits: number) =>
    greyOf(mixRgb(under, [bits & 255, (bits >> 8) & 255, (bits >> 16) & 255], (bits >>> 24) / 255));
  return pixels.reduce((sum, bits) => sum + seen(bits) / pixels.length, 0);
}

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

  test("the unknown is darker than any charted ground", () => {
    expect(Math.min(held, lost) - unknown).toBeGreaterThan(18);
  });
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
