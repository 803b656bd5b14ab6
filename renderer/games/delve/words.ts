// The tables' values, put into words.
import { type AilmentId, FROST, POISON, SHOCK } from "../../../sim-worker/games/delve/content/ailments";
import { MILESTONES, type MilestoneId } from "../../../sim-worker/games/delve/content/milestones";
import { type Effect, STATS, type Stats } from "../../../sim-worker/games/delve/content/stats";
import { TICKS_PER_SECOND } from "../../../sim-worker/games/delve/content/time";
import { t } from "../../locales/text";
import { changeText } from "../../ui/effect-words";
import { formatClock, formatNumber, formatSeconds } from "../../ui/numbers";

export function effectChange(effect: Effect): string {
  const { unit } = STATS[effect.stat];
  return unit === "seconds" && effect.op === "add" && effect.value > 0
    ? `+${formatSeconds(effect.value)}`
    : changeText(unit, effect);
}

/** A flag has no figure, so whatever grants one must say what it does in its own words. */
export function effectLines(effects: readonly Effect[]): string[] {
  return effects
    .filter(({ stat }) => STATS[stat].unit !== "flag")
    .map((effect) =>
      t("delveTown.effect", { stat: t(`delve.stats.${effect.stat}`), change: effectChange(effect) }),
    );
}

export function ailmentText(ailment: AilmentId, stats: Pick<Stats, "ailmentLength" | "ventSeconds">): string {
  return t(`delve.ailments.${ailment}.about`, {
    strikes: Math.ceil((ailment === "frost" ? FROST : POISON).strikes * stats.ailmentLength),
    seconds: ailment === "shock" ? SHOCK.seconds * stats.ailmentLength : stats.ventSeconds,
  });
}

export function milestoneGoal(id: MilestoneId): string {
  const { measure, goal } = MILESTONES[id];
  const key = `delveTown.goals.${measure as "layers"}` as const;
  return t(key, { count: goal, goal: formatNumber(goal) });
}

/** 1:07.4 */
export function raceTime(ticks: number): string {
  const seconds = ticks / TICKS_PER_SECOND;
  return `${formatClock(seconds)}.${Math.floor((ticks * 10) / TICKS_PER_SECOND) % 10}`;
}

export function outOf(have: number, most: number): string {
  return t("delveTown.outOf", { have: formatNumber(have), most: formatNumber(most) });
}
