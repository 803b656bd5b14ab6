import { Container } from "pixi.js";
import { hexExtent } from "#core/hex";
import { grown } from "#stage/geometry";
import { type MapRect, areaOf } from "#stage/paint/map-rect";
import type { Chunk } from "./chunk";
import { ChunkLayer } from "./chunk-layer";
import { type Landscape, changedAreas, isSameWorld } from "./landscape";

/** The overview stands in for chunks that are not painted yet. Its margin is in hexes. */
const OVERVIEW = { tilePixels: 10, margin: 3 };
/** Chunks are painted for a new zoom only once it has held this long. */
const ZOOM_SETTLES_SECONDS = 0.1;
/** Small, so that a change on the map never waits long behind them. */
const BATCH = { inView: 4, near: 1, overview: 1 };

/** Keeps the view covered with the best pictures that there are, and says which chunks to paint next. */
export class Patchwork {
  readonly container = new Container({ eventMode: "none" });
  /** Whether the whole view has been painted, at its own zoom. */
  isSharp = false;
  private overview = this.addLayer(OVERVIEW.tilePixels);
  private sharp: ChunkLayer | null = null;
  /** The last zoom's, kept until this one's fills the view. */
  private former: ChunkLayer | null = null;
  private zoom = { tilePixels: 0, heldSeconds: 0 };

  constructor(public land: Landscape) {}

  /** Outdates what has changed. What another seat knew, or another map, is gone at once. */
  turnTo(land: Landscape): void {
    const before = this.land;
    if (land === before) return;
    this.land = land;
    if (isSameWorld(before, land)) {
      const areas = changedAreas(before, land);
      for (const layer of this.layers()) layer.outdate(areas);
    } else {
      for (const layer of this.layers()) layer.destroy();
      this.sharp = this.former = null;
      this.overview = this.addLayer(OVERVIEW.tilePixels);
    }
  }

  show(view: MapRect, seconds: number): void {
    const { tilePixels } = view;
    const heldSeconds = tilePixels === this.zoom.tilePixels ? this.zoom.heldSeconds + seconds : 0;
    this.zoom = { tilePixels, heldSeconds };
    if (!this.sharp || (this.sharp.tilePixels !== tilePixels && heldSeconds >= ZOOM_SETTLES_SECONDS)) {
      this.former?.destroy();
      [this.former, this.sharp] = [this.sharp, this.addLayer(tilePixels)];
    }
    const isCovered = this.sharp.show(view, seconds);
    this.isSharp = isCovered && this.sharp.tilePixels === tilePixels;
    if (isCovered) {
      this.former?.destroy();
      this.former = null;
    }
    this.overview.show(isCovered || this.former?.show(view, seconds) ? null : view, seconds);
  }

  /** Gives each chunk out once, until it is outdated again. Those in view come first, and the overview last. */
  takeChunksToPaint(view: MapRect): Chunk[] {
    const chunks = this.mostWanted(view);
    for (const chunk of chunks) chunk.isStale = false;
    return chunks;
  }

  destroy(): void {
    for (const layer of this.layers()) layer.destroy();
    this.container.destroy();
  }

  private mostWanted(view: MapRect): Chunk[] {
    const { sharp, land } = this;
    if (sharp?.tilePixels !== view.tilePixels) return [];
    const near = grown(areaOf(view), sharp.span);
    sharp.trimTo(near);
    const inView = sharp.staleIn(areaOf(view));
    // All that has changed on screen goes together, so that no seam shows between the old and the new.
    const changed = inView.filter((chunk) => chunk.isPainted);
    if (inView.length > 0) return changed.length > 0 ? changed : inView.slice(0, BATCH.inView);
    const beside = sharp.staleIn(near);
    if (beside.length > 0) return beside.slice(0, BATCH.near);
    const { width, height } = hexExtent(land);
    const whole = grown({ left: 0, top: 0, right: width, bottom: height }, OVERVIEW.margin);
    return this.overview.staleIn(whole).slice(0, BATCH.overview);
  }

  private layers(): ChunkLayer[] {
    return [this.overview, this.former, this.sharp].filter((layer) => layer !== null);
  }

  private addLayer(tilePixels: number): ChunkLayer {
    const layer = new ChunkLayer(tilePixels);
    this.container.addChild(layer.container);
    return layer;
  }
}
