import { hashPacked } from "./hash";
import type { Replay } from "./replay";
import type { GameTypes, Rules } from "./rules";
import { Run, isCheckpoint } from "./run";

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
    if (resumeAt) while (this.isCommandDue()) this.nextCommand++;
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
    const { tick } = this.run.state;
    const checkpoint = this.checkpoints.get(tick);
    // With none left out, a short file cannot ask for an endless playback.
    if (checkpoint !== undefined || isCheckpoint(tick, this.run.rules)) {
      this.expect(checkpoint ?? "a checkpoint");
    }
    if (!this.divergence) this.finishTick();
  }

  private isCommandDue(): boolean {
    return (this.replay.commands[this.nextCommand]?.tick ?? Infinity) <= this.run.state.tick;
  }

  private finishTick(): void {
    const { commands, end } = this.replay;
    while (this.isCommandDue()) this.run.repeat(commands[this.nextCommand++]!.command);
    if (this.run.state.tick < end.tick) return;
    this.expect(end.hash);
    // The final state is the result that a replay claims, so it must be the one that the commands lead to.
    this.expect(hashPacked(end.state));
  }

  private expect(expected: string): void {
    const actual = this.run.hash();
    if (actual !== expected) this.divergence ??= { tick: this.run.state.tick, expected, actual };
  }
}
