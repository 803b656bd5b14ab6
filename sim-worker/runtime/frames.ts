// What the worker posts. It is one ordered stream, because a call's reply can overtake earlier callbacks.
import type { Patch } from "#core/patch";
import type { GameTypes } from "#engine/rules";
import type { Profile } from "#kingdom/profile";
import type { Position } from "./journal";

/**
 * How a replay begins: as a new kingdom would from its seed and options; as it would with the permanent bonuses that
 * it claims; in the middle of a run; as no run could; or under rules that cannot be asked any more.
 */
export type Origin = "fresh" | "inherited" | "midway" | "doctored" | "olderRules";

export interface TurnStart {
  turn: number;
  tick: number;
}

/** Where a replay that is being watched stands. */
export interface ReplayStatus {
  /** Its first and last ticks. */
  first: number;
  last: number;
  /** Played through and checked this far. If it has diverged, this is the first wrong checkpoint. */
  verifiedTo: number;
  verdict: "checking" | "verified" | "diverged";
  origin: Origin;
  falseDaily: boolean;
  /** How many of the seeks asked for so far have been carried out or overtaken. */
  seeks: number;
  /** The picture can go no further. */
  ended: boolean;
  /** Only in a game of turns. */
  turns?: TurnStart[];
}

/** A run has begun or been loaded, or the screen has passed to another seat. Whatever was on screen is over. */
export interface OpeningFrame<T extends GameTypes = GameTypes> {
  kind: "opening";
  game: string;
  ticksPerSecond: number;
  inTurns: boolean;
  tick: number;
  scenery: T["scenery"];
  view: T["view"];
  /** Only in a replay. */
  replay?: ReplayStatus;
  /** Only in a kingdom: its profile as this run was opened. */
  profile?: Profile;
}

export interface UpdateFrame<T extends GameTypes = GameTypes> {
  kind: "update";
  tick: number;
  patch: Patch | undefined;
  /** Includes the events of any ticks that were skipped while the screen was busy. */
  events: T["event"][];
  replay?: ReplayStatus;
  /** This view does not follow from the last: the replay has been moved to another moment, or another seat. */
  leapt?: true;
}

/** The rules threw, and the run has stopped. A throw inside a worker's timer would otherwise go unseen. */
interface FaultFrame {
  kind: "fault";
  message: string;
}

/** A kingdom has played on, or carried out an order. It is sent only if asked for, and never held back for the screen. */
export interface ProgressFrame {
  kind: "progress";
  at: Position;
  command?: unknown;
}

export type Frame = OpeningFrame | UpdateFrame | ProgressFrame | FaultFrame;
