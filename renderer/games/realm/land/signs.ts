// Small live marks on the ground, in world units: glints on the water, and stitches round ground that is kept.
import { type Grid, tileAt } from "#core/grid";
import type { Box, Vector } from "#core/vector";
import { Terrain } from "#games/realm/content/terrain";
import { Ground, groundOf, hasFlag } from "#games/realm/content/tile-code";
import { TILE_SIZE } from "#stage/geometry";
import { type Context2D, fill, stroke } from "#stage/paint/canvas";
import { contours } from "#stage/paint/contours";
import { Field } from "#stage/paint/field";
import { hash } from "#stage/paint/noise";
import { polygon, roundedPieces, segment } from "#stage/paint/paths";
import { valueAt } from "./terrain/landform";
import type { TerrainArt } from "./terrain/terrain-art";

const GLINT_SECONDS = 3.4;

export function drawGlints(
  ctx: Context2D,
  art: TerrainArt,
  tiles: Uint16Array,
  area: Box,
  seconds: number,
): void {
  const { scenery, land, look } = art;
  const [ripples, sparks] = [new Path2D(), new Path2D()];
  const [right, bottom] = [Math.min(scenery.width, area.right), Math.min(scenery.height, area.bottom)];
  for (let row = Math.max(0, Math.floor(area.top)); row < bottom; row++) {
    for (let column = Math.max(0, Math.floor(area.left)); column < right; column++) {
      const tile = tileAt(scenery, column, row);
      if (scenery.terrain[tile] !== Terrain.water || groundOf(tiles[tile]!) !== Ground.held) continue;
      const age = seconds / GLINT_SECONDS + hash(tile, 0, 1);
      const turn = Math.floor(age);
      const [across, down] = [column + hash(tile, turn, 2), row + hash(tile, turn, 3)];
      // Trees and peaks to the south may stand in front of the water.
      const isClear =
        Math.max(valueAt(land.forest, across, down + 0.7), valueAt(land.mountain, across, down + 0.7)) < 0;
      if (valueAt(land.water, across, down) < 0.22 || !isClear) continue;
      if (art.covers.at("flat", across, down) > 0) continue;
      const size = 4.5 * Math.sin(Math.PI * (age - turn)) ** 3;
      const [x, y] = [across * TILE_SIZE + 6 * (age - turn), down * TILE_SIZE];
      if (size > 0.4) segment([x - size, y], [x + size, y], ripples);
      if (hash(tile, turn, 4) < 0.3)
        polygon(
          [
            [x, y - size],
            [x + 0.8, y],
            [x, y + size],
            [x - 0.8, y],
          ],
          sparks,
        );
    }
  }
  stroke(ctx, ripples, look.water.foam, 1.1);
  fill(ctx, sparks, look.water.foam);
}

const STITCHES = [
  { flag: "marked", colour: "#eaf6ff", dashes: [0.1, 11.9], width: 2.2 },
  { flag: "locked", colour: "#ffdf8a", dashes: [10, 7, 0.1, 7], width: 1.8 },
] as const;

/** Boundaries, as a surveyor would draw them, round locked ground and the ground that markers slow the fog on. */
export function drawStitches(ctx: Context2D, map: Grid, tiles: Uint16Array, area: Box): void {
  const window = {
    left: Math.max(0, area.left - 2),
    top: Math.max(0, area.top - 2),
    right: Math.min(map.width - 1, area.right + 1),
    bottom: Math.min(map.height - 1, area.bottom + 1),
  };
  if (window.left > window.right || window.top > window.bottom) return;
  const isInView = ({ x, y }: Vector): boolean =>
    x > area.left - 1 && x < area.right && y > area.top - 1 && y < area.bottom;
  for (const { flag, colour, dashes, width } of STITCHES) {
    const isKept = (code: number): boolean => hasFlag(code, flag) && groundOf(code) === Ground.held;
    if (!tiles.some(isKept)) continue;
    const kept = new Field(map.width, map.height).fill((x, y) => +isKept(tiles[tileAt(map, x, y)]!));
    ctx.save();
    ctx.translate(TILE_SIZE / 2, TILE_SIZE / 2);
    ctx.setLineDash(dashes);
    ctx.lineCap = "round";
    ctx.globalAlpha = 0.7;
    stroke(ctx, roundedPieces(contours(kept, 0.5, window), TILE_SIZE, isInView), colour, width);
    ctx.restore();
  }
}
