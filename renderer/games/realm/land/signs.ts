// Small live marks on the ground, in world units: glints on the water, and stitches round ground that is kept.
import { Terrain } from "../../../../sim-worker/games/realm/content/terrain";
import { Ground, groundOf, hasFlag } from "../../../../sim-worker/games/realm/content/tile-code";
import type { Scenery } from "../../../../sim-worker/games/realm/view/types";
import { tileAt } from "../../../../sim-worker/protocol/grid";
import { contours } from "../../../stage/paint/contours";
import { Field } from "../../../stage/paint/field";
import { hash } from "../../../stage/paint/noise";
import { line, polygon, rounded } from "../../../stage/paint/paths";
import type { Sheet } from "../../../stage/paint/sheet";
import { type Box, TILE_SIZE } from "../../../stage/types";
import { valueAt } from "./terrain/landform";
import type { TerrainArt } from "./terrain/terrain-art";

const GLINT_SECONDS = 3.4;

export function drawGlints(
  sheet: Sheet,
  art: TerrainArt,
  tiles: Uint16Array,
  area: Box,
  seconds: number,
): void {
  const { scenery, land, look } = art;
  const [ripples, sparks] = [new Path2D(), new Path2D()];
  for (let row = Math.max(0, Math.floor(area.top)); row < Math.min(scenery.height, area.bottom); row++) {
    for (
      let column = Math.max(0, Math.floor(area.left));
      column < Math.min(scenery.width, area.right);
      column++
    ) {
      const tile = tileAt(scenery, column, row);
      if (scenery.terrain[tile] !== Terrain.water || groundOf(tiles[tile]!) !== Ground.held) continue;
      const age = seconds / GLINT_SECONDS + hash(tile, 0, 1);
      const turn = Math.floor(age);
      const [across, down] = [column + hash(tile, turn, 2), row + hash(tile, turn, 3)];
      // Trees and peaks to the south may stand in front of the water.
      const isClear =
        Math.max(valueAt(land.forest, across, down + 0.7), valueAt(land.mountain, across, down + 0.7)) < 0;
      if (valueAt(land.water, across, down) < 0.22 || !isClear) continue;
      const size = 4.5 * Math.sin(Math.PI * (age - turn)) ** 3;
      const [x, y] = [across * TILE_SIZE + 6 * (age - turn), down * TILE_SIZE];
      if (size > 0.4)
        line(
          [
            [x - size, y],
            [x + size, y],
          ],
          ripples,
        );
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
  sheet.strokeStyle = sheet.fillStyle = look.water.foam;
  sheet.lineWidth = 1.1;
  sheet.stroke(ripples);
  sheet.fill(sparks);
}

const STITCHES = [
  { flag: "marked", colour: "#eaf6ff", dashes: [0.1, 8], width: 2.2 },
  { flag: "locked", colour: "#ffdf8a", dashes: [9, 6, 0.1, 6], width: 1.8 },
] as const;

/** Boundaries, as a surveyor would draw them, round locked ground and the ground that markers slow the fog on. */
export class Stitches {
  private tiles: Uint16Array | null = null;
  private paths: (Path2D | null)[] = [];

  constructor(private readonly scenery: Scenery) {}

  draw(sheet: Sheet, tiles: Uint16Array): void {
    if (tiles !== this.tiles) this.paths = STITCHES.map(({ flag }) => this.trace(tiles, flag));
    this.tiles = tiles;
    STITCHES.forEach(({ colour, dashes, width }, index) => {
      const path = this.paths[index];
      if (!path) return;
      sheet.save();
      sheet.translate(TILE_SIZE / 2, TILE_SIZE / 2);
      sheet.setLineDash(dashes);
      sheet.globalAlpha = 0.7;
      sheet.strokeStyle = colour;
      sheet.lineWidth = width;
      sheet.stroke(path);
      sheet.restore();
    });
  }

  private trace(tiles: Uint16Array, flag: "marked" | "locked"): Path2D | null {
    const { width, height } = this.scenery;
    const isKept = (code: number): boolean => hasFlag(code, flag) && groundOf(code) === Ground.held;
    if (!tiles.some(isKept)) return null;
    const kept = new Field(width, height).fill((x, y) => +isKept(tiles[y * width + x]!));
    return rounded(contours(kept, 0.5, { left: 0, top: 0, right: width - 1, bottom: height - 1 }), TILE_SIZE);
  }
}
