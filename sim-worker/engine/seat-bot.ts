// Bots for games that are played in turns.
import { copyAgain } from "#core/copy";
import type { Arena } from "./arena";
import type { Balance, TurnJob } from "./balance";
import type { BotInput } from "./bot";
import type { GameTypes } from "./rules";
import type { Run } from "./run";

/** No honest turn comes near this. It ends the turn of a bot that would never stop. */
const MOST_COMMANDS_PER_TURN = 2000;

/** Plays one turn of one seat, and remembers nothing of it. Each command is given before the next is asked for. */
export interface SeatBot<T extends GameTypes> {
  /** `hasTime` turns false once a slow machine has thought for long enough. A bot that searches then settles for its best. */
  takeTurn(senses: BotInput<T>, hasTime: () => boolean): Iterable<T["command"]>;
}

export interface TurnObserver<T extends GameTypes> {
  /** Called after each seat's turn, with all that happened in it. */
  observe(state: T["state"], events: T["event"][]): void;
  /** One row of a time series. */
  sample(state: T["state"]): object;
  /** `standIn` is the bot that has played any person's seat. */
  report(state: T["state"], standIn: string): object;
}

/** How a game of turns is played by the computer, and what is measured. */
export interface TurnAutoplay<T extends GameTypes> {
  readonly seatBots: Record<string, SeatBot<T>>;
  /** With no screen, it stands in for a person. */
  readonly defaultBot: string;
  watch(): TurnObserver<T>;
  readonly balance: Balance<TurnJob>;
  readonly arena: Arena;
}

/** Plays the turn of the seat to move, to its end. Returns the commands that were taken. */
export function playTurn<T extends GameTypes>(
  run: Run<T>,
  bot: SeatBot<T>,
  hasTime = (): boolean => true,
): T["command"][] {
  const { state } = run;
  const turns = run.rules.turns!;
  const [seat, turn] = [turns.seatToMove(state)!, turns.turnOf(state)];
  const isStillToMove = (): boolean => turns.seatToMove(state) === seat && turns.turnOf(state) === turn;
  const taken: T["command"][] = [];
  // The bot is given only a copy of the glance, so the rules can trust that to judge its next command.
  let glance: T["view"] | undefined;
  let copy: T["view"] | undefined;
  const senses: BotInput<T> = {
    get view() {
      if (!glance) copy = copyAgain((glance = turns.glance(state, seat)), copy);
      return copy;
    },
    consider: (command) => run.consider(command),
  };
  const give = (command: T["command"]): void => {
    if (run.order(command, glance)) return;
    taken.push(command);
    glance = undefined;
  };

  let given = 0;
  for (const command of bot.takeTurn(senses, hasTime)) {
    give(command);
    if (!isStillToMove() || ++given >= MOST_COMMANDS_PER_TURN) break;
  }
  if (isStillToMove()) give(turns.pass(state));
  return taken;
}
