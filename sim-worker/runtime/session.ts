import { MOST_NAME_LENGTH } from "#core/limits";
import type { GameTypes } from "#engine/rules";
import { Run } from "#engine/run";
import { type GameId, checkSetup, loadGame, newProfile, profileSchema } from "#games/catalogue";
import { type ArchivesReport, withMap } from "#kingdom/archives";
import type { AnyGame, Setup } from "#kingdom/definition";
import type { Profile } from "#kingdom/profile";
import type { Kingdom } from "#storage/kingdom";
import type { ReplayFile } from "#storage/replay-file";
import { SaveWriter } from "#storage/save-writer";
import { openSection } from "#storage/section";

function newKingdom(name: string, lastPlayed: GameId): Kingdom {
  const label = name.slice(0, MOST_NAME_LENGTH);
  return { name: label, playSeconds: 0, edited: false, profile: newProfile(), lastPlayed, games: {} };
}

/** A game of turns has no time of its own. */
function secondsOf(game: AnyGame, ticks: number): number {
  return game.turns ? 0 : ticks / game.ticksPerSecond;
}

/** A game to turn to. The setup is used only if the kingdom has never played it. */
export interface Visit {
  game: GameId;
  setup: Setup;
  /** Where in the game to open, if not where it was left. */
  place?: string;
}

interface TakenRun {
  name: string;
  id: GameId;
  game: AnyGame;
  run: Run<GameTypes>;
  edited: boolean;
}

/** A kingdom with one of its games in play. The worker and `fog-sim` both play through one of these. */
export class Session {
  private readonly writer = new SaveWriter();
  private countedToTick: number;

  private constructor(
    private kingdom: Kingdom,
    readonly game: AnyGame,
    public run: Run<GameTypes>,
  ) {
    this.countedToTick = run.state.tick;
  }

  static create(name: string, id: GameId, setup: Setup): Promise<Session> {
    return Session.visit(newKingdom(name, id), { game: id, setup });
  }

  /** The kingdom's other games stand still meanwhile. */
  static async visit(kingdom: Kingdom, { game: id, setup }: Visit): Promise<Session> {
    const turned = { ...kingdom, lastPlayed: id };
    if (kingdom.games[id]) return Session.resume(turned);
    const game = await loadGame(id);
    return new Session(turned, game, new Run(game, game.start(checkSetup(id, setup), kingdom.profile)));
  }

  static async resume(kingdom: Kingdom): Promise<Session> {
    const id = kingdom.lastPlayed;
    const game = await loadGame(id);
    return new Session(kingdom, game, new Run(game, openSection(game, kingdom.games[id])));
  }

  /** A new kingdom round a run that is under way. Its profile is what that run hands back, and nothing else. */
  static takeOver({ name, id, game, run, edited }: TakenRun): Session {
    const playSeconds = secondsOf(game, run.state.tick);
    return new Session({ ...newKingdom(name, id), playSeconds, edited }, game, run);
  }

  get id(): GameId {
    return this.kingdom.lastPlayed;
  }

  /** The profile as it stood when the run was last settled. */
  get profile(): Profile {
    return this.kingdom.profile;
  }

  /** With this run's map among them, if it has been won. */
  reportArchives(): ArchivesReport {
    this.archive();
    return { kingdom: this.kingdom.name, entries: this.kingdom.archives ?? [] };
  }

  /** Hands the run what other games have earned. It is a command like any other, so the run's replay holds. */
  catchUp(): void {
    if (this.game.catchUp) this.run.order(this.game.catchUp(this.kingdom.profile));
  }

  turnTo(place: string): void {
    this.run.order(this.game.turnTo?.(place));
  }

  /** Begins the run that follows a finished one. Returns false if this one is still going. */
  startSequel(): boolean {
    const setup = this.game.sequel?.(this.run.state);
    if (!setup) return false;
    this.run = new Run(this.game, this.game.start(setup, this.toKingdom().profile));
    this.countedToTick = this.run.state.tick;
    return true;
  }

  /** For a game of turns, whose ticks tell nothing of how long it has been played. */
  countPlay(seconds: number): void {
    this.kingdom = { ...this.kingdom, playSeconds: this.kingdom.playSeconds + seconds };
  }

  rename(name: string): void {
    this.kingdom = { ...this.kingdom, name: name.slice(0, MOST_NAME_LENGTH) };
  }

  /** The run's state as JSON data. It is slow, so a caller that wants several of the forms below passes it to each. */
  pack(): unknown {
    return this.game.pack(this.run.state);
  }

  /** The bytes of a `.cfsave` file. Throws rather than make one that would be refused. */
  save(packed = this.pack()): Uint8Array {
    return this.writer.write(this.toKingdom(packed), this.game.summarise(this.run.state));
  }

  toReplay(packed = this.pack()): ReplayFile {
    const { name, edited } = this.kingdom;
    return { name, edited, sectionVersion: this.game.sectionVersion, ...this.run.toReplay(packed) };
  }

  toKingdom(packed = this.pack()): Kingdom {
    this.archive();
    const { game, kingdom } = this;
    const { state } = this.run;
    const section = { version: game.sectionVersion, rulesVersion: game.rulesVersion, state: packed };
    this.kingdom = {
      ...kingdom,
      playSeconds: kingdom.playSeconds + secondsOf(game, state.tick - this.countedToTick),
      profile: profileSchema.parse(game.settle(state, kingdom.profile)),
      games: { ...kingdom.games, [kingdom.lastPlayed]: section },
    };
    this.countedToTick = state.tick;
    return this.kingdom;
  }

  private archive(): void {
    const map = this.game.finishedMap?.(this.run.state);
    if (map) this.kingdom = { ...this.kingdom, archives: withMap(this.kingdom.archives ?? [], this.id, map) };
  }
}
