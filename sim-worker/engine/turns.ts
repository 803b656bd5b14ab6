// Games that are played in turns, from seats. Their clock ticks once for each command, and never by itself.

/** A place at the table, from 0. */
export type Seat = number;

interface TurnTypes {
  state: unknown;
  command: unknown;
  event: unknown;
  view: unknown;
}

export interface Given<Command> {
  tick: number;
  command: Command;
}

export interface Turns<T extends TurnTypes> {
  turnOf(state: T["state"]): number;
  /** Null once the game has ended. */
  seatToMove(state: T["state"]): Seat | null;
  /** The bot that plays a seat, by name. Null for a person. */
  botAt(state: T["state"], seat: Seat): string | null;
  /** False when no person is playing, so that the computer need not play on behind the screen. */
  isWatched(state: T["state"]): boolean;
  /** The seat that the rules' `view` and `report` are for. */
  seatOnScreen(state: T["state"]): Seat;
  /** As the rules' `view`, for any seat. It may share the state's own objects, so it lasts only until that changes. */
  glance(state: T["state"], seat: Seat): T["view"];
  isSeenFrom(event: T["event"], seat: Seat): boolean;
  /** The command by which the seat to move gives way. It is never refused. */
  pass(state: T["state"]): T["command"];
  /** For a pass, the turn that it was given in. So a replay can be marked in turns before it has been played. */
  turnPassedBy(command: T["command"]): number | null;
  /** As the rules' `report`, for secrets that only the replay of a finished game tells. It is given all its commands. */
  hindsight?(state: T["state"], topic: string, commands: Iterable<Given<T["command"]>>): unknown;
}
