// The terrain at one zoom, as squares that are baked when first seen and mixed to match the state of the ground.
import type { Box } from "#core/vector";
import { ChunkCache } from "#kit/canvas/chunk-cache";
import { lerp, ramp } from "#stage/maths";
import type { Medium } from "#stage/motifs/brush";
import { Stamps } from "#stage/motifs/stamps";
import { PixelBuffer, createContext2D } from "#stage/paint/canvas";
import { clouds, heightOf, lightOf, sampleCloud } from "#stage/paint/clouds";
import type { GroundState } from "../fog/ground-state";
import { STEP_SECONDS } from "../surfaces/covers";
import { CHUNK, type TerrainArt } from "./terrain-art";

const MASK_CELL = 8;
const MASK_SIZE = CHUNK / MASK_CELL + 2;
const SPARE_CHUNKS = 4;
const MOST_FADED = 0.62;

/** Roughly in milliseconds without a GPU. Work is counted and not timed, since a canvas does it later. */
const EFFORT = { stamp: 0.5, colour: 4, sketch: 2, silhouette: 1, mix: 0.6 };

/** How much of the sketch shows. Fading ground keeps some colour to the last, which tells it from lost ground. */
export function sketchShare(drain: number, blot: number): number {
  const faded = ramp(0, 0.5, drain - 0.5 * blot * ramp(0, 0.3, drain));
  return lerp(MOST_FADED * faded, 1, ramp(0.8, 0.95, drain));
}

export type ShownChunk = Pick<Readonly<Chunk>, "area" | "picture" | "former" | "shownAt">;

class Chunk {
  readonly baked = new Map<Medium, ImageBitmap>();
  /** What to draw: one of the baked pictures, or a mix of them. */
  picture: ImageBitmap | null = null;
  mixed: ImageBitmap | null = null;
  revision = -1;
  /** The picture from before its surfaces changed. It shows until the next is baked, and then fades. */
  former: ImageBitmap | null = null;
  /** The revision of its surfaces, and when on their clock they were first shown. */
  surfaced = 0;
  shownAt = -Infinity;

  constructor(readonly area: Box) {}

  /** Sets the picture aside, and frees whatever else shows the old surfaces. */
  retire(): void {
    const { picture } = this;
    if (picture) {
      this.forget();
      this.former = picture;
      if (picture === this.mixed) this.mixed = null;
      for (const [medium, baked] of this.baked) if (baked === picture) this.baked.delete(medium);
    }
    this.keepOnly(["silhouette"]);
    this.revision = -1;
  }

  forget(): void {
    this.former?.close();
    this.former = null;
  }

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

  /** `tilePixels` is in device pixels. A chunk is repainted for its surfaces at most once in `patience` seconds. */
  constructor(
    readonly tilePixels: number,
    private readonly art: TerrainArt,
    private readonly ground: GroundState,
    private readonly patience = STEP_SECONDS,
  ) {
    this.stamps = new Stamps(tilePixels, art.look.ink);
    this.cache = new ChunkCache(
      CHUNK / tilePixels,
      (area) => (ground.needsIn(area).known ? new Chunk(area) : null),
      (chunk) => {
        chunk.keepOnly([]);
        chunk.forget();
      },
    );
  }

  /** The chunks that have something to show. A picture is null until it has been baked. */
  within(area: Box): ShownChunk[] {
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

  /** Repaints the chunks whose surfaces have changed, the longest shown first. Returns whether there were any. */
  catchUp(area: Box, effort: number): boolean {
    const wanted = this.cache.within(area);
    for (const chunk of wanted) this.resurface(chunk);
    const behind = wanted.filter(({ picture, former }) => former && !picture);
    for (const chunk of behind.sort((a, b) => a.shownAt - b.shownAt)) {
      if (effort <= 0) break;
      effort -= this.refresh(chunk, effort);
    }
    return behind.length > 0;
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
    this.resurface(chunk);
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
    if (!chunk.picture) chunk.shownAt = this.art.covers.clock;
    chunk.revision = needs.revision;
    chunk.keepOnly(media);
    chunk.mixed = media.length > 1 ? this.mix(chunk, media) : null;
    chunk.picture = chunk.mixed ?? chunk.baked.get(media[0]!)!;
    return spent + EFFORT.mix * (media.length - 1);
  }

  private resurface(chunk: Chunk): void {
    const { covers } = this.art;
    const age = covers.clock - chunk.shownAt;
    if (chunk.picture && age >= STEP_SECONDS) chunk.forget();
    const surfaced = age < this.patience ? chunk.surfaced : covers.revisionIn(chunk.area);
    if (surfaced > chunk.surfaced) chunk.retire();
    chunk.surfaced = surfaced;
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
        return (255 * sketchShare(drain, blot)) << 24;
      })
      .toCanvas();
  }
}
