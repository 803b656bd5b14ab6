/** After a stall or a sleep, no more wall time than this is made up. The rest is dropped. */
const MOST_CATCH_UP_MS = 250;

/** Turns uneven stretches of wall time into whole ticks, carrying the remainder. */
export class FixedStep {
  private owedTicks = 0;

  constructor(public ticksPerSecond: number) {}

  ticksDue(elapsedMs: number): number {
    const counted = Math.max(0, Math.min(elapsedMs, MOST_CATCH_UP_MS));
    this.owedTicks += (counted * this.ticksPerSecond) / 1000;
    const due = Math.floor(this.owedTicks);
    this.owedTicks -= due;
    return due;
  }

  get msToNextTick(): number {
    return ((1 - this.owedTicks) * 1000) / this.ticksPerSecond;
  }
}
