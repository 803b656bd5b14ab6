import { signal } from "@preact/signals";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { WorkerLink } from "#platform/worker-link";
import { PREVIEW_DPI } from "#stage/print/paper";
import { subjectOf } from "../subject";
import type { EngraverService } from "./engraver-worker";
import type { Cover, Plates } from "./plates";

/** For a screen with many more pixels across than the preview has. */
const SHARP = { dpi: 110, fromPixels: 2600 } as const;

/** A map that a worker is engraving, or has engraved. The cover comes first, and then the plates. */
export class Engraving {
  readonly cover = signal<Cover | undefined>(undefined);
  readonly plates = signal<Plates | undefined>(undefined);
  readonly failed = signal(false);
  private link: WorkerLink<EngraverService> | undefined;
  private isClosed = false;

  constructor(
    readonly map: ArchivedMap,
    kingdom: Promise<string>,
  ) {
    void this.engrave(kingdom)
      .catch(() => (this.failed.value = true))
      .finally(() => this.link?.close());
  }

  /** Stops the worker, and frees the pictures. */
  close(): void {
    const [cover, plates] = [this.cover.peek(), this.plates.peek()];
    this.isClosed = true;
    this.link?.close();
    for (const bitmap of [cover?.fog, ...(cover?.clouds ?? []), plates?.land, plates?.marks, plates?.whole])
      bitmap?.close();
  }

  private async engrave(kingdom: Promise<string>): Promise<void> {
    const name = await kingdom;
    if (this.isClosed) return;
    const link = (this.link = new WorkerLink<EngraverService>(
      new Worker(new URL("./engraver-worker.ts", import.meta.url), { type: "module" }),
    ));
    link.listen("error", () => (this.failed.value = true));
    const dpi = innerWidth * devicePixelRatio >= SHARP.fromPixels ? SHARP.dpi : PREVIEW_DPI;
    this.cover.value = await link.remote.cover(subjectOf(this.map, name), dpi);
    this.plates.value = await link.remote.plates();
  }
}
