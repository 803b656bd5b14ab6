import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ArchivedMap } from "#games/realm/archive/archived-map";
import { mapOf } from "#games/realm/archive/from-view";
import { seconds } from "#games/realm/content/time";
import type { RealmContext } from "../context";
import { useRealm, useView } from "../panels/use-realm";
import { Engraving } from "../poster/inking/engraving";
import { kingdomOf } from "./use-archives";

/** The run's own engraving is kept this long after one dialog has closed, for the next. */
const LINGER_MS = 1000;

interface Kept {
  moment: string;
  engraving: Engraving;
  users: number;
}

const kept = new WeakMap<RealmContext, Kept>();

export function useEngraving(map: ArchivedMap): Engraving {
  const { run } = useRealm();
  const engraving = useMemo(() => new Engraving(map, kingdomOf(run)), [map]);
  useLayoutEffect(() => () => engraving.close(), [engraving]);
  return engraving;
}

/** Of the run as it stands. It takes a few seconds, so the dialog that comes before victory has it begun. */
export function useEngravingOfRun(): Engraving {
  const context = useRealm();
  const moment = useView(({ tick, charted }) => `${Math.floor(seconds(tick))} ${charted}`);
  if (kept.get(context)?.moment !== moment) {
    const engraving = new Engraving(mapOf(context.view.peek()), kingdomOf(context.run));
    kept.set(context, { moment, engraving, users: 0 });
  }
  const own = kept.get(context)!;
  useLayoutEffect(() => {
    own.users++;
    const closeIfUnused = (): void => {
      if (own.users > 0) return;
      own.engraving.close();
      if (kept.get(context) === own) kept.delete(context);
    };
    return () => {
      own.users--;
      setTimeout(closeIfUnused, LINGER_MS);
    };
  }, [own]);
  return own.engraving;
}
