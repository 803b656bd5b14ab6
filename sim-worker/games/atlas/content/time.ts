export const TICKS_PER_SECOND = 20;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
