import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ICONS, Icon, classes, formatClock, formatNumber, formatPercent } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useRealm, useSummary } from "../panels/use-realm";
import { t } from "../text";
import { type Goal, GoalKeeper, type Progress } from "./goals";
import styles from "./guide.module.css";

function progressWords(progress: Progress): string {
  const { now, needed } = progress;
  if (progress.kind === "share") return formatPercent(now);
  if (progress.kind === "countdown") return formatClock(Math.max(0, Math.ceil(needed - now)));
  const currency = t(`content.currencies.${progress.currency}.name`);
  return t("guide.progress", { now: formatNumber(now), needed: formatNumber(needed), currency });
}

function summarise({ id, share = 0, progress }: Goal): { words: string; figure?: string; filled: number } {
  return {
    words: t(`guide.goals.${id}`, { share: formatPercent(share) }),
    figure: progress && progressWords(progress),
    filled: progress ? Math.min(100, Math.floor((100 * progress.now) / progress.needed)) : 0,
  };
}

export function GoalLine(): JSX.Element {
  const keeper = useMemo(() => new GoalKeeper(), [useRealm()]);
  const { words, figure, filled } = useSummary((view) => summarise(keeper.follow(view)), [keeper]);
  return (
    <p key={words} class={styles.goalLine} data-surface="ink" style={{ "--filled": `${filled}%` }}>
      <Icon glyph={ICONS.compass} colour="var(--brass)" />
      <span class={ui.forReaders}>{t("guide.goal")}</span>
      <span>{words}</span>
      {figure && <span class={classes(ui.count, ui.soft)}>{figure}</span>}
    </p>
  );
}
