// What the worker posts. It is one ordered stream, because a call's reply can overtake earlier callbacks.
import type { GameTypes } from "../engine/rules";
import type { Patch } from "./patch";

/** A run has begun or been loaded. Whatever was on screen is over. */
export interface OpeningFrame<T extends GameTypes = GameTypes> {
  kind: "opening";
  game: string;
  ticksPerSecond: number;
  tick: number;
  scenery: T["scenery"];
  view: T["view"];
}

export interface UpdateFrame<T extends GameTypes = GameTypes> {
  kind: "update";
  tick: number;
  patch: Patch | undefined;
  /** Includes the events of any ticks that were skipped while the screen was busy. */
  events: T["event"][];
}

/** The rules threw, and the run has stopped. A throw inside a worker's timer would otherwise go unseen. */
export interface FaultFrame {
  kind: "fault";
  message: string;
}

export type Frame = OpeningFrame | UpdateFrame | FaultFrame;
