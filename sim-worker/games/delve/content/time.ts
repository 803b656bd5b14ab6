export const TICKS_PER_SECOND = 20;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
