import { copyOf } from "#core/copy";
import { hashPacked, hashState } from "./hash";
import type { Recording, Replay } from "./replay";
import type { GameTypes, Rules } from "./rules";

const CHECKPOINT_SECONDS = 30;
/** In a game of turns. A hash there takes as long as a few dozen commands. */
const CHECKPOINT_COMMANDS = 600;
/** Each save reads the log, so this many pile up only in a run that is never saved. */
const MOST_UNHASHED = 60;

export function isCheckpoint<T extends GameTypes>(tick: number, rules: Rules<T>): boolean {
  return tick % (rules.turns ? CHECKPOINT_COMMANDS : CHECKPOINT_SECONDS * rules.ticksPerSecond) === 0;
}

/** A game's own reasons, and two that hold for any: it is no command, or this is only a replay. */
export type Refusal<T extends GameTypes> = T["refusal"] | { reason: "malformed" } | { reason: "watching" };

export interface Verdict<T extends GameTypes> {
  refusal: Refusal<T> | null;
  preview?: T["preview"];
}

/** One game being played. Players, bots and replays all give their commands through `order`. */
export class Run<T extends GameTypes> {
  /** Checkpoints not yet hashed. A hash takes as long as hundreds of ticks, so it waits until the log is read. */
  private readonly unhashed: T["state"][] = [];

  constructor(
    readonly rules: Rules<T>,
    readonly state: T["state"],
    private readonly log: Recording = { start: rules.pack(state), commands: [], checkpoints: [] },
  ) {}

  get recording(): Recording {
    for (const state of this.unhashed.splice(0)) this.record(state);
    return this.log;
  }

  /** Takes effect at once, between ticks. Returns why not, if the command is refused. `glance` is for the rules' `plan`. */
  order(input: unknown, glance?: T["view"]): Refusal<T> | null {
    return this.carryOut(input, { takesTick: this.rules.turns !== undefined }, glance);
  }

  /** Gives a recorded command again. The run must have been stepped to the tick that it was recorded at. */
  repeat(input: unknown): void {
    this.carryOut(input, { takesTick: false });
  }

  /** What `order` would answer, and what the command would cost, without changing anything. */
  consider(input: unknown): Verdict<T> {
    const command = this.rules.parseCommand(input);
    if (command === undefined) return { refusal: { reason: "malformed" } };
    const { refusal, preview } = this.rules.plan(this.state, command);
    return { refusal, preview };
  }

  step(): void {
    const before = this.state.tick;
    this.rules.step(this.state);
    // A run that has ended stands still, and must not record its last checkpoint over again.
    if (this.state.tick === before) return;
    if (!isCheckpoint(this.state.tick, this.rules)) return;
    this.unhashed.push((this.rules.freeze ?? copyOf)(this.state));
    if (this.unhashed.length > MOST_UNHASHED) this.record(this.unhashed.shift()!);
  }

  hash(): string {
    return hashState(this.rules, this.state);
  }

  /** `state` is the present one, for a caller that has packed it already. */
  toReplay(state = this.rules.pack(this.state)): Replay {
    const { id, rulesVersion } = this.rules;
    const end = { tick: this.state.tick, hash: hashPacked(state), state };
    return { game: id, rulesVersion, ...this.recording, end };
  }

  private carryOut(
    input: unknown,
    { takesTick }: { takesTick: boolean },
    glance?: T["view"],
  ): Refusal<T> | null {
    const { rules, state } = this;
    const command = rules.parseCommand(input);
    if (command === undefined) return { reason: "malformed" };
    const plan = rules.plan(state, command, glance);
    if (!("commit" in plan)) return plan.refusal;
    if (takesTick) this.step();
    plan.commit();
    this.log.commands.push({ tick: state.tick, command: rules.packCommand?.(command) ?? command });
    return null;
  }

  private record(state: T["state"]): void {
    this.log.checkpoints.push({ tick: state.tick, hash: hashState(this.rules, state) });
  }
}
