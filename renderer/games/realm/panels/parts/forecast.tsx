import type { JSX } from "preact";
import type { Command } from "#games/realm/commands/schema";
import { TICKS_PER_SECOND } from "#games/realm/content/time";
import type { Forecast } from "#games/realm/view/types";
import { WhyNot } from "#kit/command-button";
import { Fact, Facts, type Glyph, ICONS, Icon, type Tone, formatSeconds, toneClass } from "#ui";
import { t } from "../../text";
import { ORDER_ICONS } from "../icons/things";
import styles from "../styles/wilds.module.css";
import { useRealm, useVerdict, useView } from "../use-realm";
import { type Outlook, outlookOf } from "../wild-words";
import { outOf } from "../words";
import { OfferButton } from "./offer-button";

const MARKS: Record<Outlook, { icon: Glyph; tone: Tone }> = {
  wins: { icon: ICONS.check, tone: "good" },
  narrow: { icon: ICONS.warning, tone: "warning" },
  loses: { icon: ICONS.refused, tone: "danger" },
};

export function FightForecast({ forecast }: { forecast: Forecast }): JSX.Element {
  const { wins, seconds, hp, hpLost, towers, escort } = forecast;
  const outlook = outlookOf(forecast);
  const { icon, tone } = MARKS[outlook];
  return (
    <div class={styles.forecast} role="group" aria-label={t("wilds.forecast.title")}>
      <strong class={toneClass(tone)}>
        <Icon glyph={icon} /> {t(`wilds.forecast.${outlook}`)}
      </strong>
      <Facts>
        <Fact name={t(wins ? "wilds.forecast.takes" : "wilds.forecast.lasts")}>{formatSeconds(seconds)}</Fact>
        <Fact name={t("wilds.forecast.hpLost")}>{outOf(Math.ceil(hpLost), Math.ceil(hp))}</Fact>
        {towers > 0 && <Fact name={t("wilds.forecast.towers")}>{towers}</Fact>}
        {escort > 0 && <Fact name={t("wilds.forecast.escort")}>{escort}</Fact>}
      </Facts>
    </div>
  );
}

function Attack({ command, alone }: { command: Command; alone: boolean }): JSX.Element {
  const second = useView(({ tick }) => Math.floor(tick / TICKS_PER_SECOND));
  // While the game is paused, only a purchase can change the odds.
  const figures = useView((view) => view.figures);
  const verdict = useVerdict(command, [second, figures]);
  const forecast = alone && verdict?.preview?.forecast;
  return (
    <>
      {forecast && <FightForecast forecast={forecast} />}
      <WhyNot refusal={verdict?.refusal} />
      <OfferButton label={t("realm.actions.attack")} icon={ORDER_ICONS.attack} command={command} />
    </>
  );
}

/** How the cartographer in hand would fare against a shadow or a lair, and the button that sends them. */
export function AttackOffer({ foe }: { foe: number }): JSX.Element | null {
  const unit = useRealm().activeUnit.value;
  // A forecast counts one cartographer, and a front is met by many.
  const alone = useView(
    ({ shadows }) => !shadows.some(({ id, front }) => id === foe && front !== null),
    [foe],
  );
  if (unit === null) return null;
  return <Attack alone={alone} command={{ type: "order", unit, order: { kind: "attack", shadow: foe } }} />;
}
