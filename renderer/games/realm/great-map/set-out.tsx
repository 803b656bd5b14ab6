import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DIFFICULTY_IDS } from "#games/realm/content/threats";
import { Button, Choice, Dialog, ICONS, classes, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { CAMPAIGN_ICONS } from "../panels/icons/campaign";
import { useView } from "../panels/use-realm";
import { t } from "../text";
import styles from "./between-runs.module.css";
import type { Plans } from "./itinerary";

interface SetOutProps {
  plans: Plans;
  /** There is CP to spend, and the player has not yet looked at what it would buy. */
  hasMissedHouse: boolean;
  onVisitHouse: () => void;
}

function Unspent(props: Record<"onVisit" | "onLeave" | "onClose", () => void>): JSX.Element {
  const cp = useView(({ purse }) => purse.cp);
  const actions = (
    <div class={classes(ui.row, ui.settling)}>
      <Button onClick={props.onLeave}>{t("greatMap.unspent.anyway")}</Button>
      <Button variant="primary" autofocus onClick={props.onVisit}>
        {t("greatMap.unspent.visit")}
      </Button>
    </div>
  );
  return (
    <Dialog
      title={t("greatMap.unspent.title")}
      icon={CAMPAIGN_ICONS.mapHouse}
      closesOutside={false}
      onClose={props.onClose}
      actions={actions}
    >
      <p>{t("greatMap.unspent.about", { cp: formatNumber(cp) })}</p>
    </Dialog>
  );
}

/** The difficulty, where the next run is bound, and the button that starts it. */
export function SetOut({ plans, hasMissedHouse, onVisitHouse }: SetOutProps): JSX.Element {
  const { difficulty, destination } = plans.itinerary;
  const { region, errand } = useView(({ greatMap }) => greatMap!.destinations)[destination]!;
  const [reminder, setReminder] = useState<"due" | "shown" | "given">("due");
  const close = (): void => setReminder("given");
  const visit = (): void => {
    close();
    onVisitHouse();
  };
  return (
    <>
      <div class={styles.difficulty}>
        <Choice
          label={t("realm.setup.difficulty")}
          hint={t(`content.difficulties.${difficulty}.about`)}
          value={difficulty}
          options={DIFFICULTY_IDS.map((value) => ({ value, label: t(`content.difficulties.${value}.name`) }))}
          onChange={(chosen) => plans.choose({ difficulty: chosen })}
        />
      </div>
      <p class={styles.bound}>
        <small class={ui.soft}>{t(`content.regions.${region}.name`)}</small>
        <b>{t(`content.errands.${errand}.name`)}</b>
      </p>
      <Button
        variant="primary"
        size="large"
        icon={ICONS.compass}
        onClick={() => (hasMissedHouse && reminder === "due" ? setReminder("shown") : void plans.setOut())}
      >
        {t("greatMap.setOut")}
      </Button>
      {reminder === "shown" && (
        <Unspent onVisit={visit} onLeave={() => void plans.setOut()} onClose={close} />
      )}
    </>
  );
}
