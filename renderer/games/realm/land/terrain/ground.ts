// The flat part of the picture, in world units: washes, woodland floor, shores and water.
import type { Box, Vector } from "#core/vector";
import { along, mixRgb, pixel, rgb } from "#stage/colour";
import { TILE_SIZE, grown, scaled } from "#stage/geometry";
import { ramp } from "#stage/maths";
import { type Brush, CAST_SHADOW, SILHOUETTE, SKETCH } from "#stage/motifs/brush";
import { PixelBuffer, fill } from "#stage/paint/canvas";
import { contours } from "#stage/paint/contours";
import type { Field } from "#stage/paint/field";
import { hash, noise } from "#stage/paint/noise";
import { rounded, roundedPieces, segment } from "#stage/paint/paths";
import type { Look } from "../looks/types";
import type { CoverPainter } from "../surfaces/cover-painter";
import { type Landform, SAMPLES_PER_TILE, valueAt } from "./landform";

const SAMPLE_SIZE = TILE_SIZE / SAMPLES_PER_TILE;
/** Contours are traced this many samples past the area, so that where they are cut off never shows. */
const OVERLAP = 3;
const WASH_CELLS_PER_TILE = 3;
/** Tiles from the shore at which the water takes another coat of colour. */
const DEPTHS = { middle: [0.14, 0.32, 0.52], deep: [0.75, 1.1, 1.6, 2.3, 3.2] };
const CONTOUR_LEVELS = [-0.25, 0.02, 0.3];
const HATCH = { length: 46, spacing: 5.5 };
const RIPPLES = [0.17, 0.38, 0.66];

export class GroundPainter {
  private readonly window: Box;

  /** `area` is in tiles. */
  constructor(
    private readonly brush: Brush,
    private readonly land: Landform,
    private readonly look: Look,
    private readonly area: Box,
    private readonly covers: CoverPainter,
  ) {
    this.window = grown(scaled(area, SAMPLES_PER_TILE), OVERLAP);
  }

  paint(): void {
    const { brush, land } = this;
    if (brush.medium === "colour") {
      this.paintWash();
      this.paintGlazes();
      this.covers.paintLand(brush);
      this.paintWater();
      this.covers.paintCrust(brush);
    } else if (brush.medium === "sketch") {
      const water = this.above(land.water, 0);
      for (const level of CONTOUR_LEVELS) brush.ink(this.above(land.lushness, level), 0.7, 0.4);
      this.covers.paintLand(brush);
      brush.body(water, SKETCH.paper);
      brush.shade(water, SKETCH.ink, 0.45);
      brush.within(water, () => this.hatch());
      this.paintRipples();
      brush.within(water, () => this.covers.paintSea(brush));
      this.inkCoast(water);
      this.covers.paintCrust(brush);
    } else {
      const water = this.above(land.water, 0);
      fill(brush.ctx, water, SILHOUETTE.water);
      this.paintRipples();
      this.inkCoast(water);
    }
  }

  private loops(field: Field, level: number): Vector[][] {
    return contours(field, level, this.window);
  }

  private above(field: Field, level: number): Path2D {
    return rounded(this.loops(field, level), SAMPLE_SIZE);
  }

  /** Colour laid on wet paper: a few soft cells to a tile, enlarged. */
  private paintWash(): void {
    const { land, look, area } = this;
    const meadow = look.meadow.map(rgb);
    const [forestFloor, scree] = [rgb(look.forestFloor), rgb(look.scree)];
    const left = Math.floor(area.left * WASH_CELLS_PER_TILE) - 1;
    const top = Math.floor(area.top * WASH_CELLS_PER_TILE) - 1;
    const wash = new PixelBuffer(
      Math.ceil(area.right * WASH_CELLS_PER_TILE) + 1 - left,
      Math.ceil(area.bottom * WASH_CELLS_PER_TILE) + 1 - top,
    ).fill((column, row) => {
      const x = (left + column + 0.5) / WASH_CELLS_PER_TILE;
      const y = (top + row + 0.5) / WASH_CELLS_PER_TILE;
      const damp = 0.25 * ramp(-1.6, 0, valueAt(land.water, x, y));
      const paleness =
        0.68 - 0.5 * valueAt(land.lushness, x, y) - damp + 0.2 * noise(x / 9, y / 9, land.salt);
      const open = along(meadow, paleness);
      const wooded = mixRgb(open, forestFloor, 0.7 * ramp(-0.9, 0.7, valueAt(land.forest, x, y - 0.15)));
      return pixel(...mixRgb(wooded, scree, ramp(-0.9, 0.4, valueAt(land.mountain, x, y))), 255);
    });
    const cell = TILE_SIZE / WASH_CELLS_PER_TILE;
    this.brush.ctx.drawImage(wash.toCanvas(), left * cell, top * cell, wash.width * cell, wash.height * cell);
  }

  /** Thin coats on dry paper, each with the darker rim that watercolour leaves as it dries. */
  private paintGlazes(): void {
    const { brush, land, look } = this;
    const glaze = (shape: Path2D, colour: string, alpha: number): void => {
      brush.tint(shape, colour, alpha);
      brush.gleam(shape, colour, 1.2, alpha * 1.7);
    };
    for (const level of CONTOUR_LEVELS) glaze(this.above(land.lushness, level), look.meadow[0], 0.17);
    glaze(this.above(land.mountain, -0.1), look.scree, 0.4);
    brush.shifted(0, 7, () => glaze(this.above(land.forest, 0.45), look.forestFloor, 0.2));
  }

  private paintWater(): void {
    const { brush, land, look } = this;
    const { shallows, middle, deep, foam } = look.water;
    brush.tint(this.above(land.strand, -look.beach - 0.14), look.sand, 0.35);
    const beach = this.above(land.strand, -look.beach);
    brush.tint(beach, look.sand, 0.9);
    brush.ink(beach, 0.7, 0.14);

    const water = this.above(land.water, 0);
    brush.gleam(water, CAST_SHADOW, 5, 0.1);
    brush.tint(water, shallows);
    brush.within(water, () => {
      for (const depth of DEPTHS.middle) brush.tint(this.above(land.strand, depth), middle, 0.4);
      for (const depth of DEPTHS.deep) brush.tint(this.above(land.strand, depth), deep, 0.27);
      brush.gleam(water, foam, 5, 0.5);
      // The northern bank stands above the water and shades it.
      brush.shifted(0.5, 2, () => brush.gleam(water, deep, 4, 0.5));
    });
    this.paintRipples();
    brush.within(water, () => this.covers.paintSea(brush));
    this.inkCoast(water);
  }

  /** Broken lines that follow the shore. Where they break depends only on place, so they cross chunks unharmed. */
  private paintRipples(): void {
    const { brush, land, look } = this;
    RIPPLES.forEach((depth, ring) => {
      const isDrawn = ({ x, y }: Vector): boolean =>
        noise(x / 3.5, y / 3.5, land.salt + ring) > 0.1 * ring - 0.05;
      const strokes = roundedPieces(this.loops(land.water, depth), SAMPLE_SIZE, isDrawn);
      brush.streak(strokes, look.water.foam, 0.9, 0.65 - 0.16 * ring);
    });
  }

  /** Level, broken pen lines, as an engraver shows water. */
  private hatch(): void {
    const { left, top, right, bottom } = scaled(this.window, SAMPLE_SIZE);
    const { length, spacing } = HATCH;
    const strokes = new Path2D();
    for (let column = Math.floor(left / length) - 2; column < right / length; column++) {
      for (let rank = Math.floor(top / spacing); rank < bottom / spacing; rank++) {
        const from = (column + hash(rank, 0, 0)) * length;
        const to = from + length * (0.45 + 0.5 * hash(rank, column, 1));
        segment([from, rank * spacing], [to, rank * spacing], strokes);
      }
    }
    this.brush.ink(strokes, 0.7, 0.45);
  }

  /** Two passes a little apart make the line swell and thin as a broad nib does. */
  private inkCoast(water: Path2D): void {
    this.brush.ink(water, 1.1, 0.8);
    this.brush.shifted(0.4, -0.7, () => this.brush.ink(water, 0.9, 0.7));
  }
}
