import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Reel } from "../../../sim-worker/protocol/frames";
import type { english } from "../../locales/english";
import { t } from "../../locales/text";
import type { LiveRun } from "../../sim/live-run";
import { type Glyph, ICONS, Icon, formatClock } from "../../ui";

type Standing = keyof typeof english.replays.standings;

const LOOKS: Record<Standing, [icon: Glyph, tone: string]> = {
  checking: [ICONS.hourglass, "soft"],
  fresh: [ICONS.check, "good"],
  inherited: [ICONS.check, "good"],
  midway: [ICONS.check, "good"],
  olderRules: [ICONS.info, "warning"],
  doctored: [ICONS.warning, "danger"],
  falseDaily: [ICONS.warning, "warning"],
  diverged: [ICONS.warning, "danger"],
};

/** The worst that is known of it. */
function standingOf({ verdict, origin, falseDaily }: Reel): Standing {
  if (verdict === "diverged") return "diverged";
  if (origin === "doctored" || origin === "olderRules") return origin;
  if (falseDaily) return "falseDaily";
  return verdict === "checking" ? "checking" : origin;
}

/** Whether the replay is to be believed. */
export function ReelStatus({ run }: { run: LiveRun }): JSX.Element {
  const standing = useComputed(() => standingOf(run.reel.value!)).value;
  const [icon, tone] = LOOKS[standing];
  const time = formatClock(run.reel.peek()!.scouted / run.ticksPerSecond);
  return (
    <p class={`reel-status ${tone}`} role="status">
      <Icon glyph={icon} />
      <span>{t(`replays.standings.${standing}`, { time })}</span>
    </p>
  );
}
