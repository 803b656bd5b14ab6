import { useEffect, useMemo, useState } from "preact/hooks";
import type { LiveRun } from "#client/live-run";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { type MapFault, unpackMap } from "#games/realm/archive/codec";
import type { RealmTypes } from "#games/realm/types";
import { useRealm, useView } from "../panels/use-realm";

/** The page is given its turn after so long spent unpacking. */
const BUSY_MS = 12;

export interface Exhibit {
  run: number;
  map: ArchivedMap | MapFault;
}

interface Request {
  isWon: boolean;
  answer: Promise<Exhibit[]>;
  exhibits?: Exhibit[];
}

/** Only the winning of a run adds to the Archives, so they are fetched at most twice in each. */
const requests = new WeakMap<LiveRun<RealmTypes>, Request>();

async function fetchExhibits(run: LiveRun<RealmTypes>): Promise<Exhibit[]> {
  const { entries } = await run.archives();
  const exhibits: Exhibit[] = [];
  let restedAt = performance.now();
  for (const entry of entries.filter(({ game }) => game === run.game)) {
    exhibits.push({ run: entry.run, map: unpackMap(entry.packed) });
    if (performance.now() - restedAt < BUSY_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
  return exhibits;
}

/** Oldest first, with the maps that cannot be read among them. Null while it is being fetched. */
export function useExhibits(): Exhibit[] | null {
  const { run } = useRealm();
  const isWon = useView(({ phase }) => phase === "ascended");
  if (requests.get(run)?.isWon !== isWon) requests.set(run, { isWon, answer: fetchExhibits(run) });
  const request = requests.get(run)!;
  const [, setShown] = useState(request.exhibits);
  useEffect(() => void request.answer.then((exhibits) => setShown((request.exhibits = exhibits))), [request]);
  return request.exhibits ?? null;
}

export function mapsAmong(exhibits: Exhibit[]): ArchivedMap[] {
  return exhibits.flatMap(({ map }) => (typeof map === "string" ? [] : map));
}

/** The kingdom's finished maps, oldest first, with the run just won among them. Null while they are being fetched. */
export function useArchives(): ArchivedMap[] | null {
  const exhibits = useExhibits();
  return useMemo(() => exhibits && mapsAmong(exhibits), [exhibits]);
}

/** Its name is asked for afresh, since it may have been changed. */
export async function kingdomOf(run: LiveRun<RealmTypes>): Promise<string> {
  return (await run.archives()).kingdom;
}
