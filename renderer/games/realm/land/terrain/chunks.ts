// The terrain at one zoom, as squares that are baked when first seen and mixed to match the state of the ground.
import type { Box } from "#core/vector";
import { ChunkCache } from "#kit/canvas/chunk-cache";
import { lerp, ramp } from "#stage/maths";
import type { Medium } from "#stage/motifs/brush";
import { Stamps } from "#stage/motifs/stamps";
import { PixelBuffer, createContext2D } from "#stage/paint/canvas";
import { clouds, heightOf, lightOf, sampleCloud } from "#stage/paint/clouds";
import type { GroundState } from "../fog/ground-state";
import { CHUNK, type TerrainArt } from "./terrain-art";

const MASK_CELL = 8;
const MASK_SIZE = CHUNK / MASK_CELL + 2;
const SPARE_CHUNKS = 4;
const MOST_FADED = 0.68;

/** Roughly in milliseconds without a GPU. Work is counted and not timed, since a canvas does it later. */
const EFFORT = { stamp: 0.5, colour: 4, sketch: 2, silhouette: 1, mix: 0.6 };

class Chunk {
  readonly baked = new Map<Medium, ImageBitmap>();
  /** What to draw: one of the baked pictures, or a mix of them. */
  picture: ImageBitmap | null = null;
  mixed: ImageBitmap | null = null;
  revision = -1;

  constructor(readonly area: Box) {}

  /** Frees the mix, and every baked picture but these. The collector would leave them for far too long. */
  keepOnly(media: readonly Medium[]): void {
    this.mixed?.close();
    this.mixed = this.picture = null;
    for (const [medium, picture] of this.baked) {
      if (media.includes(medium)) continue;
      picture.close();
      this.baked.delete(medium);
    }
  }
}

export class Chunks {
  private readonly cache: ChunkCache<Chunk>;
  private readonly stamps: Stamps;
  private readonly mask = new PixelBuffer(MASK_SIZE, MASK_SIZE);
  private readonly mixing = createContext2D(CHUNK, CHUNK);

  /** `tilePixels` is in device pixels. */
  constructor(
    readonly tilePixels: number,
    private readonly art: TerrainArt,
    private readonly ground: GroundState,
  ) {
    this.stamps = new Stamps(tilePixels, art.look.ink);
    this.cache = new ChunkCache(
      CHUNK / tilePixels,
      (area) => (ground.needsIn(area).known ? new Chunk(area) : null),
      (chunk) => chunk.keepOnly([]),
    );
  }

  /** The chunks that have something to show. A picture is null until it has been baked. */
  within(area: Box): Pick<Readonly<Chunk>, "area" | "picture">[] {
    return this.cache.within(area);
  }

  /**
   * Brings the area up to date: missing chunks from the middle outward, then the stalest mixes.
   * Returns the effort that is left.
   */
  work(area: Box, effort: number): number {
    const wanted = this.cache.within(area);
    const offCentre = ({ area: { left, right, top, bottom } }: Chunk): number =>
      Math.hypot(left + right - area.left - area.right, top + bottom - area.top - area.bottom);
    for (const chunk of wanted.sort((a, b) => a.revision - b.revision || offCentre(a) - offCentre(b))) {
      if (effort <= 0) break;
      effort -= this.refresh(chunk, effort);
    }
    return effort;
  }

  /** Frees all but the area's chunks, and the few others that were used last. */
  trimTo(area: Box): void {
    this.cache.trim(this.within(area).length + SPARE_CHUNKS);
  }

  release(): void {
    this.cache.trim(0);
    this.stamps.release();
  }

  /** Returns the effort spent. */
  private refresh(chunk: Chunk, effort: number): number {
    const needs = this.ground.needsIn(chunk.area);
    if (chunk.revision >= needs.revision) return 0;
    const media = (["colour", "sketch", "silhouette"] as const).filter((medium) => needs[medium]);
    let spent = 0;
    for (const medium of media.filter((medium) => !chunk.baked.has(medium))) {
      spent +=
        EFFORT.stamp * this.art.prepare(chunk.area, medium, this.stamps, (effort - spent) / EFFORT.stamp);
      if (spent >= effort) return spent;
      chunk.baked.set(medium, this.art.paint(chunk.area, medium, this.stamps));
      spent += EFFORT[medium];
    }
    chunk.revision = needs.revision;
    chunk.keepOnly(media);
    chunk.mixed = media.length > 1 ? this.mix(chunk, media) : null;
    chunk.picture = chunk.mixed ?? chunk.baked.get(media[0]!)!;
    return spent + EFFORT.mix * (media.length - 1);
  }

  /** Starts from the richest medium, and rubs it out where the next one should show through. */
  private mix(chunk: Chunk, media: readonly Medium[]): ImageBitmap {
    const ctx = this.mixing;
    media.forEach((medium, index) => {
      if (index > 0) {
        ctx.globalCompositeOperation = "destination-out";
        const side = MASK_SIZE * MASK_CELL;
        ctx.drawImage(this.maskFor(chunk.area, medium), -MASK_CELL, -MASK_CELL, side, side);
      }
      ctx.globalCompositeOperation = "destination-over";
      ctx.drawImage(chunk.baked.get(medium)!, 0, 0);
    });
    return ctx.canvas.transferToImageBitmap();
  }

  /** Colour drains in blots, as from wet paper, and never tile by tile. */
  private maskFor(area: Box, medium: Medium): OffscreenCanvas {
    const { ground } = this;
    const { billows } = clouds();
    const cell = MASK_CELL / this.tilePixels;
    return this.mask
      .fill((column, row) => {
        const x = area.left + (column - 0.5) * cell;
        const y = area.top + (row - 0.5) * cell;

        if (medium === "silhouette") return (255 * ramp(0.45, 0.05, ground.valueAt("open", x, y))) << 24;
        const blots = sampleCloud(billows, x * 19, y * 19);
        const blot = heightOf(blots);
        const [bledX, bledY] = [x + 1.1 * (blot - 0.5), y + 0.8 * (lightOf(blots) - 0.5)];
        const drain = ground.valueAt("drain", bledX, bledY) / (ground.valueAt("open", bledX, bledY) || 1);
        // Fading ground keeps some colour to the last, which tells it from lost ground.
        const faded = ramp(0, 0.5, drain - 0.5 * blot * ramp(0, 0.3, drain));
        return (255 * lerp(MOST_FADED * faded, 1, ramp(0.8, 0.95, drain))) << 24;
      })
      .toCanvas();
  }
}
