import { type ReadonlySignal, type Signal, batch, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { Emitter } from "#core/emitter";
import { applyPatch } from "#core/patch";
import type { GameTypes } from "#engine/rules";
import type { Refusal, Verdict } from "#engine/run";
import type { ArchivesReport } from "#kingdom/archives";
import type { Profile } from "#kingdom/profile";
import type { OpeningFrame, ReplayStatus, UpdateFrame } from "#runtime/frames";
import type { Runtime } from "#runtime/runtime";
import type { Bookmark } from "./bookmarks";

/** The screen's side of one run: what the player may know of it, and the door for commands. */
export class LiveRun<T extends GameTypes = GameTypes> {
  readonly game: string;
  readonly scenery: T["scenery"];
  /** Emitted just after `view` has taken in the same frame. */
  readonly events = new Emitter<T["event"]>();
  /** Emitted when a replay has been moved to another moment. Whatever was remembered of the last no longer holds. */
  readonly leaps = new Emitter<void>();
  /** Whether this is a replay. Then every order is refused, and nothing that happens is the player's doing. */
  readonly watching: boolean;
  /** Where a replay stands, and the tick of the view. */
  readonly replay: Signal<(ReplayStatus & { tick: number }) | undefined>;
  readonly ticksPerSecond: number;
  readonly inTurns: boolean;
  /** The kingdom's profile as the run was opened. A replay has none. */
  readonly profile: Profile | undefined;
  private readonly latest: Signal<T["view"]>;
  private readonly sought = signal({ tick: 0, seeks: 0 });
  private tick: number;
  private tickArrivedAt = performance.now();
  private shownTick: number;

  constructor(
    opening: OpeningFrame<T>,
    private readonly runtime: Remote<Runtime>,
    private readonly speed: ReadonlySignal<number>,
    readonly bookmark: Bookmark,
  ) {
    this.game = opening.game;
    this.scenery = opening.scenery;
    this.profile = opening.profile;
    this.latest = signal(opening.view);
    this.watching = opening.replay !== undefined;
    this.replay = signal(opening.replay && { ...opening.replay, tick: opening.tick });
    this.ticksPerSecond = opening.ticksPerSecond;
    this.inTurns = opening.inTurns;
    this.tick = this.shownTick = opening.tick;
  }

  /** Parts that have not changed keep their identity, so a `computed` over one part wakes only for that part. */
  get view(): ReadonlySignal<T["view"]> {
    return this.latest;
  }

  /** The tick to draw, with a fraction. It never runs backward but in a leap, nor far ahead of a worker that has stalled. */
  now(): number {
    const speed = this.speed.peek();
    const ahead = ((performance.now() - this.tickArrivedAt) / 1000) * this.ticksPerSecond * speed;
    this.shownTick = Math.max(this.shownTick, this.tick + Math.min(ahead, Math.max(1, speed)));
    return this.shownTick;
  }

  /** Whether the game has stopped, and the view shows the very tick that it stopped at. */
  async isStill(): Promise<boolean> {
    return this.speed.peek() === 0 && (await this.runtime.status()).tick === this.tick;
  }

  /** In a replay: the tick that a seek is on its way to, or else the view's. */
  get soughtTick(): number {
    const [replay, sought] = [this.replay.value!, this.sought.value];
    return replay.seeks < sought.seeks ? sought.tick : replay.tick;
  }

  seek(wanted: number): void {
    const { first, last } = this.replay.peek()!;
    const tick = Math.max(first, Math.min(last, wanted));
    this.sought.value = { tick, seeks: this.sought.peek().seeks + 1 };
    void this.runtime.seek(tick);
  }

  order(command: T["command"]): Promise<Refusal<T> | null> {
    return this.runtime.order(command);
  }

  consider(command: T["command"]): Promise<Verdict<T>> {
    return this.runtime.consider(command) as Promise<Verdict<T>>;
  }

  /** Undefined if the run has been closed meanwhile. */
  report<Topic extends keyof T["reports"] & string>(topic: Topic): Promise<T["reports"][Topic] | undefined> {
    return this.runtime.report(topic) as Promise<T["reports"][Topic] | undefined>;
  }

  /** They are in no frame, and cross only when they are asked for. */
  archives(): Promise<ArchivesReport> {
    return this.runtime.archives();
  }

  receive(frame: UpdateFrame<T>): void {
    if (frame.tick !== this.tick) this.tickArrivedAt = performance.now();
    this.tick = frame.tick;
    if (frame.leapt) this.shownTick = frame.tick;
    batch(() => {
      this.latest.value = applyPatch(this.latest.peek(), frame.patch);
      this.replay.value = frame.replay && { ...frame.replay, tick: frame.tick };
    });
    if (frame.leapt) this.leaps.emit();
    for (const event of frame.events) this.events.emit(event);
  }
}
