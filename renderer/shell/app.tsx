import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { LiveRun } from "#client/live-run";
import { currentRun } from "#client/sim-client";
import { onAction } from "#input/actions";
import { KeysDialog } from "#input/key-list";
import { TextPicker } from "#input/text-picker";
import { ShellContext } from "#kit/shell";
import { Notices, applyAppearance } from "#ui";
import { About } from "./about";
import { AchievementsDialog } from "./achievements/achievements-dialog";
import { toastAchievements } from "./achievements/toasts";
import { CodexDialog } from "./codex/codex-dialog";
import {
  type ShellDialog,
  type ShellDialogProps,
  closeDialog,
  openDialog,
  openDialogs,
  openDialogsOfNewScreen,
} from "./dialogs";
import { GameScreen } from "./game-screen";
import { manifestOf } from "./games";
import { HowToPlay, hasBeenExplained } from "./how-to-play";
import { Menu } from "./menu";
import { LibraryDialog } from "./replays/library-dialog";
import { ReplayBar } from "./replays/replay-bar";
import { watchedReplay } from "./replays/viewer";
import { RunPictureDialog } from "./run-picture";
import { SavePrompts } from "./saves/save-prompts";
import { SlotsDialog } from "./saves/slots-dialog";
import { SHELL } from "./services";
import { SettingsDialog } from "./settings/settings-form";
import styles from "./shell.module.css";
import { Title } from "./title/title";

const DIALOGS: Record<ShellDialog, ComponentType<ShellDialogProps>> = {
  menu: Menu,
  settings: SettingsDialog,
  howToPlay: HowToPlay,
  keys: (props) => (
    <KeysDialog {...props} pointing={(currentRun.value && manifestOf(currentRun.value).pointing) ?? []} />
  ),
  about: About,
  slots: SlotsDialog,
  picture: RunPictureDialog,
  replays: LibraryDialog,
  achievements: AchievementsDialog,
  codex: CodexDialog,
};

function Dialogs(): JSX.Element {
  const dialogs = openDialogs.value.map((id) => {
    const Shown = DIALOGS[id];
    return <Shown key={id} onClose={() => closeDialog(id)} />;
  });
  return <>{dialogs}</>;
}

function Screen({ run }: { run: LiveRun }): JSX.Element {
  const replay = watchedReplay.value;
  return (
    <div class={styles.screen} data-game={run.game}>
      <div class={styles.screenGame}>
        <GameScreen run={run} />
      </div>
      {replay?.run === run && <ReplayBar shown={replay} />}
    </div>
  );
}

export function App(): JSX.Element {
  const run = currentRun.value;

  useLayoutEffect(() => applyAppearance(), []);
  useEffect(() => onAction("help", () => openDialog("keys")), []);
  useEffect(() => onAction("codex", () => openDialog("codex")), []);
  useEffect(toastAchievements, []);
  useLayoutEffect(() => {
    openDialogsOfNewScreen(run && !run.watching && !hasBeenExplained(run) ? ["howToPlay"] : []);
    return run ? onAction("menu", () => openDialog("menu")) : undefined;
  }, [run]);

  return (
    <ShellContext.Provider value={SHELL}>
      <main class={styles.app} data-part="app">
        {run ? <Screen key={run} run={run} /> : <Title />}
        <Dialogs />
        <SavePrompts />
        <TextPicker />
        <Notices />
      </main>
    </ShellContext.Provider>
  );
}
