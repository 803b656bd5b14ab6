import { TICKS_PER_SECOND } from "../../../../sim-worker/games/homeward/content/time";
import { formatClock } from "../../../ui/numbers";

/** To a tenth of a second, rounded down. */
export function formatTime(ticks: number): string {
  const tenths = Math.floor((ticks * 10) / TICKS_PER_SECOND);
  return `${formatClock(Math.floor(tenths / 10))}.${tenths % 10}`;
}
