// The terrain at one zoom, as squares that are baked when first seen and mixed to match the state of the ground.
import type { Box } from "#core/vector";
import { ChunkCache } from "#kit/canvas/chunk-cache";
import { lerp, ramp } from "#stage/maths";
import type { Medium } from "#stage/motifs/brush";
import { Stamps } from "#stage/motifs/stamps";
import { PixelBuffer, createContext2D } from "#stage/paint/canvas";
import { clouds, heightOf, lightOf, sampleCloud } from "#stage/paint/clouds";
import { contours } from "#stage/paint/contours";
import { Field } from "#stage/paint/field";
import { rounded } from "#stage/paint/paths";
import type { GroundState } from "../fog/ground-state";
import { STEP_SECONDS } from "../surfaces/covers";
import { CHUNK, type TerrainArt } from "./terrain-art";

const MASK_CELL = 8;
/** A mask reaches this many cells past its chunk, so that where an outline is cut off never shows. */
const MASK_MARGIN = 2;
const MASK_SIZE = CHUNK / MASK_CELL + 2 * MASK_MARGIN;
/** How far the blots push the ground's states about, in tiles from one extreme to the other. */
const BLEED = 0.7;
const SPARE_CHUNKS = 4;
const MOST_FADED = 0.62;

/** Roughly in milliseconds without a GPU. Work is counted and not timed, since a canvas does it later. */
const EFFORT = { stamp: 0.5, colour: 4, sketch: 2, silhouette: 1, mix: 0.6 };

/** How much of the sketch shows. Fading ground keeps some colour to the last, which tells it from lost ground. */
export function sketchShare(drain: number, lost: number, blot: number): number {
  const faded = ramp(0, 0.5, drain - 0.5 * blot * ramp(0, 0.3, drain));
  return lerp(MOST_FADED * faded, 1, ramp(0.4, 0.6, lost));
}

/** Where the middle of a mask's cell is in its chunk. */
function pixelOf(cell: number): number {
  return (cell + 0.5 - MASK_MARGIN) * MASK_CELL;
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
  private readonly lost = new Field(MASK_SIZE, MASK_SIZE);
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
    chunk.mixed = media.length > 1 || needs.lost ? this.mix(chunk, media, needs.lost) : null;
    chunk.picture = chunk.mixed ?? chunk.baked.get(media[0]!)!;
    return spent + EFFORT.mix * (media.length - 1 + +needs.lost);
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
  private mix({ area, baked }: Chunk, media: readonly Medium[], isAnyLost: boolean): ImageBitmap {
    const ctx = this.mixing;
    media.forEach((medium, index) => {
      if (index > 0) {
        const mask = medium === "sketch" ? this.drainIn(area) : this.unknownIn(area);
        const [corner, side] = [-MASK_MARGIN * MASK_CELL, MASK_SIZE * MASK_CELL];
        ctx.globalCompositeOperation = "destination-out";
        ctx.drawImage(mask.toCanvas(), corner, corner, side, side);
      }
      ctx.globalCompositeOperation = "destination-over";
      ctx.drawImage(baked.get(medium)!, 0, 0);
      ctx.globalCompositeOperation = "source-over";
      if (medium === "sketch" && isAnyLost)
        this.art.hatching.draw(ctx, this.tilePixels, index > 0 ? this.lostShape() : undefined);
    });
    return ctx.canvas.transferToImageBitmap();
  }

  private maskOf(area: Box, shareAt: (x: number, y: number, sample: number) => number): PixelBuffer {
    const along = (start: number, cell: number): number => start + pixelOf(cell) / this.tilePixels;
    return this.mask.fill(
      (column, row) =>
        (255 * shareAt(along(area.left, column), along(area.top, row), row * MASK_SIZE + column)) << 24,
    );
  }

  private unknownIn(area: Box): PixelBuffer {
    return this.maskOf(area, (x, y) => ramp(0.45, 0.05, this.ground.valueAt("open", x, y)));
  }

  /** Colour drains in blots, as from wet paper, and never tile by tile. It notes what is lost, for `lostShape`. */
  private drainIn(area: Box): PixelBuffer {
    const { ground } = this;
    const { billows } = clouds();
    return this.maskOf(area, (x, y, sample) => {
      const blots = sampleCloud(billows, x * 19, y * 19);
      const blot = heightOf(blots);
      const [bledX, bledY] = [x + BLEED * (blot - 0.5), y + BLEED * (lightOf(blots) - 0.5)];
      const [open, loss] = [ground.valueAt("open", bledX, bledY), ground.valueAt("loss", bledX, bledY)];
      // Only the held tiles count here, so that held ground keeps its colour right up to the line.
      const drain = (ground.valueAt("drain", bledX, bledY) - loss) / Math.max(0.01, open - loss);
      const lost = (this.lost.values[sample] = loss / (open || 1));
      return sketchShare(drain, lost, blot);
    });
  }

  /** In the chunk's pixels. */
  private lostShape(): Path2D {
    const loops = contours(this.lost, 0.5, { left: 0, top: 0, right: MASK_SIZE - 1, bottom: MASK_SIZE - 1 });
    return rounded(loops.map((loop) => loop.map(({ x, y }) => ({ x: pixelOf(x), y: pixelOf(y) }))));
  }
}
