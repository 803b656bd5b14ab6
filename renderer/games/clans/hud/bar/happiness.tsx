import type { JSX } from "preact";
import { GOLDEN_AGE, MOODS } from "#games/clans/content/happiness";
import type { Effect } from "#games/clans/content/stats";
import { turnsToGather } from "#games/clans/rulebook/city";
import { statOf } from "#games/clans/rulebook/effects";
import { goldenAgePrice, happinessOf } from "#games/clans/rulebook/happiness";
import { Fact, Facts, Meter, Tip, classes, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Lines } from "../../parts/lines";
import { t } from "../../text";
import { effectText } from "../../words/effects";
import { aboutOf, nameOf } from "../../words/names";
import { outOf, turnsText } from "../words";
import styles from "./bar.module.css";
import { Readout, Total } from "./readout";

function Effects({ effects }: { effects: readonly Effect[] }): JSX.Element {
  return (
    <ul>
      {effects.map((effect) => (
        <li key={effect.stat} class={effect.value < 0 ? ui.danger : ui.good}>
          {effectText(effect)}
        </li>
      ))}
    </ul>
  );
}

function HappinessTip(): JSX.Element {
  const { lines, total, mood } = happinessOf(useClans().view.value);
  return (
    <Tip title={t("clansHud.happiness.name")}>
      <Lines lines={lines} />
      <Total amount={total} />
      <h4>{nameOf(`moods.${mood}`)}</h4>
      <p>{aboutOf(`moods.${mood}`)}</p>
      <Effects effects={MOODS[mood].effects} />
    </Tip>
  );
}

export function Happiness(): JSX.Element {
  const { total, mood } = happinessOf(useClans().view.value);
  const isHappy = total >= 0;
  return (
    <Readout
      id="happiness"
      name={t("clansHud.happiness.name")}
      icon={isHappy ? CLANS_ICONS.happy : CLANS_ICONS.unhappy}
      colour={isHappy ? "var(--good)" : "var(--danger)"}
      tip={<HappinessTip />}
    >
      <span class={styles.amount}>
        <span class={ui.count}>{formatSigned(total)}</span>
      </span>
      <span class={classes(styles.under, isHappy ? ui.soft : ui.danger)}>{nameOf(`moods.${mood}`)}</span>
    </Readout>
  );
}

function GoldenAgeTip(): JSX.Element {
  const view = useClans().view.value;
  const { clan } = view;
  const price = goldenAgePrice(clan);
  const wait = view.ownCities.length > 0 ? turnsToGather(price - clan.cheer, happinessOf(view).total) : null;
  return (
    <Tip title={t("clansHud.goldenAge.name")}>
      <p>{t("clansHud.goldenAge.about")}</p>
      {clan.goldenTurns > 0 ? (
        <Facts>
          <Fact name={t("clansHud.goldenAge.left")}>{turnsText(clan.goldenTurns)}</Fact>
        </Facts>
      ) : (
        <Facts>
          <Fact name={t("clansHud.goldenAge.stored")}>{outOf(clan.cheer, price)}</Fact>
          {wait !== null && <Fact name={t("clansHud.goldenAge.begins")}>{turnsText(wait)}</Fact>}
          <Fact name={t("clansHud.goldenAge.lasts")}>{turnsText(statOf(view, "goldenAgeTurns"))}</Fact>
        </Facts>
      )}
      <Effects effects={GOLDEN_AGE.effects} />
    </Tip>
  );
}

export function GoldenAge(): JSX.Element {
  const view = useClans().view.value;
  const { cheer, goldenTurns } = view.clan;
  const price = goldenAgePrice(view.clan);
  const isOn = goldenTurns > 0;
  const colour = isOn ? "var(--warning)" : "var(--brass)";
  return (
    <Readout
      id={isOn ? "goldenAge" : "cheer"}
      name={t("clansHud.goldenAge.name")}
      icon={CLANS_ICONS.goldenAge}
      colour={colour}
      tip={<GoldenAgeTip />}
    >
      <span class={classes(styles.under, !isOn && ui.soft)}>
        {isOn ? turnsText(goldenTurns) : outOf(cheer, price)}
      </span>
      <Meter share={isOn ? goldenTurns / statOf(view, "goldenAgeTurns") : cheer / price} colour={colour} />
    </Readout>
  );
}
