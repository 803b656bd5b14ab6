import { useEffect, useState } from "preact/hooks";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { WorkerLink } from "#platform/worker-link";
import { PREVIEW_DPI } from "#stage/print/paper";
import { subjectOf } from "../subject";
import type { EngraverService } from "./engraver-worker";
import type { Cover, Plates } from "./plates";

/** For a screen with more pixels across than the preview has. */
const SHARP = { dpi: 110, fromPixels: 2600 } as const;

export interface Engraving {
  cover?: Cover;
  plates?: Plates;
  failed?: true;
}

function release({ cover, plates }: Engraving): void {
  for (const bitmap of [cover?.fog, ...(cover?.clouds ?? []), plates?.land, plates?.marks, plates?.whole])
    bitmap?.close();
}

/** Has a worker engrave the map, once the kingdom's name is known. The cover comes first, and then the plates. */
export function useEngraving(map: ArchivedMap, kingdom: string | undefined): Engraving {
  const [engraving, setEngraving] = useState<Engraving>({});
  useEffect(() => {
    if (kingdom === undefined) return undefined;
    let made: Engraving = {};
    let link: WorkerLink<EngraverService> | undefined;
    const add = (part: Engraving): void => setEngraving((made = { ...made, ...part }));
    async function engrave(): Promise<void> {
      link = new WorkerLink(new Worker(new URL("./engraver-worker.ts", import.meta.url), { type: "module" }));
      link.listen("error", () => add({ failed: true }));
      const dpi = innerWidth * devicePixelRatio >= SHARP.fromPixels ? SHARP.dpi : PREVIEW_DPI;
      add({ cover: await link.remote.cover(subjectOf(map, kingdom!), dpi) });
      add({ plates: await link.remote.plates() });
    }
    void engrave()
      .catch(() => add({ failed: true }))
      .finally(() => link?.close());
    return () => {
      link?.close();
      release(made);
    };
  }, [map, kingdom]);
  return engraving;
}
