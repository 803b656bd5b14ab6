import { windowHidden } from "../platform/connect";

/** After a stall, animation carries on from where it was and does not leap. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Calls `draw` for each frame of the display while the window can be seen. Returns a function that stops it. */
export function everyFrame(draw: (elapsedSeconds: number) => void): () => void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - (last ?? now)) / 1000);
    last = now;
    if (!document.hidden && !windowHidden.peek()) draw(seconds);
  });
  return () => cancelAnimationFrame(request);
}
