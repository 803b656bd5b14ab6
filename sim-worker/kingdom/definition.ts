import type { Migration } from "#engine/migration";
import type { GameTypes, Rules } from "#engine/rules";
import type { FinishedMap } from "./archives";
import type { Profile } from "./profile";

export interface Setup {
  seed: string;
  /** A UTC date, as 2026-01-31. It decides all the rest, so that everyone plays the same run that day. */
  daily?: string;
  /** The options that the game's manifest lists. */
  [option: string]: string | undefined;
}

export interface Versions {
  /** Raised by any change that moves the hashes of the game's golden replays. */
  readonly rulesVersion: number;
  /** The version of the packed state's layout. */
  readonly sectionVersion: number;
}

export const OUTCOMES = ["unfinished", "won", "lost"] as const;
type RunOutcome = (typeof OUTCOMES)[number];

/** The little that the slot list shows of a game, without loading it. */
export interface Summary {
  /** A region or level id, for the screen to word. */
  place: string;
  /** From 0 to 1. */
  progress: number;
  /** A thumbnail, as rows of the marks in thumbnail.ts. */
  map: string[];
  /** The date, while the run is a daily expedition that is still going. */
  daily?: string;
}

/** What a run has come to, for players who compare theirs. */
export interface RunResult {
  outcome: RunOutcome;
  scores: Record<string, number>;
}

/** A game's rules, and how its runs begin from a profile and hand back to it. */
export interface GameDefinition<T extends GameTypes, GameProfile extends Profile = Profile>
  extends Rules<T>, Versions {
  /** One migration for each rise of `sectionVersion`, in order. */
  readonly migrations?: readonly Migration[];
  /** For a game that never ends: a log that holds this many commands is closed, and another begun. */
  readonly commandsPerLog?: number;
  start(setup: Setup, profile: GameProfile): T["state"];
  /** The profile with what this run has made permanent. Settling twice changes nothing more. */
  settle(state: T["state"], profile: GameProfile): GameProfile;
  /** What the kingdom's Archives keep of a run, or null while it has not been won. */
  finishedMap?(state: T["state"]): FinishedMap | null;
  /** Hands a run that is being resumed what other games have added to the profile. It is refused if that is nothing. */
  catchUp?(profile: GameProfile): T["command"];
  /** Turns a run to a place, as `summarise` names them. Undefined if there is no such place. */
  turnTo?(place: string): T["command"] | undefined;
  /** How the run after this one begins, or null while this one is still going. A game without it is one long run. */
  sequel?(state: T["state"]): Setup | null;
  summarise(state: T["state"]): Summary;
  /** What `start` was given. With the profile that `settle` makes of a new run, it starts that run again. */
  setupOf(state: T["state"]): Setup;
  resultOf(state: T["state"]): RunResult;
}

export type AnyGame = GameDefinition<GameTypes>;
