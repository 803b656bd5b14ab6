import { clamp } from "../engine/maths";
import { type Divergence, Playback } from "../engine/playback";
import type { GameTypes } from "../engine/rules";
import type { Refusal, Run, Verdict } from "../engine/run";
import type { Setup } from "../games/definition";
import type { GameId } from "../games/registry";
import type { Frame } from "../protocol/frames";
import { type Outcome, attempt, messageOf } from "../protocol/outcome";
import { readReplay } from "../save/replay-file";
import { readSave } from "../save/save-file";
import { toShareString } from "../save/share-string";
import { type Examined, examine } from "./examine";
import { Publisher } from "./publisher";
import { Session } from "./session";
import { type Clock, Ticker } from "./ticker";

const MOST_SPEED = 256;

export interface Status {
  tick: number;
  hash: string;
  divergence: Divergence | null;
}

/** Everything that the renderer can ask of the worker. Each run opens paused. */
export class SimHost {
  private readonly ticker: Ticker;
  private post: (frame: Frame) => void = () => {};
  private session: Session | undefined;
  private playback: Playback<GameTypes> | undefined;
  private publisher: Publisher | undefined;

  constructor(clock: Clock) {
    this.ticker = new Ticker(clock, (due) => this.advance(due));
  }

  connect(post: (frame: Frame) => void): void {
    this.post = post;
  }

  async found(name: string, game: GameId, setup: Setup): Promise<void> {
    this.show(await Session.found(name, game, setup));
  }

  open(save: Uint8Array): Promise<Outcome<void>> {
    return attempt(async () => this.show(await Session.resume(readSave(save))));
  }

  /** Plays a recording on from the open run, which must be its start or a later moment of it. */
  follow(replayFile: Uint8Array): Promise<Outcome<void>> {
    return attempt(() => {
      const session = this.current();
      const replay = readReplay(replayFile);
      const { state } = session.run;
      const playback = new Playback(session.game, replay, state.tick > 0 ? state : undefined);
      session.run = playback.run;
      this.show(session, playback);
    });
  }

  startSequel(): boolean {
    const session = this.current();
    const started = session.startSequel();
    if (started) this.show(session);
    return started;
  }

  close(): void {
    this.ticker.setRate(0);
    this.session = this.playback = this.publisher = undefined;
  }

  /** Ticks a second of wall time, as a multiple of the game's own rate. Zero pauses. */
  setSpeed(speed: number): void {
    this.ticker.setRate(clamp(speed, 0, MOST_SPEED) * (this.session?.game.ticksPerSecond ?? 0));
  }

  order(command: unknown): Refusal<GameTypes> | null {
    return this.stoppingOnFault(() => {
      const refusal = this.run.order(command);
      if (!refusal) this.publisher?.stateChanged();
      return refusal;
    });
  }

  consider(command: unknown): Verdict<GameTypes> {
    return this.run.consider(command);
  }

  report(topic: string): unknown {
    return this.session?.game.report(this.run.state, topic);
  }

  /** The last frame has been drawn, and the next may be sent. */
  acknowledge(): void {
    this.stoppingOnFault(() => this.publisher?.acknowledge());
  }

  rename(name: string): void {
    this.current().rename(name);
  }

  save(): Uint8Array {
    return this.current().save();
  }

  /** Leaves the open run alone, but is slow and may be fed anything: ask a worker that can be thrown away. */
  examine(input: Uint8Array, newName?: string): Promise<Outcome<Examined>> {
    return attempt(() => examine(input, newName));
  }

  shareString(save: Uint8Array): string {
    return toShareString(save);
  }

  /** Only shows that the worker is not stuck. */
  pulse(): void {}

  status(): Status {
    return {
      tick: this.run.state.tick,
      hash: this.run.hash(),
      divergence: this.playback?.divergence ?? null,
    };
  }

  private current(): Session {
    if (!this.session) throw new Error("No kingdom is open.");
    return this.session;
  }

  private get run(): Run<GameTypes> {
    return this.current().run;
  }

  private show(session: Session, playback?: Playback<GameTypes>): void {
    this.ticker.setRate(0);
    this.session = session;
    this.playback = playback;
    this.publisher = new Publisher(session.run, (frame) => this.post(frame));
  }

  private advance(ticks: number): void {
    this.stoppingOnFault(() => {
      for (let tick = 0; tick < ticks; tick++) (this.playback ?? this.run).step();
      this.publisher?.stateChanged();
    });
  }

  /** Rules that threw may have left the state half changed, so it is neither played on nor saved. */
  private stoppingOnFault<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch (error) {
      this.close();
      this.post({ kind: "fault", message: messageOf(error) });
      return null;
    }
  }
}
