import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { mapOf } from "#games/realm/archive/from-view";
import type { RealmView } from "#games/realm/view/types";
import type { Picture } from "#kit/picture";
import { renderPrint } from "#stage/print/print-client";
import { subjectOf } from "./subject";

export function posterOfMap(map: ArchivedMap, kingdom: string): Picture {
  const subject = subjectOf(map, kingdom);
  return {
    name: kingdom,
    description: subject.words.description,
    draw(dpi, signal) {
      const worker = new Worker(new URL("./poster-worker.ts", import.meta.url), { type: "module" });
      return renderPrint(worker, subject, dpi, signal);
    },
  };
}

export function posterOf(view: RealmView, kingdom: string): Picture {
  return posterOfMap(mapOf(view), kingdom);
}
