import type { JSX } from "preact";
import { t } from "../../locales/text";
import { Button, ICONS } from "../../ui";
import { openDialog } from "../dialogs";
import { watchRunInPlay } from "./library";

/** For the end of a run: its own replay, and the way to all the others. */
export function ReplayButtons(): JSX.Element {
  return (
    <>
      <Button icon={ICONS.play} onClick={() => void watchRunInPlay()}>
        {t("replays.watchThisRun")}
      </Button>
      <Button icon={ICONS.eye} onClick={() => openDialog("replays")}>
        {t("replays.title")}
      </Button>
    </>
  );
}
