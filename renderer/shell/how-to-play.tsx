import type { JSX } from "preact";
import type { LiveRun } from "#client/live-run";
import { currentRun } from "#client/sim-client";
import { t } from "#locales/text";
import { changeSettings, settings } from "#platform/settings";
import { MAIN_GAME } from "#screens/registry";
import { Button, Dialog, Medallion } from "#ui";
import type { ShellDialogProps } from "./dialogs";
import { manifestOf } from "./games";
import styles from "./shell.module.css";

export function hasBeenExplained(run: LiveRun): boolean {
  const { seenHowToPlay, talesExplained } = settings.peek();
  return manifestOf(run) === MAIN_GAME ? seenHowToPlay : talesExplained.includes(run.game);
}

function markAsExplained(run: LiveRun | null): void {
  if (!run || manifestOf(run) === MAIN_GAME) return changeSettings({ seenHowToPlay: true });
  if (!hasBeenExplained(run))
    changeSettings({ talesExplained: [...settings.peek().talesExplained, run.game] });
}

export function HowToPlay({ onClose }: ShellDialogProps): JSX.Element {
  const dismiss = (): void => {
    markAsExplained(currentRun.peek());
    onClose();
  };
  const gotIt = (
    <Button variant="primary" size="large" autofocus onClick={dismiss}>
      {t("shell.howToPlay.gotIt")}
    </Button>
  );
  return (
    <Dialog title={t("shell.howToPlay.title")} surface="parchment" onClose={dismiss} actions={gotIt}>
      <ol class={styles.lessons} tabIndex={0}>
        {manifestOf(currentRun.value)
          .lessons()
          .map(({ icon, colour, title, text }) => (
            <li key={title}>
              <Medallion icon={icon} colour={colour} />
              <div>
                <h3>{title}</h3>
                <p>{text}</p>
              </div>
            </li>
          ))}
      </ol>
    </Dialog>
  );
}
