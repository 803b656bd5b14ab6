import type { Container } from "pixi.js";
import { describe, expect, it, vi } from "vitest";
import { tileAt } from "#core/grid";
import { hexCentre } from "#core/hex";
import type { Chunk } from "#screens/clans/land/chunk";
import { Patchwork } from "#screens/clans/land/patchwork";
import { isWithin, overlap } from "#stage/geometry";
import { type MapRect, areaOf } from "#stage/paint/map-rect";
import { changed, openPlain } from "./worlds";

// Pixi asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const VIEW: MapRect = { left: 512, top: 512, width: 1280, height: 720, tilePixels: 80 };
const LAND = openPlain();
const IN_VIEW = tileAt(LAND, 14, 12);
const FRAME = 1 / 60;

/** Plays the page and the worker, and counts the pictures that have not been freed. */
class Rig {
  readonly patchwork = new Patchwork(LAND);
  pictures = 0;

  constructor() {
    this.settle(VIEW);
  }

  deliver(chunks: Chunk[]): void {
    this.pictures += chunks.length;
    for (const chunk of chunks)
      chunk.receive({ ...chunk.rect, close: () => void this.pictures-- } as ImageBitmap, true);
  }

  /** Returns the batches that were painted. */
  settle(view: MapRect): Chunk[][] {
    const batches: Chunk[][] = [];
    this.patchwork.show(view, FRAME);
    for (;;) {
      this.patchwork.show(view, 1);
      const chunks = this.patchwork.takeChunksToPaint(view);
      if (chunks.length === 0) return batches;
      batches.push(chunks);
      this.deliver(chunks);
    }
  }

  /** For each zoom that has a sprite on show, how many. */
  onShow(): number[] {
    const count = (layer: Container): number => layer.children.filter(({ visible }) => visible).length;
    return this.patchwork.container.children.map(count).filter(Boolean);
  }
}

describe("the patchwork", () => {
  it("draws only the chunks in view, and paints nothing while nothing changes", () => {
    const rig = new Rig();
    rig.patchwork.turnTo({ ...LAND, hexes: LAND.hexes.slice() });
    expect(rig.settle(VIEW)).toEqual([]);
    expect(rig.patchwork.isSharp).toBe(true);
    expect(rig.onShow()).toEqual([5 * 3]);
  });

  it("repaints what is round a change in one batch, and keeps the old picture until then", () => {
    const rig = new Rig();
    rig.patchwork.turnTo(changed(LAND, [IN_VIEW], { forest: true }));
    rig.patchwork.show(VIEW, FRAME);
    expect(rig.patchwork.isSharp).toBe(true);
    const [first, ...later] = rig.settle(VIEW);
    expect(first!.some(({ area }) => isWithin(area, hexCentre(LAND, IN_VIEW)))).toBe(true);
    expect(first!.length).toBeLessThanOrEqual(9);
    const sharp = later.flat().filter(({ rect }) => rect.tilePixels === VIEW.tilePixels);
    expect(sharp.filter(({ area }) => overlap(area, areaOf(VIEW)))).toEqual([]);
  });

  it("paints a chunk again if it changes while it is being painted", () => {
    const rig = new Rig();
    rig.patchwork.turnTo(changed(LAND, [IN_VIEW], { forest: true }));
    const underWay = rig.patchwork.takeChunksToPaint(VIEW);
    rig.patchwork.turnTo(LAND);
    rig.deliver(underWay);
    expect(rig.settle(VIEW)[0]).toEqual(underWay);
  });

  it.each([{ era: 2 }, { showsGrid: true }, { clans: [null] }])(
    "repaints the whole view for %o",
    (change) => {
      const rig = new Rig();
      rig.patchwork.turnTo({ ...LAND, ...change });
      expect(rig.settle(VIEW)[0]).toHaveLength(5 * 3);
    },
  );

  it("never shows one seat's land to the next, even a picture that was on its way", () => {
    const rig = new Rig();
    rig.patchwork.turnTo(changed(LAND, [IN_VIEW], { forest: true }));
    const underWay = rig.patchwork.takeChunksToPaint(VIEW);
    rig.patchwork.turnTo({ ...LAND, seat: 1 });
    rig.deliver(underWay);
    rig.patchwork.show(VIEW, FRAME);
    expect(rig.onShow()).toEqual([]);
    expect(rig.pictures).toBe(0);
  });

  it("stretches what it has while the zoom changes, and fills the rest from the overview", () => {
    const rig = new Rig();
    const wider = { ...VIEW, left: 0, top: 0, tilePixels: 40 };
    rig.patchwork.show(wider, FRAME);
    expect(rig.patchwork.takeChunksToPaint(wider)).toEqual([]);
    expect(rig.onShow()).toHaveLength(2);
    rig.settle(wider);
    expect(rig.onShow()).toEqual([5 * 3]);
  });

  it("frees pictures as the view moves on, and all of them at the end", () => {
    const rig = new Rig();
    for (let left = 0; left < 20_000; left += 1000) rig.settle({ ...VIEW, left });
    expect(rig.pictures).toBeLessThan(120);
    rig.patchwork.destroy();
    expect(rig.pictures).toBe(0);
  });
});
