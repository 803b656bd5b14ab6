import type { Replay } from "./replay";
import type { GameTypes, Rules } from "./rules";
import { Run } from "./run";

export interface Divergence {
  tick: number;
  expected: string;
  actual: string;
}

/** Plays a replay's commands into a run, and stops at the first hash that is not the recorded one. */
export class Playback<T extends GameTypes> {
  readonly run: Run<T>;
  divergence: Divergence | null = null;
  private readonly checkpoints: Map<number, string>;
  private nextCommand = 0;

  /** `resumeAt` is a state from part-way through this replay, with that tick's commands already given. */
  constructor(
    rules: Rules<T>,
    private readonly replay: Replay,
    resumeAt?: T["state"],
  ) {
    this.run = new Run(rules, resumeAt ?? rules.unpack(replay.start));
    this.checkpoints = new Map(replay.checkpoints.map(({ tick, hash }) => [tick, hash]));
    if (resumeAt) this.nextCommand = replay.commands.filter(({ tick }) => tick <= resumeAt.tick).length;
    this.finishTick();
  }

  get done(): boolean {
    return this.divergence !== null || this.run.state.tick >= this.replay.end.tick;
  }

  step(): void {
    if (this.done) return;
    const before = this.run.state.tick;
    this.run.step();
    // A run that has ended stands still, so it would never reach a later recorded end.
    if (this.run.state.tick === before) return this.expect(`tick ${this.replay.end.tick}`);
    const checkpoint = this.checkpoints.get(this.run.state.tick);
    if (checkpoint !== undefined) this.expect(checkpoint);
    if (!this.divergence) this.finishTick();
  }

  private finishTick(): void {
    const { commands, end } = this.replay;
    const now = this.run.state.tick;
    while ((commands[this.nextCommand]?.tick ?? Infinity) <= now) {
      this.run.order(commands[this.nextCommand++]!.command);
    }
    if (now >= end.tick) this.expect(end.hash);
  }

  private expect(expected: string): void {
    const actual = this.run.hash();
    if (actual !== expected) this.divergence ??= { tick: this.run.state.tick, expected, actual };
  }
}
