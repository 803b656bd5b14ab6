// Games that are played in turns, from seats. Their clock ticks once for each command, and never by itself.

/** A place at the table, from 0. */
export type Seat = number;

interface TurnTypes {
  state: unknown;
  command: unknown;
  event: unknown;
}

export interface Turns<T extends TurnTypes> {
  turnOf(state: T["state"]): number;
  /** Null once the game has ended. */
  seatToMove(state: T["state"]): Seat | null;
  /** The bot that plays a seat, by name. Null for a person. */
  botAt(state: T["state"], seat: Seat): string | null;
  /** False when the screen has nothing left to show, so that the computer need not play on behind it. */
  isWatched(state: T["state"]): boolean;
  /** The seat whose view and events the screen gets. */
  seatOnScreen(state: T["state"]): Seat;
  isSeenFrom(event: T["event"], seat: Seat): boolean;
  /** The command by which the seat to move gives way. It is never refused. */
  pass(state: T["state"]): T["command"];
}
