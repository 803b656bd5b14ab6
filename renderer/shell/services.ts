import type { GameId } from "#games/catalogue";
import type { Shell } from "#kit/shell";
import { GAMES } from "#screens/registry";
import { openDialog } from "./dialogs";
import { watchRun } from "./replays/library";
import { leaveToTitle, saveMilestone, startNextRun, visitGame } from "./saves/kingdoms";
import { SettingsForm } from "./settings/settings-form";

/** What the shell hands to games. */
export const SHELL: Shell = {
  openDialog,
  labelOf: (game: GameId) => GAMES[game].label(),
  visit: visitGame,
  saveMilestone,
  startNextRun,
  watchRun,
  leaveToTitle,
  SettingsForm,
};
