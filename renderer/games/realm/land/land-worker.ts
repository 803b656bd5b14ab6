// The land is painted here, in a worker, so that neither fog nor baking can hold up a frame. land.ts is the page's end.
import { expose, transfer } from "comlink";
import type { Scenery } from "#games/realm/view/types";
import { type Banding, Bands } from "#stage/paint/bands";
import { createContext2D, resizeCanvas } from "#stage/paint/canvas";
import type { MapRect } from "#stage/paint/map-rect";
import { learnOfGpu } from "#stage/renderer-choice";
import { LandPainter, type LandState } from "./land-painter";

/** Under a lens the land is dimmed, so that the washes read the same on any ground. */
const VEIL = "#0c0e2060";

export class LandWorker {
  private scenery!: Scenery;
  private ctx!: ReturnType<typeof createContext2D>;
  private painter: LandPainter | null = null;
  private bands: Bands | null = null;

  open(scenery: Scenery, hasGpu: boolean): void {
    learnOfGpu(hasGpu);
    this.scenery = scenery;
    this.ctx = createContext2D(1, 1, { opaque: true });
    // When the graphics driver resets, every canvas comes back blank, so all that was baked is made again.
    this.ctx.canvas.addEventListener("contextrestored", () => (this.painter = null));
  }

  /** The first call bakes all that is in view. */
  advance(state: LandState, seconds: number, view: MapRect): void {
    if (this.painter) return this.painter.advance(state, seconds);
    this.painter = new LandPainter(this.scenery, state);
    this.painter.terrain.work(view, Infinity);
  }

  shade(banding: Banding | null): void {
    this.bands = banding && new Bands(this.scenery, banding);
  }

  /** Returns whether there is more to bake. */
  bake(view: MapRect, effort: number): boolean {
    return this.painter?.terrain.work(view, effort) ?? false;
  }

  /** One pixel of fog spans `fogCell` of the rectangle's. */
  paint(rect: MapRect, fogCell: number): ImageBitmap {
    const { ctx, painter, bands } = this;
    resizeCanvas(ctx, rect);
    painter?.shadeFog(rect, fogCell);
    painter?.paint(ctx, rect);
    if (bands) {
      ctx.fillStyle = VEIL;
      ctx.fillRect(0, 0, rect.width, rect.height);
      bands.paint(ctx, rect);
    }
    const picture = ctx.canvas.transferToImageBitmap();
    return transfer(picture, [picture]);
  }
}

expose(new LandWorker());
