import type { Art } from "./art";
import { type Frame, Sheet } from "./sheet";

/** The zoom must rest this long before everything is baked again for it. */
const SETTLE_SECONDS = 0.15;
/** For how long, and for how much of each frame, old frames are replaced by new ones. */
const HANDOVER = { seconds: 3, msPerFrame: 3 };
/** Past this, the atlas starts afresh and so drops whatever is no longer drawn. */
const MOST_PAGES = 24;
const MOST_DENSITY = 4;

/**
 * Bakes each picture the first time it is drawn, at exactly the size shown: a sprite that is copied pixel for
 * pixel is the sharpest, and without a GPU the fastest. While the zoom is changing, the old frames are stretched.
 */
export class Atlas {
  private sheet: Sheet | null = null;
  private outgoing: Sheet | null = null;
  private density = 1;
  private restedFor = 0;
  private sheetAge = 0;
  private bakingMs = 0;

  /** Call before each frame, with the device pixels that a unit of art covers. */
  prepare(density: number, elapsedSeconds: number): void {
    const wanted = Math.min(density, MOST_DENSITY);
    this.restedFor = wanted === this.density ? this.restedFor + elapsedSeconds : 0;
    this.density = wanted;
    this.sheetAge += elapsedSeconds;
    this.bakingMs = 0;
    if (!this.sheet) return;
    const rezoomed = this.sheet.density !== wanted && this.restedFor >= SETTLE_SECONDS;
    if (rezoomed || this.sheet.pageCount > MOST_PAGES) this.handOver(this.sheet);
    else if (this.sheetAge > HANDOVER.seconds) this.dropOutgoing();
  }

  frameOf(picture: Art): Frame {
    this.sheet ??= new Sheet(this.density);
    const ready = this.sheet.frames.get(picture);
    if (ready) return ready;
    const standIn = this.bakingMs > HANDOVER.msPerFrame && this.outgoing?.frames.get(picture);
    if (standIn) return standIn;
    const began = performance.now();
    const frame = this.sheet.bake(picture);
    this.bakingMs += performance.now() - began;
    return frame;
  }

  upload(): void {
    this.sheet?.upload();
  }

  destroy(): void {
    this.dropOutgoing();
    this.sheet?.destroy();
  }

  private handOver(sheet: Sheet): void {
    this.dropOutgoing();
    this.outgoing = sheet;
    this.sheet = null;
    this.sheetAge = 0;
  }

  private dropOutgoing(): void {
    this.outgoing?.destroy();
    this.outgoing = null;
  }
}
