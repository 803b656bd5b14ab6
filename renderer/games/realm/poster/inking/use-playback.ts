import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** A frame that comes later than this loses time, so that a slow machine misses none of the showing. */
const LONGEST_FRAME_MS = 200;

export interface Playback {
  /** From 0 to 1. */
  progress: Signal<number>;
  playing: Signal<boolean>;
}

/** Runs from nothing to the end in so many seconds, while it is playing and `isReady`. It starts at one end. */
export function usePlayback(seconds: number, isReady: boolean, startsPlaying: boolean): Playback {
  const progress = useSignal(startsPlaying ? 0 : 1);
  const playing = useSignal(startsPlaying);
  const isRunning = playing.value && isReady;
  useEffect(() => {
    if (!isRunning) return undefined;
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const passed = Math.min(LONGEST_FRAME_MS, now - (last ?? now));
      last = now;
      if (!playing.peek()) return;
      progress.value = Math.min(1, progress.peek() + passed / 1000 / seconds);
      if (progress.peek() < 1) frame = requestAnimationFrame(advance);
      else playing.value = false;
    });
    return () => cancelAnimationFrame(frame);
  }, [isRunning]);
  return { progress, playing };
}
