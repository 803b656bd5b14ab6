import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { UnlockId } from "../../../../sim-worker/games/realm/content/progress";
import { TICKS_PER_SECOND, seconds } from "../../../../sim-worker/games/realm/content/time";
import type { RealmTypes } from "../../../../sim-worker/games/realm/types";
import type { RealmView } from "../../../../sim-worker/games/realm/view/types";
import { runHooks } from "../../../sim/run-hooks";
import type { RealmContext } from "../context";

export const Realm = createContext<RealmContext | null>(null);

export function useRealm(): RealmContext {
  return useContext(Realm)!;
}

export const { useView, useSummary, useEvents } = runHooks<RealmTypes>(() => useRealm().run);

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
