import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { LiveRun } from "#client/live-run";
import type { english } from "#locales/english";
import { t } from "#locales/text";
import type { ReplayStatus } from "#runtime/frames";
import { type Glyph, ICONS, Icon, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { nameOfMoment } from "./moments";
import styles from "./replays.module.css";

type Standing = keyof typeof english.replays.standings;

const LOOKS: Record<Standing, [icon: Glyph, tone: string | undefined]> = {
  checking: [ICONS.hourglass, ui.soft],
  fresh: [ICONS.check, ui.good],
  inherited: [ICONS.check, ui.good],
  midway: [ICONS.check, ui.good],
  olderRules: [ICONS.info, ui.warning],
  doctored: [ICONS.warning, ui.danger],
  falseDaily: [ICONS.warning, ui.warning],
  diverged: [ICONS.warning, ui.danger],
};

/** The worst that is known of it. */
function standingOf({ verdict, origin, falseDaily }: ReplayStatus): Standing {
  if (verdict === "diverged") return "diverged";
  if (origin === "doctored" || origin === "olderRules") return origin;
  if (falseDaily) return "falseDaily";
  return verdict === "checking" ? "checking" : origin;
}

/** Whether the replay is to be believed. */
export function Verification({ run }: { run: LiveRun }): JSX.Element {
  const standing = useComputed(() => standingOf(run.replay.value!)).value;
  const [icon, tone] = LOOKS[standing];
  const time = nameOfMoment(run, run.replay.peek()!.verifiedTo);
  return (
    <p class={classes(styles.reelStatus, tone)} data-standing={standing} role="status">
      <Icon glyph={icon} />
      <span>{t(`replays.standings.${standing}`, { time })}</span>
    </p>
  );
}
