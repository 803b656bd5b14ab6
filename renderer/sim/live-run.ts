import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { GameTypes } from "../../sim-worker/engine/rules";
import type { Refusal, Verdict } from "../../sim-worker/engine/run";
import type { SimHost } from "../../sim-worker/host/sim-host";
import type { OpeningFrame, UpdateFrame } from "../../sim-worker/protocol/frames";
import { applyPatch } from "../../sim-worker/protocol/patch";
import { Emitter } from "./emitter";

/** The screen's side of one run: what the player may know of it, and the door for commands. */
export class LiveRun<T extends GameTypes = GameTypes> {
  readonly game: string;
  readonly scenery: T["scenery"];
  /** Emitted just after `view` has taken in the same frame. */
  readonly events = new Emitter<T["event"]>();
  private readonly latest: Signal<T["view"]>;
  private readonly ticksPerMs: number;
  private tick: number;
  private tickArrivedAt = performance.now();
  private shownTick: number;

  constructor(
    opening: OpeningFrame<T>,
    private readonly host: Remote<SimHost>,
    private readonly speed: ReadonlySignal<number>,
  ) {
    this.game = opening.game;
    this.scenery = opening.scenery;
    this.latest = signal(opening.view);
    this.ticksPerMs = opening.ticksPerSecond / 1000;
    this.tick = this.shownTick = opening.tick;
  }

  /** Parts that have not changed keep their identity, so a `computed` over one part wakes only for that part. */
  get view(): ReadonlySignal<T["view"]> {
    return this.latest;
  }

  /** The tick to draw, with a fraction. It never runs backward, nor far ahead of a worker that has stalled. */
  now(): number {
    const speed = this.speed.peek();
    const ahead = (performance.now() - this.tickArrivedAt) * this.ticksPerMs * speed;
    this.shownTick = Math.max(this.shownTick, this.tick + Math.min(ahead, Math.max(1, speed)));
    return this.shownTick;
  }

  /** Whether the game has stopped, and the view shows the very tick that it stopped at. */
  async isStill(): Promise<boolean> {
    return this.speed.peek() === 0 && (await this.host.status()).tick === this.tick;
  }

  order(command: T["command"]): Promise<Refusal<T> | null> {
    return this.host.order(command);
  }

  consider(command: T["command"]): Promise<Verdict<T>> {
    return this.host.consider(command) as Promise<Verdict<T>>;
  }

  /** Undefined if the run has been closed meanwhile. */
  report<Topic extends keyof T["reports"] & string>(topic: Topic): Promise<T["reports"][Topic] | undefined> {
    return this.host.report(topic) as Promise<T["reports"][Topic] | undefined>;
  }

  receive(frame: UpdateFrame<T>): void {
    if (frame.tick !== this.tick) this.tickArrivedAt = performance.now();
    this.tick = frame.tick;
    this.latest.value = applyPatch(this.latest.peek(), frame.patch);
    for (const event of frame.events) this.events.emit(event);
  }
}
