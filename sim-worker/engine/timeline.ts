import { clamp } from "./maths";
import { type Divergence, Playback } from "./playback";
import type { Recording, Replay } from "./replay";
import type { GameTypes, Rules } from "./rules";

/** A seek plays on from the keyframe before it, so this is the most that it has to play. */
const KEYFRAME_SECONDS = 10;
/** A very long run spaces its keyframes wider, so that they never take much memory. */
const MOST_KEYFRAMES = 360;

/** Any moment of a replay, in any order. A scout plays it through once, checking it and leaving keyframes. */
export class Timeline<T extends GameTypes> {
  readonly first: number;
  readonly last: number;
  private readonly scout: Playback<T>;
  private readonly spacing: number;
  /** Packed states, `spacing` ticks apart. */
  private readonly keyframes: unknown[];

  constructor(
    private readonly rules: Rules<T>,
    private readonly replay: Replay,
  ) {
    this.scout = new Playback(rules, replay);
    this.first = this.scouted;
    this.last = Math.max(this.first, replay.end.tick);
    this.spacing = Math.max(
      KEYFRAME_SECONDS * rules.ticksPerSecond,
      Math.ceil((this.last - this.first) / MOST_KEYFRAMES),
    );
    this.keyframes = [rules.pack(this.scout.run.state)];
  }

  /** Every tick up to this one is quick to reach. */
  get scouted(): number {
    return this.scout.run.state.tick;
  }

  /** Whether the scout has reached the end, or a wrong hash. */
  get fullyScouted(): boolean {
    return this.scout.done;
  }

  get divergence(): Divergence | null {
    return this.scout.divergence;
  }

  scoutTo(tick: number): void {
    const { scout, rules } = this;
    while (!scout.done && this.scouted < tick) {
      scout.step();
      rules.takeEvents(scout.run.state);
      const due = this.first + this.keyframes.length * this.spacing;
      if (this.scouted === due && !scout.divergence) this.keyframes.push(rules.pack(scout.run.state));
    }
  }

  /** A playback of its own that stands at the tick, or as near as the replay goes, with no events waiting. */
  at(wanted: number): Playback<T> {
    const { rules, keyframes } = this;
    this.scoutTo(wanted);
    const tick = clamp(wanted, this.first, this.scouted);
    const keyframe = Math.min(Math.floor((tick - this.first) / this.spacing), keyframes.length - 1);
    const playback = new Playback(rules, this.replay, rules.unpack(keyframes[keyframe]));
    // A run that ended too soon shows it only on the step after its last.
    const toTheEnd = tick === this.scouted && this.fullyScouted;
    while (!playback.done && (toTheEnd || playback.run.state.tick < tick)) playback.step();
    rules.takeEvents(playback.run.state);
    return playback;
  }

  /** What really happened up to the tick, whatever the replay claims. */
  recordingTo(tick: number): Recording {
    this.scoutTo(tick);
    const { start, commands, checkpoints } = this.scout.run.recording;
    const past = (entry: { tick: number }): boolean => entry.tick <= tick;
    return { start, commands: commands.filter(past), checkpoints: checkpoints.filter(past) };
  }
}
