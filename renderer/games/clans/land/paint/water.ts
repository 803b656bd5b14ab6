// Shores, seas, lakes and rivers, in world units.
import type { Vector } from "#core/vector";
import { isWater } from "#games/clans/content/ground";
import { TILE_SIZE } from "#stage/geometry";
import { type Brush, CAST_SHADOW } from "#stage/motifs/brush";
import type { Field } from "#stage/paint/field";
import { fractal, noise } from "#stage/paint/noise";
import { type Xy, oval, polygon, rounded, roundedPieces } from "#stage/paint/paths";
import type { Landscape } from "../landscape";
import { LOOKS, WATER } from "../looks";
import type { Blend } from "./blend";
import { eachKind } from "./ground";
import type { Reach } from "./rivers";

/** The share of water at which each thing lies. */
const LEVELS = { beach: 0.33, shore: 0.5, shelf: [0.64, 0.78, 0.92], ripples: [0.68, 0.88] };
/** The share of open ocean at which the sea takes another coat. */
const DEPTHS = [0.18, 0.45, 0.55, 0.85];
const RIVER_BANK = "#3f7a4a";

/** The rivers as one shape, wider on each side by so many world units. */
function ribbon(reaches: readonly Reach[], wider: number): Path2D {
  const path = new Path2D();
  for (const reach of reaches) {
    const bank = (side: number): Xy[] =>
      reach.map(({ x, y, halfWidth }, at) => {
        const [from, to] = [reach[at - 1] ?? reach[at]!, reach[at + 1] ?? reach[at]!];
        const out = (side * Math.max(0, halfWidth + wider)) / Math.hypot(to.x - from.x, to.y - from.y);
        return [x + (to.y - from.y) * out, y - (to.x - from.x) * out];
      });
    polygon([...bank(1), ...bank(-1).reverse()], path);
    for (const { x, y, halfWidth } of [reach[0]!, reach.at(-1)!]) {
      const radius = Math.max(0, halfWidth + wider);
      oval(x, y, radius, radius, path);
    }
  }
  return path;
}

function paintBeaches(brush: Brush, blend: Blend, strand: Field): void {
  eachKind(
    blend,
    ({ biome }) => LOOKS[biome].beach,
    (colour, share) => {
      const sand = blend.field((_x, _y, at) =>
        Math.min(strand.values[at]! - LEVELS.beach, share.values[at]! - 0.3),
      );
      brush.tint(blend.above(sand, -0.09), colour, 0.35);
      brush.tint(blend.above(sand, 0), colour, 0.9);
    },
  );
}

function paintDepths(brush: Brush, land: Landscape, blend: Blend, strand: Field): void {
  for (const level of LEVELS.shelf) brush.tint(blend.above(strand, level), WATER.middle, 0.38);
  const lake = blend.share(({ biome }) => biome === "lake");
  brush.tint(blend.above(lake, 0.6), LOOKS.lake.ground[1], 0.55);
  const ocean = blend.share(({ biome }) => biome === "ocean");
  const depth = blend.field((x, y, at) => {
    const here = ocean.values[at]!;
    return here && here * (1 + 0.42 * fractal(x * 0.4, y * 0.65, land.salt + 11, 3));
  });
  for (const level of DEPTHS) brush.tint(blend.above(depth, level), WATER.deep, 0.25);
  brush.tint(blend.above(depth, 1.07), WATER.deep, 0.3);
}

/** Broken lines that follow the shore. Where they break depends only on place, so they cross chunks unharmed. */
function paintRipples(brush: Brush, land: Landscape, blend: Blend, wet: Field): void {
  LEVELS.ripples.forEach((level, ring) => {
    const isDrawn = ({ x, y }: Vector): boolean =>
      noise((2 * x) / TILE_SIZE, (2 * y) / TILE_SIZE, land.salt + ring) > 0.12 * ring - 0.05;
    brush.gleam(roundedPieces(blend.loops(wet, level), 1, isDrawn), WATER.foam, 0.6, 0.7 - 0.25 * ring);
  });
}

/** The ink goes on before the water, so that a river and the sea that it reaches share one outline. */
export function paintWater(brush: Brush, land: Landscape, blend: Blend, rivers: readonly Reach[]): void {
  const wet = blend.share(isWater);
  const strand = blend.field((x, y, at) => {
    const here = wet.values[at]!;
    return here + 0.6 * here * (1 - here) * noise(x * 1.7, y * 1.7, land.salt + 9);
  });
  const hasWater = blend.grounds().some(isWater);
  const water = rounded(hasWater ? blend.loops(wet, LEVELS.shore) : []);

  brush.tint(ribbon(rivers, 3), RIVER_BANK, 0.2);
  if (hasWater) paintBeaches(brush, blend, strand);
  brush.gleam(water, CAST_SHADOW, 4, 0.1);
  // Two passes a little apart make the line swell and thin as a broad nib does.
  brush.ink(water, 1.3, 0.8);
  brush.shifted(0.25, -0.45, () => brush.ink(water, 1, 0.7));
  brush.tint(ribbon(rivers, 0.65), "#22403f", 0.9);
  brush.tint(ribbon(rivers, 0), WATER.shallows);
  brush.shifted(0.1, -0.3, () => brush.tint(ribbon(rivers, -0.8), WATER.middle, 0.75));
  if (!hasWater) return;
  brush.tint(water, WATER.shallows);
  brush.within(water, () => paintDepths(brush, land, blend, strand));
  paintRipples(brush, land, blend, wet);
}
