import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useShell } from "#kit/shell";
import { Button, CountUp, Dialog, ICONS, Icon, classes, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { RecapDialog } from "../../history/recap";
import { t } from "../../text";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS } from "../icons/things";
import styles from "../styles/cards.module.css";
import coinsStyles from "../styles/coins.module.css";
import dialogsStyles from "../styles/dialogs.module.css";
import { UpgradeCard } from "../tabs/upgrade-card";
import { upgradesOf } from "../tabs/upgrades";
import { useView } from "../use-realm";

function ExitButtons({ onward }: { onward: string }): JSX.Element {
  const { leaveToTitle, startNextRun } = useShell();
  return (
    <>
      <Button icon={ICONS.back} onClick={() => void leaveToTitle()}>
        {t("shell.menu.toTitle")}
      </Button>
      <Button variant="primary" size="large" onClick={() => void startNextRun()}>
        {onward}
      </Button>
    </>
  );
}

function Archives({ onBack }: { onBack: () => void }): JSX.Element {
  const balance = useView(({ purse }) => purse.cp);
  const earned = useView(({ ascension }) => ascension.cp);
  const first = useView(({ ascensions }) => ascensions === 0);
  return (
    <Dialog
      title={t("realm.archives.title")}
      icon={ICONS.book}
      size="wide"
      actions={
        <>
          <Button icon={ICONS.quill} onClick={onBack}>
            {t("seeing.recap.back")}
          </Button>
          <ExitButtons onward={t("realm.archives.onward")} />
        </>
      }
    >
      <div class={dialogsStyles.archivesHead}>
        <p>
          {first && <strong>{t("content.milestones.ascension.about")} </strong>}
          {t("realm.archives.about", { cp: formatNumber(earned) })}
        </p>
        <span class={coinsStyles.coin} data-part="coin" data-currency="cp" data-purse="cp">
          <Icon glyph={CURRENCY_ICONS.cp} />
          <CountUp value={balance} />
          <span class={ui.forReaders}>{t("content.currencies.cp.name")}</span>
        </span>
      </div>
      <div class={classes(styles.cards, styles.archives, ui.settling)}>
        {upgradesOf("legacy").map((id) => (
          <UpgradeCard key={id} id={id} />
        ))}
      </div>
    </Dialog>
  );
}

function Ascended(): JSX.Element {
  const [isShopping, setShopping] = useState(false);
  if (isShopping) return <Archives onBack={() => setShopping(false)} />;
  return (
    <RecapDialog title={t("seeing.recap.title")} icon={CURRENCY_ICONS.cp} about={t("seeing.recap.about")}>
      <Button variant="primary" size="large" onClick={() => setShopping(true)}>
        {t("seeing.recap.onward")}
      </Button>
    </RecapDialog>
  );
}

function Defeat(): JSX.Element {
  const { failures, failuresLeft } = useView(({ beacon }) => beacon);
  const about = failuresLeft === 0 ? t("realm.defeat.beacon", { failures }) : t("realm.defeat.about");
  return (
    <RecapDialog title={t("realm.defeat.title")} icon={MAP_ICONS.shadow} about={about}>
      <ExitButtons onward={t("realm.defeat.again")} />
    </RecapDialog>
  );
}

/** What follows a run: its recap, and after an Ascension the CP shop. */
export function Endings(): JSX.Element | null {
  const phase = useView((view) => view.phase);
  if (phase === "playing") return null;
  return phase === "ascended" ? <Ascended /> : <Defeat />;
}
