// The gist of the fight that the player has just begun. It needs no answer, and goes with the next order.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sumBy } from "#core/maths";
import { Prompt } from "#input/prompt";
import { Button, ICONS, announce, formatSigned, toneClass } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../context";
import { LossBar } from "../parts/loss-bar";
import { t } from "../text";
import { FighterPicture, partyName, wholeHealthOf } from "./fighter";
import styles from "./fights.module.css";
import type { FightReport } from "./log";
import { type Party, ROLES, UPSHOT_TONES, partyOf, upshotOf } from "./parties";
import { Rewards } from "./rewards";

function Gist({ party }: { party: Party }): JSX.Element {
  const view = useClans().view.value;
  const { front, members, damage, deaths, shape } = party;
  return (
    <div class={styles.gist}>
      <FighterPicture fighter={front} />
      <p>
        <strong>{partyName(view, party)}</strong>
        {shape && deaths > 0 && (
          <span class={ui.warning}>{t("clansCommand.result.deaths", { count: deaths })}</span>
        )}
        <span class={damage > 0 ? ui.count : ui.soft}>
          {damage > 0 ? formatSigned(-damage) : t("clansCommand.result.unhurt")}
        </span>
      </p>
      <LossBar
        full={sumBy(members, (member) => wholeHealthOf(view, member))}
        health={sumBy(members, ({ health }) => health)}
        least={damage}
        most={damage}
      />
    </div>
  );
}

function Card({ report, onOpen }: { report: FightReport; onOpen(): void }): JSX.Element {
  const { view, fights } = useClans();
  const upshot = upshotOf(report, view.value.seat);
  const parties = ROLES.map((role) => partyOf(report, role));
  const words = t(`clansCommand.result.upshots.${upshot}`);
  const [taken, dealt] = parties.map(({ damage }) => damage);
  useEffect(() => announce(t("clansCommand.result.told", { upshot: words, dealt, taken })), []);
  return (
    <section
      class={styles.card}
      data-part="fight-result"
      data-surface="ink"
      aria-label={t("clansCommand.result.name")}
    >
      <header>
        <h2 class={toneClass(UPSHOT_TONES[upshot])}>{words}</h2>
        <Button
          variant="quiet"
          icon={ICONS.close}
          aria-label={t("clansHud.moments.dismiss")}
          onClick={() => (fights.fresh.value = null)}
        />
      </header>
      {parties.map((party) => (
        <Gist key={party.front.id} party={party} />
      ))}
      <Rewards report={report} />
      <Button variant="quiet" size="small" onClick={onOpen}>
        {t("clansCommand.result.open")}
        <span aria-hidden="true">
          <Prompt action="openFight" />
        </span>
      </Button>
    </section>
  );
}

/** It waits for the map, so as not to tell the end of a fight that is still being shown. */
export function ResultCard(): JSX.Element | null {
  const { fights, isAnimating, run } = useClans();
  const at = fights.fresh.value;
  if (at === null || isAnimating.value || run.watching) return null;
  return <Card key={at} report={fights.reports.value[at]!} onOpen={() => (fights.opened.value = at)} />;
}
