import { COMBO } from "../content/stats";
import { ticks } from "../content/time";
import { comboMultiplier } from "./damage";
import type { Site } from "./kit";

export function isAblaze(site: Site): boolean {
  return comboMultiplier(site) === COMBO.top;
}

export function raiseCombo(site: Site): void {
  const { delve, dig } = site;
  if (dig.shockedUntil !== null) return;
  const wasAblaze = isAblaze(site);
  dig.combo++;
  if (wasAblaze || !isAblaze(site)) return;
  delve.tally.ignitions++;
  delve.outbox.push({ type: "comboIgnited" });
}

export function breakCombo({ delve, dig }: Site): void {
  if (dig.combo > 0) delve.outbox.push({ type: "comboLost" });
  dig.combo = 0;
}

/** The tick at which the combo lapses unless there is another strike. */
export function comboEndsAt({ dig, stats }: Site): number | null {
  if (dig.combo === 0 || dig.lastStrikeAt === null) return null;
  return dig.lastStrikeAt + ticks(stats.comboSeconds);
}
