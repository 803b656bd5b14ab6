import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RealmView } from "#games/realm/view/types";
import { useShell } from "#kit/shell";
import { Button, ICONS } from "#ui";
import { Victory } from "../../archives/victory";
import { Epilogue } from "../../ford/epilogue";
import { BetweenRuns } from "../../great-map/between-runs";
import { useGreatMapPrint } from "../../great-map/pictures";
import { RecapDialog } from "../../history/recap";
import { t } from "../../text";
import { CAMPAIGN_ICONS } from "../icons/campaign";
import { MAP_ICONS } from "../icons/map";
import { useRealm, useView } from "../use-realm";

function whyLost({ turnedBack, beacon: { failures, failuresLeft } }: RealmView): string {
  if (turnedBack) return t("realm.defeat.turnedBack.about");
  return failuresLeft === 0 ? t("realm.defeat.beacon", { failures }) : t("realm.defeat.about");
}

function Defeat({ onDone }: { onDone: () => void }): JSX.Element {
  const { leaveToTitle } = useShell();
  const view = useRealm().view.peek();
  return (
    <RecapDialog
      title={t(view.turnedBack ? "realm.defeat.turnedBack.title" : "realm.defeat.title")}
      icon={view.turnedBack ? CAMPAIGN_ICONS.turnBack : MAP_ICONS.shadow}
      about={whyLost(view)}
    >
      <Button icon={ICONS.back} onClick={() => void leaveToTitle()}>
        {t("shell.menu.toTitle")}
      </Button>
      <Button variant="primary" size="large" onClick={onDone}>
        {t("realm.defeat.again")}
      </Button>
    </RecapDialog>
  );
}

function RunOver(): JSX.Element {
  const { phase, errand } = useRealm().view.peek();
  const [step, setStep] = useState<"recap" | "epilogue" | "onward">("recap");
  // It is drawn while the recap is read.
  const print = useGreatMapPrint();
  const goOn = (): void => setStep("onward");
  if (step === "onward") return <BetweenRuns print={print} onRecap={() => setStep("recap")} />;
  if (step === "epilogue") return <Epilogue onDone={goOn} />;
  if (phase === "defeated") return <Defeat onDone={goOn} />;
  return <Victory onDone={errand.kind === "ford" ? () => setStep("epilogue") : goOn} />;
}

/** What follows a run: its recap, after Wren's Ford the epilogue, and then the Great Map. */
export function Endings(): JSX.Element | null {
  const isOver = useView(({ phase }) => phase !== "playing");
  return isOver ? <RunOver /> : null;
}
