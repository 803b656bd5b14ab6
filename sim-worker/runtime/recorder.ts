import { nullIfBad } from "#core/result";
import type { Recording } from "#engine/replay";
import type { GameTypes } from "#engine/rules";
import { Run } from "#engine/run";
import type { GameId } from "#games/catalogue";
import type { AnyGame } from "#kingdom/definition";
import type { Profile } from "#kingdom/profile";
import { type Log, type LogCard, headerOf } from "#storage/log";
import { LogWriter, type Mark, readLog } from "#storage/log-file";
import type { ReplayFile } from "#storage/replay-file";
import type { Session } from "./session";

/** For a game that sets no `commandsPerLog`. It is about half of what a log can hold and still be read. */
const MOST_COMMANDS = 50_000;

/** A kingdom at one moment. */
export interface Snapshot {
  /** The game in play. */
  game: GameId;
  save: Uint8Array;
  log: Log;
  /** The log should be stored now, even if the save is not, so that the next can begin. */
  logIsFull: boolean;
}

/** `end` is the replay's last state, unpacked. */
export function logCardOf(
  game: AnyGame,
  replay: ReplayFile,
  firstTick: number,
  end: GameTypes["state"],
): LogCard {
  return {
    ...game.summarise(end),
    game: game.id,
    name: replay.name,
    setup: game.setupOf(end),
    outcome: game.resultOf(end).outcome,
    from: firstTick / game.ticksPerSecond,
    to: end.tick / game.ticksPerSecond,
    ...(game.turns && { turn: game.turns.turnOf(end) }),
    edited: replay.edited,
  };
}

function cutBack({ start, commands, checkpoints }: Recording, mark: Mark): Recording {
  return {
    start,
    commands: commands.slice(0, mark.commands),
    checkpoints: checkpoints.filter(({ tick }) => tick <= mark.tick),
  };
}

/** Keeps the log of a session's run, and finds its place in the kingdom's logs again when a save is opened. */
export class Recorder {
  private writer = new LogWriter();

  constructor(
    readonly session: Session,
    private number = 1,
    private firstTick = session.run.state.tick,
    private marks: Mark[] = [],
    /** The highest number of any of the kingdom's logs, whichever game it is of. */
    private latest = number,
  ) {}

  /** Gives the session's run its past, from whichever log leads to it. If none does, a new one begins here. */
  static resume(session: Session, logs: Log[]): Recorder {
    const { game, run } = session;
    const hash = run.hash();
    const latest = Math.max(0, ...logs.map(({ number }) => number));
    // Only the header is read of another game's log. One that is too damaged to say may be this game's.
    const own = logs
      .filter(({ bytes }) => (headerOf(bytes)?.card.game ?? game.id) === game.id)
      .sort((a, b) => b.number - a.number);
    for (const { number, bytes } of own) {
      const log = nullIfBad(() => readLog(bytes));
      if (log?.replay.game !== game.id || log.replay.rulesVersion !== game.rulesVersion) continue;
      const marks = log.marks.slice(0, log.marks.findIndex((mark) => mark.hash === hash) + 1);
      if (marks.length === 0) continue;
      session.run = new Run(game, run.state, cutBack(log.replay, marks.at(-1)!));
      // Going back into a run that has since been finished must not cost the player its replay.
      const inPlace = number === own[0]?.number && log.card.outcome === game.resultOf(run.state).outcome;
      const firstTick = Math.round(log.card.from * game.ticksPerSecond);
      return inPlace
        ? new Recorder(session, number, firstTick, marks, latest)
        : new Recorder(session, latest + 1, firstTick, marks);
    }
    return new Recorder(session, latest + 1);
  }

  get run(): Run<GameTypes> {
    return this.session.run;
  }

  get profile(): Profile {
    return this.session.profile;
  }

  step(): void {
    this.run.step();
  }

  /** A recorder for the run that the session has just moved on to. */
  next(): Recorder {
    return new Recorder(this.session, this.latest + 1);
  }

  /** Call this once the log has been stored. A long one is slow to open, and at last too large to read. */
  closeLogIfLong(): void {
    if (this.logIsFull) this.beginLog();
  }

  snapshot(): Snapshot {
    const { session } = this;
    const packed = session.pack();
    let bytes = nullIfBad(() => this.packLog(packed));
    if (!bytes) {
      // A log that could not be stored and closed has outgrown what can be read. It stays as it was last stored.
      this.beginLog();
      bytes = this.packLog(packed);
    }
    const log = { number: this.number, bytes };
    return { game: session.id, save: session.save(packed), log, logIsFull: this.logIsFull };
  }

  private get logIsFull(): boolean {
    const { run, game } = this.session;
    return run.recording.commands.length >= (game.commandsPerLog ?? MOST_COMMANDS);
  }

  private beginLog(): void {
    const { session } = this;
    session.run = new Run(session.game, session.run.state);
    this.number = ++this.latest;
    this.firstTick = session.run.state.tick;
    this.marks = [];
    this.writer = new LogWriter();
  }

  private packLog(packed: unknown): Uint8Array {
    const { session, marks } = this;
    const replay = session.toReplay(packed);
    const { tick, hash } = replay.end;
    if (marks.at(-1)?.hash !== hash) marks.push({ tick, commands: replay.commands.length, hash });
    const card = logCardOf(session.game, replay, this.firstTick, session.run.state);
    return this.writer.write({ card, replay, marks });
  }
}
