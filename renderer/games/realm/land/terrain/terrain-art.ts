import type { Box } from "#core/vector";
import type { Scenery } from "#games/realm/view/types";
import { TILE_SIZE } from "#stage/geometry";
import { Border } from "#stage/motifs/border";
import { Brush, type Medium, SKETCH } from "#stage/motifs/brush";
import { type Stamps, reachOf } from "#stage/motifs/stamps";
import { type Context2D, createContext2D } from "#stage/paint/canvas";
import { paperGrain } from "#stage/paint/grain";
import type { Look } from "../looks/types";
import { CoverPainter } from "../surfaces/cover-painter";
import { Covers } from "../surfaces/covers";
import { GroundPainter } from "./ground";
import { Hatching } from "./hatching";
import { type Landform, shapeLand } from "./landform";
import { type Prop, scatterProps } from "./scatter";

/** In device pixels. */
export const CHUNK = 256;
/** Overlaid on a sketch that is not stained, this pales its paper and spares its ink. */
export const BLEACH = "#d8d8d8";
/** Below this many pixels to a tile, tufts and flowers would be only specks. */
const DETAIL_FROM = 20;
/** How many rows of tiles a prop can reach above and below its foot. */
const PROP_ROWS = { above: 4, below: 1 };

/** One map's terrain, any square of which can be painted at any zoom and in any medium. */
export class TerrainArt {
  readonly land: Landform;
  readonly border: Border;
  readonly covers: Covers;
  readonly hatching: Hatching;
  private readonly props: Prop[][];
  private readonly grain = paperGrain(CHUNK).toCanvas().transferToImageBitmap();
  private readonly ctx = createContext2D(CHUNK, CHUNK, { opaque: true });

  constructor(
    readonly scenery: Scenery,
    readonly look: Look,
  ) {
    this.land = shapeLand(scenery);
    this.props = scatterProps(scenery, this.land, look);
    this.border = new Border(scenery);
    this.covers = new Covers(scenery);
    this.hatching = new Hatching(look, CHUNK);
  }

  /** Draws up to `most` of the stamps that painting an area would need, and returns how many it drew. */
  prepare(area: Box, medium: Medium, stamps: Stamps, most: number): number {
    let drawn = 0;
    for (const { motif, variant } of this.propsIn(area, medium, stamps.tilePixels)) {
      if (drawn >= most) break;
      if (stamps.has(motif, variant, medium)) continue;
      stamps.get(motif, variant, medium);
      drawn++;
    }
    return drawn;
  }

  /** `area` is in tiles, and one chunk across at the stamps' zoom. */
  paint(area: Box, medium: Medium, stamps: Stamps): ImageBitmap {
    const { scenery, look, ctx } = this;
    ctx.save();
    const scale = stamps.tilePixels / TILE_SIZE;
    const brush = new Brush(ctx, medium, look.ink, scale);
    ctx.fillStyle = medium === "silhouette" ? look.fog.hintedGround : SKETCH.paper;
    ctx.fillRect(0, 0, CHUNK, CHUNK);

    ctx.setTransform(scale, 0, 0, scale, -area.left * stamps.tilePixels, -area.top * stamps.tilePixels);
    new GroundPainter(brush, this.land, look, area, this.coversIn(area)).paint();
    if (area.left <= 0 || area.top <= 0 || area.right >= scenery.width || area.bottom >= scenery.height) {
      this.border.paint(brush);
    }
    ctx.resetTransform();
    this.stampProps(ctx, area, medium, stamps);
    if (medium !== "silhouette") ctx.drawImage(this.grain, 0, 0);
    if (medium === "sketch") {
      ctx.globalCompositeOperation = look.stain ? "multiply" : "overlay";
      ctx.fillStyle = look.stain ?? BLEACH;
      ctx.fillRect(0, 0, CHUNK, CHUNK);
    }
    ctx.restore();
    return ctx.canvas.transferToImageBitmap();
  }

  private stampProps(ctx: Context2D, area: Box, medium: Medium, stamps: Stamps): void {
    const pixels = (tiles: number): number => Math.round(tiles * stamps.tilePixels);
    for (const { motif, variant, x, y } of this.propsIn(area, medium, stamps.tilePixels)) {
      const { image, foot } = stamps.get(motif, variant, medium);
      ctx.drawImage(image, pixels(x) - foot.x - pixels(area.left), pixels(y) - foot.y - pixels(area.top));
    }
  }

  private coversIn(area: Box): CoverPainter {
    return new CoverPainter(this.covers, this.land, this.look, area);
  }

  /** From back to front. */
  private propsIn(area: Box, medium: Medium, tilePixels: number): Prop[] {
    const showsDetail = medium !== "silhouette" && tilePixels >= DETAIL_FROM;
    const shows = ({ motif, x, y }: Prop): boolean => {
      const { side, up } = reachOf(motif);
      const isAside = x + side / TILE_SIZE < area.left || x - side / TILE_SIZE > area.right;
      return (showsDetail || !motif.slight) && !isAside && y - up / TILE_SIZE <= area.bottom;
    };
    const first = Math.max(0, Math.floor(area.top) - PROP_ROWS.below);
    const end = Math.max(0, Math.ceil(area.bottom) + PROP_ROWS.above);
    const standing = this.props.slice(first, end).flatMap((row) => row.filter(shows));
    return medium === "silhouette" ? standing : this.coversIn(area).dress(standing, shows);
  }
}
