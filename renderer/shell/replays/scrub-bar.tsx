import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/text";
import type { LiveRun } from "../../sim/live-run";
import { holdGame } from "../../sim/pace";
import { formatClock } from "../../ui";

/** One press of an arrow moves about this share of the way, in whole seconds. */
const STEP = { share: 1 / 120, mostSeconds: 10 };

/** The slider is a real one, for every device and for screen readers. What is seen is drawn under it, to the tick. */
export function ScrubBar({ run }: { run: LiveRun }): JSX.Element {
  const { first, last, scouted, verdict } = run.reel.value!;
  const tick = run.soughtTick;
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    if (!dragging) return;
    const life = new AbortController();
    for (const type of ["pointerup", "pointercancel", "blur"])
      addEventListener(type, () => setDragging(false), { signal: life.signal });
    life.signal.addEventListener("abort", holdGame());
    return () => life.abort();
  }, [dragging]);

  const clock = (ticks: number): string => formatClock(ticks / run.ticksPerSecond);
  const along = (ticks: number): string =>
    `${last > first ? (100 * (ticks - first)) / (last - first) : 100}%`;
  const seconds = (last - first) / run.ticksPerSecond;
  const step = Math.max(1, Math.min(STEP.mostSeconds, Math.round(seconds * STEP.share))) * run.ticksPerSecond;
  const steps = Math.ceil((last - first) / step);
  return (
    <div class="scrub">
      <span class="count" aria-hidden="true">
        {clock(tick)}
      </span>
      <div
        class="scrub-track"
        data-verdict={verdict}
        style={{ "--now": along(tick), "--scouted": along(scouted) }}
      >
        <i />
        <input
          type="range"
          data-focus-first
          aria-label={t("replays.bar.moment")}
          aria-valuetext={t("replays.bar.momentOf", { now: clock(tick), end: clock(last) })}
          disabled={steps === 0}
          min={0}
          max={steps}
          value={tick === last ? steps : Math.round((tick - first) / step)}
          onPointerDown={() => setDragging(true)}
          onInput={(event) => run.seek(first + event.currentTarget.valueAsNumber * step)}
        />
      </div>
      <span class="count soft" aria-hidden="true">
        {clock(last)}
      </span>
    </div>
  );
}
