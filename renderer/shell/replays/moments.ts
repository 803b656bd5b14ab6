// How a replay's moments are named and stepped through: in minutes and seconds, or in turns.
import type { LiveRun } from "#client/live-run";
import { t } from "#locales/text";
import { formatClock } from "#ui";

const SKIP_SECONDS = 30;
/** One press of an arrow moves about this share of the way, in whole seconds. */
const STEP = { share: 1 / 120, mostSeconds: 10 };

export function nameOfMoment(run: LiveRun, tick: number): string {
  const { turns } = run.replay.peek()!;
  if (!turns) return formatClock(tick / run.ticksPerSecond);
  const { turn } = turns.findLast((start) => start.tick <= tick) ?? turns[0]!;
  return t("replays.bar.turn", { turn: Math.max(1, turn) });
}

/** The ticks that the slider stops at, from the first to the last. */
export function stopsOf(run: LiveRun): number[] {
  const { first, last, turns } = run.replay.peek()!;
  const seconds = (last - first) / run.ticksPerSecond;
  const step = Math.max(1, Math.min(STEP.mostSeconds, Math.round(seconds * STEP.share))) * run.ticksPerSecond;
  const ticks =
    turns?.filter(({ turn }) => turn > 0).map(({ tick }) => tick) ??
    Array.from({ length: Math.ceil((last - first) / step) }, (_, index) => first + index * step);
  return [...ticks.filter((tick) => tick < last), last];
}

/** From 0 to 1. The stops are evenly spaced on the slider, though turns differ in length. */
export function shareAlong(stops: number[], tick: number): number {
  const next = stops.findIndex((stop) => stop > tick);
  if (next <= 0) return next === 0 ? 0 : 1;
  const [from, to] = [stops[next - 1]!, stops[next]!];
  return (next - 1 + (tick - from) / (to - from)) / (stops.length - 1);
}

/** Goes back, or on, by half a minute or a turn. */
export function skip(run: LiveRun, way: -1 | 1): void {
  const { soughtTick: now } = run;
  if (!run.inTurns) return run.seek(now + way * SKIP_SECONDS * run.ticksPerSecond);
  const stops = stopsOf(run);
  run.seek((way < 0 ? stops.findLast((tick) => tick < now) : stops.find((tick) => tick > now)) ?? now);
}
