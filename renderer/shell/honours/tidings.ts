// The toast and the fanfare for an achievement, in whichever game it is earned.
import { effect, untracked } from "@preact/signals";
import { type Honours, cpOwed } from "../../../sim-worker/protocol/achievements";
import { INTERFACE_EFFECTS } from "../../audio/interface-sounds";
import { playEffect } from "../../audio/sound";
import { type Medal, allMedals } from "../../games/registry";
import { t } from "../../locales/text";
import type { LiveRun } from "../../sim/live-run";
import { currentRun } from "../../sim/sim-client";
import { ICONS } from "../../ui/icons";
import { toast } from "../../ui/toasts";
import { openDialog } from "../dialogs";
import { openHonours } from "./keepsakes";

const SHOWN_SECONDS = 6;
/** More than this at once, as when an older save is opened, share one toast. */
const MOST_APART = 2;

const manner = { seconds: SHOWN_SECONDS, onClick: () => openDialog("achievements") };

function worth(medals: Medal[]): number {
  return medals.reduce((sum, { cp }) => sum + cp, 0);
}

function hail(medals: Medal[], { unpaid }: Honours): void {
  const [first] = medals as [Medal];
  const alone = medals.length === 1;
  const reward = t(first.id in unpaid ? "achievements.toast.owed" : "achievements.toast.paidNow", {
    cp: worth(medals),
  });
  toast(
    alone
      ? t("achievements.toast.one", { name: first.name })
      : t("achievements.toast.many", { count: medals.length }),
    {
      ...manner,
      icon: alone ? first.icon : ICONS.trophy,
      detail: worth(medals) > 0 ? reward : alone ? first.about : undefined,
    },
  );
}

function tell(before: Honours, now: Honours): void {
  const paid = cpOwed(before) > 0 && cpOwed(now) === 0;
  if (paid) toast(t("achievements.toast.paid", { cp: cpOwed(before) }), { ...manner, icon: ICONS.trophy });
  if (now.earned === before.earned) return;
  const fresh = allMedals().filter(({ id }) => now.earned.includes(id) && !before.earned.includes(id));
  if (fresh.length === 0) return;
  for (const medals of fresh.length > MOST_APART ? [fresh] : fresh.map((medal) => [medal])) hail(medals, now);
  playEffect(INTERFACE_EFFECTS.achievement);
}

/** What a run had earned before it was opened is no news. Returns a function that stops it. */
export function hailAchievements(): () => void {
  let last: { run: LiveRun | null; honours: Honours | null } | undefined;
  return effect(() => {
    const [run, honours] = [currentRun.value, openHonours.value];
    const before = last?.run === run && last.honours;
    last = { run, honours };
    if (before && honours) untracked(() => tell(before, honours));
  });
}
