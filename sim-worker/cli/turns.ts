// Bots at every seat of a game that is played in turns.
import type { GameTypes } from "#engine/rules";
import { type TurnAutoplay, playTurn } from "#engine/seat-bot";
import type { Session } from "#runtime/session";
import { type Played, botNamed } from "./runs";

export interface TurnListener {
  /** Called when every seat has moved, with all that happened meanwhile. */
  onTurn(turn: number, events: unknown[], sample: () => object): void;
}

interface Sitting {
  /** The bot for any seat that is a person's. */
  standIn?: string;
  /** How many whole turns to play, at most. */
  turns?: number;
  listeners?: TurnListener[];
}

export function playTurns(
  { id, run }: Session,
  autoplay: TurnAutoplay<GameTypes>,
  { standIn = autoplay.defaultBot, turns: most = Infinity, listeners = [] }: Sitting = {},
): Played {
  const { state, rules } = run;
  const turns = rules.turns!;
  const { seatBots } = autoplay;
  const person = botNamed(id, seatBots, standIn);
  const observer = autoplay.watch();
  const isOver = (): boolean => turns.seatToMove(state) === null;
  // Turn 0 is the setting up.
  const last = Math.max(1, turns.turnOf(state)) + most - 1;
  for (let turn; !isOver() && (turn = turns.turnOf(state)) <= last;) {
    const happened: unknown[] = [];
    while (!isOver() && turns.turnOf(state) === turn) {
      const name = turns.botAt(state, turns.seatToMove(state)!);
      playTurn(run, name === null ? person : seatBots[name]!);
      const events = rules.takeEvents(state);
      observer.observe(state, events);
      happened.push(...events);
    }
    for (const listener of listeners) listener.onTurn(turn, happened, () => observer.sample(state));
  }
  return { finished: isOver(), report: observer.report(state, standIn) };
}
