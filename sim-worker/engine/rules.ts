import type { Plan } from "./plan";
import type { Turns } from "./turns";

/** The shapes that one game gives to the engine's ideas. */
export interface GameTypes {
  /** Plain data, random streams included. It changes only in a plan's `commit` and in `step`. */
  state: { tick: number };
  command: unknown;
  refusal: { reason: string };
  /** What a command would cost and do, for showing before it is given. */
  preview: unknown;
  event: unknown;
  /** All that the player may know. Bots read the same. */
  view: unknown;
  /** Sent once, for drawing only. Bots never get it. */
  scenery: unknown;
  /** By topic: figures too large or too seldom wanted to be in every view. They keep the same secrets. */
  reports: Record<string, unknown>;
}

/** A game, as far as the engine knows one. */
export interface Rules<T extends GameTypes> {
  readonly id: string;
  readonly rulesVersion: number;
  /** In a game of turns, only how fast a replay plays. */
  readonly ticksPerSecond: number;
  /** Without it, the game is played in real time, by one player. */
  readonly turns?: Turns<T>;
  /** Returns undefined for anything that is not one of the game's commands. */
  parseCommand(input: unknown): T["command"] | undefined;
  /** A shorter form for logs, which `parseCommand` takes too. */
  packCommand?(command: T["command"]): unknown;
  /** `glance` is one that `turns` has made of the state as it now is, which spares making another. */
  plan(state: T["state"], command: T["command"], glance?: T["view"]): Plan<T["refusal"], T["preview"]>;
  step(state: T["state"]): void;
  /** Hands over what has happened since the last call. */
  takeEvents(state: T["state"]): T["event"][];
  /** Must share nothing mutable with the state, since the last view is kept to compare with the next. */
  view(state: T["state"]): T["view"];
  scenery?(state: T["state"]): T["scenery"];
  /** One of `T["reports"]`, or undefined for a topic that the game does not have. It changes nothing. */
  report?(state: T["state"], topic: string): unknown;
  /** The whole state as JSON data. Throws rather than pack a state that `unpack` would refuse. */
  pack(state: T["state"]): unknown;
  /** A quick copy that later steps leave alone, good only for packing. Without it, the whole state is copied. */
  freeze?(state: T["state"]): T["state"];
  /** Throws a ZodError that names the field. */
  unpack(packed: unknown): T["state"];
}
