// How a panel reaches the run. The view changes 20 times a second, so each hook wakes for one part of it.
import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { UnlockId } from "../../../../sim-worker/games/realm/content/progress";
import { TICKS_PER_SECOND, seconds } from "../../../../sim-worker/games/realm/content/time";
import type { RealmEvent } from "../../../../sim-worker/games/realm/events";
import type { RealmView } from "../../../../sim-worker/games/realm/view/types";
import { useLatest } from "../../../ui";
import type { RealmContext } from "../context";

export const Realm = createContext<RealmContext | null>(null);

export function useRealm(): RealmContext {
  return useContext(Realm)!;
}

/** `pick` must return a primitive or a part of the view. `inputs` are whatever else it reads. */
export function useView<Part>(pick: (view: RealmView) => Part, inputs: unknown[] = []): Part {
  const { view } = useRealm();
  return useMemo(() => computed(() => pick(view.value)), [view, ...inputs]).value;
}

/** For a small summary that `sum` builds afresh each time. It wakes only when the contents differ. */
export function useSummary<Summary>(sum: (view: RealmView) => Summary, inputs: unknown[] = []): Summary {
  const json = useView((view) => JSON.stringify([sum(view)]), inputs);
  return useMemo(() => (JSON.parse(json) as [Summary])[0], [json]);
}

/** The whole view, once a second of play, for figures that would flicker if they followed every tick. */
export function useViewEachSecond(): RealmView {
  useView(({ tick }) => Math.floor(tick / TICKS_PER_SECOND));
  return useRealm().view.peek();
}

export function useUnlocked(unlock: UnlockId | undefined): boolean {
  return useView(({ unlocked }) => unlock === undefined || unlocked.includes(unlock), [unlock]);
}

export function useSecondsUntil(end: number | null | undefined): number {
  return useView(({ tick }) => Math.max(0, Math.ceil(seconds((end ?? 0) - tick))), [end]);
}

export function useEvents(listener: (event: RealmEvent) => void): void {
  const { events } = useRealm().run;
  const latest = useLatest(listener);
  useLayoutEffect(() => events.listen((event) => latest.current(event)), [events]);
}
