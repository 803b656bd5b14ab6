import { CORNERS, type Hex, hexCentre, hexExtent } from "#core/hex";
import { type Box, moved } from "#core/vector";
import { isWater } from "#games/clans/content/ground";
import { TILE_SIZE, inWorld } from "#stage/geometry";
import { lerp, ramp } from "#stage/maths";
import { Border } from "#stage/motifs/border";
import { Brush } from "#stage/motifs/brush";
import { Stamps, reachOf } from "#stage/motifs/stamps";
import { createContext2D, resizeCanvas } from "#stage/paint/canvas";
import { paperGrain } from "#stage/paint/grain";
import { type MapRect, areaOf } from "#stage/paint/map-rect";
import { polygon } from "#stage/paint/paths";
import { INK } from "../colours";
import { type Landscape, knownNear } from "../landscape";
import { Blend } from "./blend";
import { paintFog } from "./fog";
import { paintGround } from "./ground";
import { riversRound } from "./rivers";
import { paintRoads } from "./roads";
import { type Prop, propsOn } from "./scatter";
import { Territories } from "./territory";
import { paintWater } from "./water";

/** Below this many pixels to a hex, tufts would be only specks, and lines must be thickened to be seen. */
const DETAIL_FROM = 30;
const SAMPLES_PER_HEX = { near: 8, far: 4 };
/** No hex draws anything this far from its centre. */
const OVERHANG = 1.5;
/** The zoom in view, the one before it, and the overview's. */
const ZOOMS_KEPT = 3;
const GRAIN_SIDE = 256;

/** Paints any rectangle of a landscape, at any zoom, as one opaque picture. It knows nothing of Pixi or of workers. */
export class LandPainter {
  private readonly ctx = createContext2D(1, 1, { opaque: true, lasting: true });
  private readonly grain = paperGrain(GRAIN_SIDE).toCanvas().transferToImageBitmap();
  /** The last used comes last. */
  private stamps: Stamps[] = [];
  private border: { size: string; frame: Border } | null = null;

  paint(land: Landscape, rect: MapRect): ImageBitmap {
    const { ctx } = this;
    const area = areaOf(rect);
    const isNear = rect.tilePixels >= DETAIL_FROM;
    const blend = new Blend(land, area, SAMPLES_PER_HEX[isNear ? "near" : "far"]);
    const frame = this.frameIn(land, area);
    resizeCanvas(ctx, rect);
    if (blend.grounds().length > 0) this.paintLand(land, rect, blend, frame);
    paintFog(ctx, land, blend, rect);
    if (frame) this.inWorldUnits(rect, () => frame.gild(ctx, rect.tilePixels));
    return ctx.canvas.transferToImageBitmap();
  }

  private paintLand(land: Landscape, rect: MapRect, blend: Blend, frame: Border | null): void {
    const { ctx } = this;
    const brush = new Brush(ctx, "colour", INK, rect.tilePixels / TILE_SIZE);
    const hexes = knownNear(land, areaOf(rect), OVERHANG);
    const territories = new Territories(land, hexes);
    const props = hexes.flatMap((hex) => propsOn(land, hex)).sort((a, b) => a.y - b.y);
    const weight = Math.max(1, DETAIL_FROM / rect.tilePixels);

    this.inWorldUnits(rect, () => {
      if (!blend.grounds().every(isWater)) paintGround(brush, land, blend);
      paintWater(brush, land, blend, riversRound(land, hexes));
      territories.paintWash(brush, lerp(0.36, 0.05, ramp(14, 44, rect.tilePixels)));
    });
    this.stamp(
      props.filter(({ stands }) => !stands),
      rect,
    );
    this.inWorldUnits(rect, () => paintRoads(brush, land, hexes));
    this.stamp(
      props.filter(({ stands }) => stands),
      rect,
    );
    this.inWorldUnits(rect, () => {
      if (land.showsGrid) brush.ink(honeycomb(land, hexes), 0.7 * weight, 0.42);
      territories.paintBorders(brush, weight);
      frame?.paint(brush);
    });
    this.addGrain(rect);
  }

  private addGrain({ left, top, width, height }: MapRect): void {
    const first = (edge: number): number => Math.floor(edge / GRAIN_SIDE) * GRAIN_SIDE - edge;
    for (let y = first(top); y < height; y += GRAIN_SIDE)
      for (let x = first(left); x < width; x += GRAIN_SIDE) this.ctx.drawImage(this.grain, x, y);
  }

  private inWorldUnits({ left, top, tilePixels }: MapRect, paint: () => void): void {
    this.ctx.setTransform(tilePixels / TILE_SIZE, 0, 0, tilePixels / TILE_SIZE, -left, -top);
    paint();
    this.ctx.resetTransform();
  }

  private stamp(props: readonly Prop[], { left, top, width, height, tilePixels }: MapRect): void {
    const stamps = this.stampsAt(tilePixels);
    const scale = tilePixels / TILE_SIZE;
    for (const prop of props) {
      if (prop.motif.slight && tilePixels < DETAIL_FROM) continue;
      const [x, y] = [Math.round(prop.x * tilePixels) - left, Math.round(prop.y * tilePixels) - top];
      const { side, up, down } = reachOf(prop.motif);
      if (x < -side * scale || x > width + side * scale || y < -down * scale || y > height + up * scale)
        continue;
      const { image, foot } = stamps.get(prop.motif, prop.variant, "colour");
      this.ctx.drawImage(image, x - foot.x, y - foot.y);
    }
  }

  private stampsAt(tilePixels: number): Stamps {
    const stamps = this.stamps.find((each) => each.tilePixels === tilePixels) ?? new Stamps(tilePixels, INK);
    this.stamps = [...this.stamps.filter((each) => each !== stamps), stamps];
    if (this.stamps.length > ZOOMS_KEPT) this.stamps.shift()!.release();
    return stamps;
  }

  /** The map's frame, if any of it is in the area. */
  private frameIn(land: Landscape, { left, top, right, bottom }: Box): Border | null {
    const extent = hexExtent(land);
    if (left > 1 && top > 1 && right < extent.width - 1 && bottom < extent.height - 1) return null;
    const size = [land.width, land.height].join();
    if (this.border?.size !== size) this.border = { size, frame: new Border(extent) };
    return this.border.frame;
  }
}

function honeycomb(land: Landscape, hexes: readonly Hex[]): Path2D {
  const path = new Path2D();
  for (const hex of hexes) {
    const corners = CORNERS.map((corner) => inWorld(moved(hexCentre(land, hex), corner)));
    polygon(
      corners.map(({ x, y }) => [x, y]),
      path,
    );
  }
  return path;
}
