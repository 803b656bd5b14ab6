import type { ComponentChildren, ComponentType } from "preact";
import type { Piece } from "#audio/score";
import type { LiveRun } from "#client/live-run";
import type { GameTypes } from "#engine/rules";
import type { ActionTable } from "#input/action-table";
import type { Pointing } from "#input/key-list";
import type { AchievementProgress } from "#kingdom/achievements";
import type { Setup } from "#kingdom/definition";
import type { Glyph } from "#ui";
import type { AchievementEntry } from "./achievements";
import type { Chapter } from "./codex/types";
import type { Picture } from "./picture";

/** What a button that leads to a game shows. */
export interface GameLabel {
  name: string;
  about: string;
  icon: Glyph;
}

/** A tale's card on the title. */
interface Cover {
  /** The contents of an SVG of 200 by 80. A low window shows only the middle of its height. */
  Picture: ComponentType;
  /** How far a kingdom has got, from 0 to 1. Its achievements are all that a save's card tells of every game. */
  progressIn(achievements: AchievementProgress): number;
  /** For a share that is not the one that `describeProgress` words. */
  describe?(share: number): string;
}

/** One point of How to Play. */
interface Lesson {
  icon: Glyph;
  colour: string;
  title: string;
  text: string;
}

/** A field of a run's setup that the title offers. */
export interface SetupField {
  id: string;
  label: string;
  usual: string;
  choices: { id: string; name: string; about: string; picture?: ComponentChildren }[];
}

export interface Place {
  name: string;
  /** For a save's thumbnail. */
  inks: Record<"open" | "forest" | "water" | "mountain", string>;
}

/** Where a game may add to the settings: to the fields for play or for accessibility, or among the buttons for help. */
export type SettingsPart = "play" | "help" | "access";

/** What the player has found so far, for the parts of a codex that must be earned. */
export interface Discoveries<View> {
  /** Of this game's run, if that is the one being played. */
  view: View | undefined;
  /** The open kingdom's profile, or at the title every kingdom's. They are unchecked. */
  profiles: object[];
}

/** All that the shell knows of a game until it is opened. It is loaded with the title, so it must stay light. */
export interface ScreenManifest<T extends GameTypes = GameTypes> {
  label(): GameLabel;
  cover?: Cover;
  loadScreen(): Promise<ComponentType<{ run: LiveRun<T> }>>;
  lessons(): Lesson[];
  actions?: ActionTable;
  pointing?: Pointing;
  settings?: Partial<Record<SettingsPart, ComponentType>>;
  achievements?: { list(): AchievementEntry[]; progressIn(view: T["view"]): AchievementProgress };
  loadCodex?(): Promise<(found: Discoveries<T["view"]>) => Chapter[]>;
  loadPicture?(view: T["view"], kingdom: string): Promise<Picture>;
  /** The options of a setup that a file names, which may be anything. */
  describeSetup?(setup: Setup): string[];
  /** For the place that a file names, which may be anything. */
  describePlace(place: string): Place | undefined;
  /** For the share that a save's card gives. */
  describeProgress(share: number): string;
  /** Where a run is, by name, and how far on, from 0 to 1. */
  standing(view: T["view"]): { place: string; progress: number };
}

/** The ways in which the shell speaks of what achievements pay. */
type RewardPhrase = "amount" | "worth" | "rule" | "owed" | "earnedOwed" | "earnedPaid" | "paid";

/** The main game also furnishes the title, and pays for every game's achievements. */
export interface MainManifest<T extends GameTypes = GameTypes> extends ScreenManifest<T> {
  titleMusic: Piece;
  setupFields(): SetupField[];
  describeSetup(setup: Setup): string[];
  /** The setup that everyone plays on a UTC date. */
  dailyOn(date: string): Setup;
  describeReward(
    phrase: RewardPhrase,
    amounts?: { amount: number } | { earned: string; all: string },
  ): string;
}

/** Forgets the game's types. That is safe, since the shell hands a manifest only its own game's runs and views. */
export function defineGame<T extends GameTypes>(manifest: ScreenManifest<T>): ScreenManifest {
  return manifest as unknown as ScreenManifest;
}

export function defineMainGame<T extends GameTypes>(manifest: MainManifest<T>): MainManifest {
  return manifest as unknown as MainManifest;
}
