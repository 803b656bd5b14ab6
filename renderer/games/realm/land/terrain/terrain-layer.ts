import type { Box } from "#core/vector";
import { grown } from "#stage/geometry";
import { SILHOUETTE } from "#stage/motifs/brush";
import type { Context2D } from "#stage/paint/canvas";
import { type MapRect, areaOf } from "#stage/paint/map-rect";
import { type GroundState, PAD } from "../fog/ground-state";
import { STEP_SECONDS } from "../surfaces/covers";
import { Chunks } from "./chunks";
import { CHUNK, type TerrainArt } from "./terrain-art";

const OVERVIEW_TILE_PIXELS = 10;
/** The overview gets one turn in this many, however busy the view is, so that it is ready when a zoom needs it. */
const OVERVIEW_EVERY = 8;
/** The overview is dear to bake and seldom seen, so its surfaces may be this many seconds old. */
const OVERVIEW_PATIENCE = 20;
/** A tide changes the whole view at once, and the rules do not wait, so surfaces in view have this much effort of their own. */
const SURFACE_EFFORT = 120;

/** Draws the terrain at any zoom without waiting: what is not baked yet is stretched from another zoom. */
export class TerrainLayer {
  private readonly overview: Chunks;
  private sharp: Chunks | null = null;
  private turns = 0;
  private former: Chunks | null = null;

  constructor(
    private readonly art: TerrainArt,
    private readonly ground: GroundState,
  ) {
    this.overview = new Chunks(OVERVIEW_TILE_PIXELS, art, ground, OVERVIEW_PATIENCE);
  }

  /** Bakes what is in view, then what is near it, and only then the overview. Returns whether more may be left. */
  work(rect: MapRect, effort: number): boolean {
    if (this.sharp?.tilePixels !== rect.tilePixels) {
      this.former?.release();
      this.former = this.sharp;
      this.sharp = new Chunks(rect.tilePixels, this.art, this.ground);
    }
    let left = ++this.turns % OVERVIEW_EVERY === 0 ? this.workOnOverview(effort) : effort;
    const inView = areaOf(rect);
    const near = grown(inView, CHUNK / rect.tilePixels);
    this.sharp.trimTo(near);
    const wasBehind = this.sharp.catchUp(inView, SURFACE_EFFORT);
    left = this.sharp.work(inView, left);
    if (left <= 0 || wasBehind) return true;
    this.former?.release();
    this.former = null;
    // With all the time it wants, it bakes the overview instead, or zooming straight out would show holes.
    if (effort < Infinity) left = this.sharp.work(near, left);
    return this.workOnOverview(left) <= 0;
  }

  private workOnOverview(effort: number): number {
    const { width, height } = this.art.scenery;
    return this.overview.work(grown({ left: 0, top: 0, right: width, bottom: height }, PAD), effort);
  }

  draw(ctx: Context2D, rect: MapRect): void {
    ctx.fillStyle = SILHOUETTE.body;
    ctx.fillRect(0, 0, rect.width, rect.height);
    const layers = [this.sharp, this.former, this.overview].filter((layer) => layer !== null);
    // Chunks kept for a much wider view than they were baked for would be too many to be worth it.
    const useful = layers.filter(
      (layer) => layer === this.overview || layer.tilePixels <= 3 * rect.tilePixels,
    );
    this.drawFrom(useful, ctx, rect, areaOf(rect));
  }

  private drawFrom([layer, ...fallbacks]: Chunks[], ctx: Context2D, rect: MapRect, area: Box): void {
    const across = (x: number): number => Math.round(x * rect.tilePixels) - rect.left;
    const down = (y: number): number => Math.round(y * rect.tilePixels) - rect.top;
    for (const { picture, former, shownAt, area: chunk } of layer?.within(area) ?? []) {
      const part = {
        left: Math.max(area.left, chunk.left),
        top: Math.max(area.top, chunk.top),
        right: Math.min(area.right, chunk.right),
        bottom: Math.min(area.bottom, chunk.bottom),
      };
      const [x, y] = [across(part.left), down(part.top)];
      const [width, height] = [across(part.right) - x, down(part.bottom) - y];
      const scale = layer!.tilePixels / rect.tilePixels;
      const [fromX, fromY] = [(x - across(chunk.left)) * scale, (y - down(chunk.top)) * scale];
      // Rounding may reach past a stretched chunk's edge, and what is not there would show as a dark seam.
      const [wide, tall] = [Math.min(width * scale, CHUNK - fromX), Math.min(height * scale, CHUNK - fromY)];
      const place = [fromX, fromY, wide, tall, x, y, width, height] as const;
      if (picture) ctx.drawImage(picture, ...place);
      else if (!former) this.drawFrom(fallbacks, ctx, rect, part);
      const lingering = picture ? 1 - (this.art.covers.clock - shownAt) / STEP_SECONDS : 1;
      if (!former || lingering <= 0) continue;
      ctx.globalAlpha = lingering;
      ctx.drawImage(former, ...place);
      ctx.globalAlpha = 1;
    }
  }
}
