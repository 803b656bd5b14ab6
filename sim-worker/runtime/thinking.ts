// The computer's turns. They are thought out in a worker of their own, on a copy of the state, so that nothing waits.
import type { GameTypes } from "#engine/rules";
import { Run } from "#engine/run";
import { type TurnAutoplay, playTurn } from "#engine/seat-bot";
import { type GameId, loadGame } from "#games/catalogue";
import { GAMES } from "#games/registry";

type State = GameTypes["state"];

/**
 * Plays the turn of the computer's seat that is to move, and gives its commands. It changes the state. The bot is told
 * when `limitMs` have passed by `now`, not counting the time taken to load it.
 */
export async function think(
  id: GameId,
  state: State,
  limitMs: number,
  now: () => number,
): Promise<unknown[]> {
  const [game, autoplay] = await Promise.all([loadGame(id), GAMES[id].loadAutoplay()]);
  const name = game.turns!.botAt(state, game.turns!.seatToMove(state)!)!;
  const bot = (autoplay as TurnAutoplay<GameTypes>).seatBots[name]!;
  const run = new Run(game, state, { start: null, commands: [], checkpoints: [] });
  const deadline = now() + limitMs;
  return playTurn(run, bot, () => now() < deadline);
}

/** A worker that thinks. */
export interface Thinker {
  /** Has a copy of the state, and leaves this one alone. */
  think(id: GameId, state: State, limitMs: number): Promise<unknown[]>;
  /** Whatever is being thought never comes back. */
  stop(): void;
}

interface Table {
  readonly id: GameId;
  readonly run: Run<GameTypes>;
}

interface Outcomes {
  onTurn(commands: unknown[]): void;
  onFailure(error: unknown): void;
}

/** Keeps one open game's computer seats playing. A turn is given whole or not at all, so any save lies between two. */
export class ComputerSeats {
  private thinker: Thinker | undefined;
  private state: "idle" | "thinking" | "stopped" = "idle";

  constructor(
    private readonly table: Table,
    private readonly startThinker: () => Thinker,
    private readonly limitMs: () => number,
    private readonly outcomes: Outcomes,
  ) {}

  /** Call it whenever the state may have changed hands. */
  prompt(): void {
    if (this.state !== "idle" || !this.isToMove) return;
    const { id, run } = this.table;
    const { tick } = run.state;
    this.state = "thinking";
    this.thinker ??= this.startThinker();
    this.thinker.think(id, run.state, this.limitMs()).then(
      (commands) => this.finish(() => run.state.tick === tick && this.outcomes.onTurn(commands)),
      (error) => this.finish(() => this.outcomes.onFailure(error)),
    );
  }

  stop(): void {
    this.state = "stopped";
    this.thinker?.stop();
  }

  private get isToMove(): boolean {
    const { state, rules } = this.table.run;
    const seat = rules.turns?.seatToMove(state) ?? null;
    return seat !== null && rules.turns!.isWatched(state) && rules.turns!.botAt(state, seat) !== null;
  }

  private finish(report: () => void): void {
    if (this.state === "thinking") report();
    if (this.state !== "thinking") return;
    this.state = "idle";
    this.prompt();
  }
}
