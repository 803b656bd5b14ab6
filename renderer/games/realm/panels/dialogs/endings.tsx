import type { JSX } from "preact";
import { seconds } from "../../../../../sim-worker/games/realm/content/time";
import { tileCount } from "../../../../../sim-worker/protocol/grid";
import { t } from "../../../../locales/text";
import { leaveToTitle, startNextRun } from "../../../../shell/saves/kingdoms";
import {
  Button,
  CountUp,
  Dialog,
  Fact,
  Facts,
  ICONS,
  Icon,
  formatClock,
  formatNumber,
  formatPercent,
} from "../../../../ui";
import { MAP_ICONS } from "../icons/map";
import { CURRENCY_ICONS } from "../icons/things";
import { UpgradeCard } from "../tabs/upgrade-card";
import { upgradesOf } from "../tabs/upgrades";
import { useRealm, useView } from "../use-realm";
import { NextRegion } from "./next-region";

function Farewells({ onward }: { onward: string }): JSX.Element {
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

function Archives(): JSX.Element {
  const balance = useView(({ purse }) => purse.cp);
  const earned = useView(({ ascension }) => ascension.cp);
  const first = useView(({ ascensions }) => ascensions === 0);
  return (
    <Dialog
      title={t("realm.archives.title")}
      icon={ICONS.book}
      size="wide"
      actions={<Farewells onward={t("realm.archives.onward")} />}
    >
      <div class="archives-head">
        <p>
          {first && <strong>{t("content.milestones.ascension.about")} </strong>}
          {t("realm.archives.about", { cp: formatNumber(earned) })}
        </p>
        <span class="coin" data-currency="cp" data-purse="cp">
          <Icon glyph={CURRENCY_ICONS.cp} />
          <CountUp value={balance} />
          <span class="for-readers">{t("content.currencies.cp.name")}</span>
        </span>
      </div>
      <div class="cards archives settling">
        {upgradesOf("legacy").map((id) => (
          <UpgradeCard key={id} id={id} />
        ))}
      </div>
      <NextRegion />
    </Dialog>
  );
}

function Defeat(): JSX.Element {
  const view = useRealm().view.value;
  return (
    <Dialog
      title={t("realm.defeat.title")}
      icon={MAP_ICONS.shadow}
      actions={<Farewells onward={t("realm.defeat.again")} />}
    >
      <p>{t("realm.defeat.about")}</p>
      <Facts>
        <Fact name={t("realm.defeat.lasted")}>{formatClock(seconds(view.tick))}</Fact>
        <Fact name={t("realm.charted.charted")}>{formatPercent(view.charted / tileCount(view), 1)}</Fact>
        <Fact name={t("realm.stats.holdings.ruins")}>{view.tally.ruinsInvestigated}</Fact>
        <Fact name={t("realm.stats.holdings.banished")}>{view.tally.shadowsBanished}</Fact>
      </Facts>
    </Dialog>
  );
}

/** What follows a run: the CP shop after Ascension, or defeat. */
export function Endings(): JSX.Element | null {
  const phase = useView((view) => view.phase);
  if (phase === "playing") return null;
  return phase === "ascended" ? <Archives /> : <Defeat />;
}
