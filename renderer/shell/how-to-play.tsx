import type { JSX } from "preact";
import { faceOf } from "../games/registry";
import { t } from "../locales/text";
import { changeSettings } from "../platform/settings";
import { currentRun } from "../sim/sim-client";
import { Button, Dialog, Icon } from "../ui";
import type { ShellDialogProps } from "./dialogs";

export function HowToPlay({ onClose }: ShellDialogProps): JSX.Element {
  const dismiss = (): void => {
    changeSettings({ seenHowToPlay: true });
    onClose();
  };
  const gotIt = (
    <Button variant="primary" size="large" autofocus onClick={dismiss}>
      {t("shell.howToPlay.gotIt")}
    </Button>
  );
  return (
    <Dialog title={t("shell.howToPlay.title")} surface="parchment" onClose={dismiss} actions={gotIt}>
      <ol class="lessons">
        {faceOf(currentRun.value)
          .lessons()
          .map(({ icon, colour, title, text }) => (
            <li key={title}>
              <span class="medallion">
                <Icon glyph={icon} colour={colour} />
              </span>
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
