export const TICKS_PER_SECOND = 20;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function seconds(tickCount: number): number {
  return tickCount / TICKS_PER_SECOND;
}
