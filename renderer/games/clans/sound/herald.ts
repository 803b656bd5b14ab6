// A turn's news comes all at once. Only the weightiest of it is sounded, and never over the last.
import type { ReadonlySignal } from "@preact/signals";
import { EFFECTS, type EffectId } from "./effects";

/** Weightiest first. What is not listed weighs least. */
const PRECEDENCE: readonly EffectId[] = [
  "victory",
  "defeat",
  "loss",
  "warHorn",
  "conquest",
  "peace",
  "wonder",
  "era",
  "goldenAge",
  "founding",
  "meeting",
  "technology",
  "treasure",
  "village",
  "warning",
  "built",
];

/** Long enough for the rest of a frame's events to come in, and for the map to begin playing them. */
const GATHER_MS = 60;

function placeOf(id: EffectId): number {
  return PRECEDENCE.includes(id) ? PRECEDENCE.indexOf(id) : PRECEDENCE.length;
}

function lengthMs(id: EffectId): number {
  return 1000 * Math.max(...EFFECTS[id].notes.map(({ at, seconds }) => at + seconds));
}

export class Herald {
  private waiting: EffectId | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** News waits while `isBusy`, so that a city is not heard to fall before it is seen to. */
  constructor(
    private readonly isBusy: ReadonlySignal<boolean>,
    private readonly play: (id: EffectId) => void,
  ) {}

  tell(id: EffectId): void {
    if (this.waiting === null || placeOf(id) < placeOf(this.waiting)) this.waiting = id;
    if (this.timer === undefined) this.wait(GATHER_MS);
  }

  /** Drops whatever has not been sounded. */
  hush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiting = null;
  }

  private wait(ms: number): void {
    this.timer = setTimeout(() => this.sound(), ms);
  }

  private sound(): void {
    const id = this.waiting;
    if (id === null) return this.hush();
    if (this.isBusy.peek()) return this.wait(GATHER_MS);
    this.waiting = null;
    this.play(id);
    this.wait(lengthMs(id));
  }
}
