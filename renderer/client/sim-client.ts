import { type ReadonlySignal, batch, effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import { holdGame, paused, speed } from "#platform/pace";
import { thinkingMs } from "#platform/thinking";
import type { Frame } from "#runtime/frames";
import { viewChanged } from "#stage/frame-loop";
import { Bookmark, bookmarkOf, forgetBookmark } from "./bookmarks";
import { LiveRun } from "./live-run";
import type { SimWorker } from "./sim-worker";

/** The run on screen, or null at the title. */
export const currentRun = signal<LiveRun | null>(null);

// A game of turns has no clock to stop, and would only stop being kept safe.
effect(() => {
  const run = currentRun.value;
  if (run?.inTurns && !run.watching && paused.value) paused.value = false;
});
effect(() => {
  const run = currentRun.value;
  if (run) run.bookmark.paused = paused.value;
});
effect(() => {
  const run = currentRun.value;
  return () => run?.bookmark.noteView();
});
effect(() => currentRun.value?.view.subscribe(() => viewChanged.emit()));

interface Manner {
  /** A kingdom's, whose games are found as they were left. */
  slot?: string;
  /** Unless given, the speed of play. */
  pace?: ReadonlySignal<number>;
  beforeShowing?(run: LiveRun): void;
}

/** Each run that this worker opens is put on screen, and stands still whenever another has taken its place. */
export async function showRunsOf(
  worker: SimWorker,
  { slot, pace = speed, beforeShowing }: Manner = {},
): Promise<void> {
  const { runtime } = worker;
  let own: LiveRun | undefined;

  function receive(frame: Frame): void {
    if (worker.stopped) return;
    if (frame.kind === "fault") return worker.fail(frame.message);
    if (frame.kind === "progress") return worker.progress.emit(frame);
    requestAnimationFrame(() => void runtime.acknowledge());
    if (frame.kind === "update") return own?.receive(frame);
    // A new run waits for the next frame, by when the screen has put up whatever else holds it.
    requestAnimationFrame(holdGame());
    if (own && slot !== undefined) forgetBookmark(slot, frame.game);
    const bookmark = slot === undefined ? new Bookmark() : bookmarkOf(slot, frame);
    const run = (own = new LiveRun(frame, runtime, pace, bookmark));
    beforeShowing?.(run);
    batch(() => {
      paused.value = bookmark.paused;
      currentRun.value = run;
    });
  }

  await worker.ask(() => runtime.connect(proxy(receive)));
  worker.ended.listen(thinkingMs.subscribe((ms) => void runtime.limitThinking(ms)));
  worker.ended.listen(
    effect(() => {
      const shown = currentRun.value;
      if (own) void runtime.setSpeed(shown === own ? pace.value : 0);
    }),
  );
}
