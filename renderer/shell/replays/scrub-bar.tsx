import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { LiveRun } from "#client/live-run";
import { leastBy } from "#core/maths";
import { perform } from "#input/actions";
import { keys } from "#input/bindings";
import { t } from "#locales/text";
import { holdGame, paused } from "#platform/pace";
import { classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { nameOfMoment, shareAlong, stopsOf } from "./moments";
import styles from "./replays.module.css";

const OWN_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];
const STILL_HEARD = ["pause", "replaySlower", "replayFaster"] as const;

/** However the slider came by the focus, it takes its own keys, and leaves the rest of the replay's alone. */
function sortKey(event: KeyboardEvent): void {
  if (OWN_KEYS.includes(event.code)) return event.stopPropagation();
  const action = STILL_HEARD.find((id) => keys.of(id).includes(event.code));
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) perform(action);
}

/** The slider is a real one, for every device and for screen readers. What is seen is drawn under it, to the tick. */
export function ScrubBar({ run }: { run: LiveRun }): JSX.Element {
  const { last, verifiedTo, verdict } = run.replay.value!;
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

  const clock = (ticks: number): string => nameOfMoment(run, ticks);
  const stops = useMemo(() => stopsOf(run), [run]);
  const along = (ticks: number): string => `${100 * shareAlong(stops, ticks)}%`;
  const nearest = leastBy(stops.keys(), (index) => Math.abs(stops[index]! - tick));
  const seek = (stop: number): void => {
    // Turns go by too quickly for the one that was sought to be looked at.
    if (run.inTurns) paused.value = true;
    run.seek(stops[stop]!);
  };
  return (
    <div class={styles.scrub}>
      <span class={ui.count} aria-hidden="true">
        {clock(tick)}
      </span>
      <div
        class={styles.scrubTrack}
        data-verdict={verdict}
        style={{ "--now": along(tick), "--verified": along(verifiedTo) }}
      >
        <i />
        <input
          type="range"
          data-focus-first
          aria-label={t("replays.bar.moment")}
          aria-valuetext={t("replays.bar.momentOf", { now: clock(tick), end: clock(last) })}
          disabled={stops.length === 1}
          min={0}
          max={stops.length - 1}
          value={nearest}
          onKeyDown={sortKey}
          onPointerDown={() => setDragging(true)}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class={classes(ui.count, ui.soft)} aria-hidden="true">
        {clock(last)}
      </span>
    </div>
  );
}
