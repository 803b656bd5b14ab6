import { Container } from "pixi.js";
import { type Box, apart } from "#core/vector";
import { ChunkCache } from "#kit/canvas/chunk-cache";
import { middleOf, overlap } from "#stage/geometry";
import { type MapRect, areaOf } from "#stage/paint/map-rect";
import { CHUNK, Chunk } from "./chunk";

/** Enough to pan away by a screen or so and come back to a picture. */
const SPARE_CHUNKS = 48;

/** The land at one zoom, as chunks that are painted when they are first wanted. */
export class ChunkLayer {
  readonly container = new Container({ eventMode: "none" });
  /** A chunk's side, in hexes. */
  readonly span: number;
  private readonly chunks = new Set<Chunk>();
  private readonly cache: ChunkCache<Chunk>;

  /** `tilePixels` is in device pixels. */
  constructor(readonly tilePixels: number) {
    this.span = CHUNK / tilePixels;
    this.cache = new ChunkCache(
      this.span,
      (area) => {
        const chunk = new Chunk(area, tilePixels, this.container);
        this.chunks.add(chunk);
        return chunk;
      },
      (chunk) => {
        this.chunks.delete(chunk);
        chunk.destroy();
      },
    );
  }

  outdate(areas: readonly Box[]): void {
    for (const chunk of this.chunks) chunk.isStale ||= areas.some((area) => overlap(area, chunk.area));
  }

  /** From the middle outward. */
  staleIn(area: Box): Chunk[] {
    const offCentre = (chunk: Chunk): number => apart(middleOf(chunk.area), middleOf(area));
    const stale = this.cache.within(area).filter((chunk) => chunk.isStale);
    return stale.sort((a, b) => offCentre(a) - offCentre(b));
  }

  /** Frees all but the area's chunks, and some others that were used last. */
  trimTo(area: Box): void {
    this.cache.trim(this.cache.within(area).length + SPARE_CHUNKS);
  }

  /** Shows the chunks in view, or for null none. Returns whether they leave no gap. */
  show(view: MapRect | null, seconds: number): boolean {
    const area = view && areaOf(view);
    let shown = 0;
    for (const chunk of this.chunks) {
      const shows = area !== null && chunk.isPainted && overlap(area, chunk.area);
      chunk.showIn(shows ? view : null, seconds);
      shown += Number(shows);
    }
    const count = (from: number, to: number): number =>
      Math.ceil(to / this.span) - Math.floor(from / this.span);
    return area !== null && shown >= count(area.left, area.right) * count(area.top, area.bottom);
  }

  destroy(): void {
    this.cache.trim(0);
    this.container.destroy();
  }
}
