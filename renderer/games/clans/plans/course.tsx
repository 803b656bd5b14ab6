import type { JSX } from "preact";
import type { Hindsight } from "#games/clans/view/types";
import { paused } from "#platform/pace";
import { Button, type Glyph, ICONS, Tip, Tooltip } from "#ui";
import { useClans } from "../context";
import { t } from "../text";
import { AIM_LOOKS } from "./aims";
import styles from "./plans.module.css";

type Stretch = Hindsight["aims"][number];

/** One clan's aims through the whole game, as a ribbon. A press on it, or on either side, goes to that plan. */
export function Course({ aims }: { aims: Stretch[] }): JSX.Element | null {
  const { run } = useClans();
  const { turns = [] } = run.replay.value!;
  const now = run.soughtTick;
  if (aims.length === 0) return null;

  const turnsBefore = (tick: number): number =>
    Math.max(
      0,
      turns.findLastIndex((start) => start.tick <= tick),
    );
  const along = (count: number): string => `${(100 * count) / turns.length}%`;
  const goTo = (stretch: Stretch | undefined): void => {
    if (!stretch) return;
    paused.value = true;
    run.seek(stretch.from);
  };
  const present = aims.findLastIndex(({ from }) => from <= now);
  const stepper = (label: string, icon: Glyph, to: Stretch | undefined): JSX.Element => (
    <Tooltip content={<Tip title={label} />} placement="bottom">
      <Button
        variant="quiet"
        icon={icon}
        aria-label={label}
        aria-disabled={!to}
        data-repeats
        onClick={() => goTo(to)}
      />
    </Tooltip>
  );
  return (
    <div class={styles.course}>
      {stepper(t("clansPlans.earlier"), ICONS.back, aims[present - 1])}
      <div class={styles.ribbon} aria-hidden="true" style={{ "--now": along(turnsBefore(now) + 0.5) }}>
        {aims.map((stretch) => (
          <i
            key={stretch.from}
            data-aim={stretch.aim}
            style={{
              left: along(turnsBefore(stretch.from)),
              right: along(turns.length - turnsBefore(stretch.to) - 1),
              color: AIM_LOOKS[stretch.aim].colour,
            }}
            onClick={() => goTo(stretch)}
          />
        ))}
      </div>
      {stepper(t("clansPlans.later"), ICONS.onward, aims[present + 1])}
    </div>
  );
}
