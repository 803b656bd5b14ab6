import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameLabel } from "./manifest";

/** All that a game may ask of the shell. It is handed down, since no game imports the shell. */
export interface Shell {
  openDialog(dialog: "menu" | "settings" | "replays" | "picture"): void;
  labelOf(game: string): GameLabel;
  /** Turns the kingdom to another of its games, at this place or else where it was left. */
  visit(game: string, place?: string): Promise<void>;
  /** Saves, and keeps a backup for good. The occasion is one lower-case word, and a row of `saves.backups.occasions`. */
  saveMilestone(occasion: string): Promise<void>;
  /** For a run that has ended. */
  startNextRun(): Promise<void>;
  /** Shows the replay of the run in play, which waits behind it. */
  watchRun(): Promise<void>;
  leaveToTitle(): Promise<void>;
  SettingsForm: ComponentType;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  return useContext(ShellContext)!;
}
