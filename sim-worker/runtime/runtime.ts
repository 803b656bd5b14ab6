import { clamp } from "#core/maths";
import { type Result, attempt, messageOf } from "#core/result";
import type { GameTypes } from "#engine/rules";
import type { Refusal, Run, Verdict } from "#engine/run";
import type { GameId } from "#games/catalogue";
import type { ArchivesReport } from "#kingdom/archives";
import type { Setup } from "#kingdom/definition";
import type { Subject } from "#storage/game-file";
import type { Log } from "#storage/log";
import { readLog } from "#storage/log-file";
import { readSave, toShareString } from "#storage/save-file";
import type { Frame } from "./frames";
import type { Position, Step } from "./journal";
import { openReplay } from "./open-replay";
import { Publisher } from "./publisher";
import { Recorder, type Snapshot } from "./recorder";
import { redo } from "./redo";
import { ReplayPlayer } from "./replay-player";
import { Session, type Visit } from "./session";
import { ComputerSeats, type Thinker } from "./thinking";
import { type Clock, Ticker } from "./ticker";
import { type ImportResult, validateImport } from "./validate-import";
import { replayIn } from "./validate-replay";
import { type SaveOptions, type ValidSave, loadSave, validateSave } from "./validate-save";

const MOST_SPEED = 256;
/** Any faster, a replay's notices and sounds would only be noise. */
const FASTEST_WITH_EVENTS = 4;
/** In a game of turns, a player who gives no order for longer than this is taken to have been away. */
const MOST_PONDERING_SECONDS = 120;

export interface Status {
  tick: number;
  hash: string;
}

/** Everything that the renderer can ask of the worker. It shows a kingdom or a replay, and each opens paused. */
export class Runtime {
  private readonly ticker: Ticker;
  private post: (frame: Frame) => void = () => {};
  private showing: Recorder | ReplayPlayer | undefined;
  private publisher: Publisher | undefined;
  /** Kept until the kingdom changes, so that saving a paused game packs nothing. */
  private lastSnapshot: Snapshot | undefined;
  private speed = 0;
  private readonly counts = { run: 0, orders: 0 };
  private reportsProgress = false;
  private cancelWork: (() => void) | undefined;
  private computer: ComputerSeats | undefined;
  private thinkingLimitMs = Infinity;
  private lastOrderAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly startThinker: () => Thinker,
  ) {
    this.ticker = new Ticker(clock, (due) => this.advance(due));
  }

  connect(post: (frame: Frame) => void): void {
    this.post = post;
  }

  /** From now on, posts all that a journal needs. */
  reportProgress(): void {
    this.reportsProgress = true;
  }

  async create(name: string, game: GameId, setup: Setup): Promise<void> {
    this.show(new Recorder(await Session.create(name, game, setup)));
  }

  /** Opens the game last played, unless another is to be visited. Its run goes on in whichever log leads to it. */
  open(save: Uint8Array, logs: Log[] = [], visit?: Visit): Promise<Result<void>> {
    return attempt(async () => {
      const kingdom = readSave(save);
      const session = await (visit ? Session.visit(kingdom, visit) : Session.resume(kingdom));
      const recorder = Recorder.resume(session, logs);
      session.catchUp();
      if (visit?.place) session.turnTo(visit.place);
      this.show(recorder);
    });
  }

  startSequel(): boolean {
    const started = this.recorder.session.startSequel();
    if (started) this.show(this.recorder.next());
    return started;
  }

  watch(log: Uint8Array): Promise<Result<void>> {
    return attempt(async () => {
      this.show(new ReplayPlayer(await openReplay(readLog(log).replay)));
      this.workOnReplay();
    });
  }

  seek(tick: number): void {
    this.replayPlayer.seek(tick);
    this.workOnReplay();
  }

  takeOver(name: string): Snapshot {
    return this.replayPlayer.takeOver(name);
  }

  close(): void {
    this.show(undefined);
  }

  /** Ticks a second of wall time, as a multiple of the game's own rate. Zero pauses. */
  setSpeed(speed: number): void {
    this.speed = clamp(speed, 0, MOST_SPEED);
    const rules = this.showing?.run.rules;
    const runsByItself = rules && (!rules.turns || this.showing instanceof ReplayPlayer);
    this.ticker.setRate(runsByItself ? this.speed * rules.ticksPerSecond : 0);
  }

  /** How long each of the computer's seats may search in a turn, from its next turn on. */
  limitThinking(ms: number): void {
    this.thinkingLimitMs = ms;
  }

  order(command: unknown): Refusal<GameTypes> | null {
    if (this.showing instanceof ReplayPlayer) return { reason: "watching" };
    return this.stoppingOnFault(() => {
      const refusal = this.give(command);
      if (refusal) return refusal;
      if (this.run.rules.turns) this.countPondering();
      this.publisher?.stateChanged();
      this.computer?.prompt();
      return null;
    });
  }

  consider(command: unknown): Verdict<GameTypes> {
    const verdict = this.run.consider(command);
    return this.showing instanceof ReplayPlayer ? { ...verdict, refusal: { reason: "watching" } } : verdict;
  }

  report(topic: string): unknown {
    const { showing } = this;
    const secret = showing instanceof ReplayPlayer ? showing.hindsight(topic) : undefined;
    return secret ?? showing?.run.rules.report?.(this.run.state, topic);
  }

  archives(): ArchivesReport {
    return this.showing instanceof Recorder
      ? this.showing.session.reportArchives()
      : { kingdom: "", entries: [] };
  }

  /** The last frame has been drawn, and the next may be sent. */
  acknowledge(): void {
    this.stoppingOnFault(() => this.publisher?.acknowledge());
  }

  rename(name: string): void {
    this.recorder.session.rename(name);
    this.lastSnapshot = undefined;
  }

  save(): Uint8Array {
    return this.recorder.session.save();
  }

  /** The save, and the log that leads to it. */
  snapshot(): Snapshot & { at: Position } {
    this.lastSnapshot ??= this.recorder.snapshot();
    return { ...this.lastSnapshot, at: this.position };
  }

  logStored(): void {
    this.recorder.closeLogIfLong();
    if (this.lastSnapshot?.logIsFull) this.lastSnapshot = undefined;
  }

  /** Leaves the open run alone, but is slow and may be fed anything: ask a worker that can be thrown away. */
  validateSave(input: Uint8Array, options: SaveOptions): Promise<Result<ValidSave>> {
    return attempt(() => validateSave(input, options));
  }

  /** As `validateSave`, for one game of a save that is otherwise known to be good. */
  trialRun(save: Uint8Array, game: GameId): Promise<Result<void>> {
    return attempt(async () => void (await loadSave(save, game)));
  }

  /** As `validateSave`, for a file that may be a save or a replay. */
  validateImport(input: Uint8Array, expected: Subject): Promise<ImportResult> {
    return validateImport(input, expected);
  }

  /** As `validateSave`, it leaves the open run alone. */
  redo(save: Uint8Array, logs: Log[], steps: Step[]): Promise<Snapshot> {
    return redo(save, logs, steps);
  }

  exportReplay(log: Uint8Array): Promise<Result<Uint8Array>> {
    return attempt(() => replayIn(log));
  }

  shareString(save: Uint8Array): Promise<Result<string>> {
    return attempt(() => toShareString(save));
  }

  /** Only shows that the worker is not stuck. */
  pulse(): void {}

  status(): Status {
    return { tick: this.run.state.tick, hash: this.run.hash() };
  }

  private get recorder(): Recorder {
    if (this.showing instanceof Recorder) return this.showing;
    throw new Error("No kingdom is open.");
  }

  private get replayPlayer(): ReplayPlayer {
    if (this.showing instanceof ReplayPlayer) return this.showing;
    throw new Error("No replay is open.");
  }

  private get run(): Run<GameTypes> {
    return (this.showing ?? this.recorder).run;
  }

  private get position(): Position {
    return { ...this.counts, tick: this.run.state.tick };
  }

  private give(command: unknown): Refusal<GameTypes> | null {
    const refusal = this.run.order(command);
    if (refusal) return refusal;
    this.counts.orders++;
    this.progressed(command);
    return null;
  }

  /** The journal hears before the screen, so that whatever the player has seen is in it. */
  private progressed(command?: unknown): void {
    this.lastSnapshot = undefined;
    if (this.reportsProgress) this.post({ kind: "progress", at: this.position, command });
  }

  private countPondering(): void {
    const now = this.clock.now();
    this.recorder.session.countPlay(Math.min(MOST_PONDERING_SECONDS, (now - this.lastOrderAt) / 1000));
    this.lastOrderAt = now;
  }

  private seatComputer({ session }: Recorder): ComputerSeats {
    return new ComputerSeats(session, this.startThinker, () => this.thinkingLimitMs, {
      onTurn: (commands) =>
        this.stoppingOnFault(() => {
          for (const command of commands) this.give(command);
          this.publisher?.stateChanged();
        }),
      onFailure: (error) => this.fail(error),
    });
  }

  private show(showing: Recorder | ReplayPlayer | undefined): void {
    this.setSpeed(0);
    this.cancelWork?.();
    this.cancelWork = undefined;
    this.computer?.stop();
    this.showing = showing;
    this.lastSnapshot = undefined;
    this.counts.run++;
    this.publisher = showing && new Publisher(showing, (frame) => this.post(frame));
    this.lastOrderAt = this.clock.now();
    this.computer = showing instanceof Recorder ? this.seatComputer(showing) : undefined;
    this.computer?.prompt();
  }

  private advance(ticks: number): void {
    this.stoppingOnFault(() => {
      const { showing, run } = this;
      for (let tick = 0; tick < ticks; tick++) showing?.step();
      if (showing instanceof ReplayPlayer && this.speed > FASTEST_WITH_EVENTS)
        run.rules.takeEvents(run.state);
      this.progressed();
      this.publisher?.stateChanged();
    });
  }

  /** A little at a time, so that the worker goes on answering however long the replay is. */
  private workOnReplay(): void {
    if (this.cancelWork || !this.replayPlayer.hasWork) return;
    this.cancelWork = this.clock.after(0, () =>
      this.stoppingOnFault(() => {
        this.cancelWork = undefined;
        this.replayPlayer.work();
        this.publisher?.stateChanged();
        this.workOnReplay();
      }),
    );
  }

  /** Rules that threw may have left the state half changed, so it is neither played on nor saved. */
  private stoppingOnFault<Result>(work: () => Result): Result | null {
    try {
      return work();
    } catch (error) {
      this.fail(error);
      return null;
    }
  }

  private fail(error: unknown): void {
    this.close();
    this.post({ kind: "fault", message: messageOf(error) });
  }
}
