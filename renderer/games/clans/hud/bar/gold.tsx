import type { JSX } from "preact";
import { isSoldier, ownUnits } from "#games/clans/rulebook/board";
import { freeSoldiers, incomeOf } from "#games/clans/rulebook/treasury";
import { CountUp, ICONS, Icon, Tip, classes, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS, YIELD_COLOURS } from "../../icons/icons";
import { Lines } from "../../parts/lines";
import { t } from "../../text";
import styles from "./bar.module.css";
import { Readout, Total } from "./readout";

function GoldTip(): JSX.Element {
  const view = useClans().view.value;
  const { goldLines, gold, debt } = incomeOf(view);
  const soldiers = ownUnits(view).filter(isSoldier).length;
  return (
    <Tip title={t("clansHud.gold.name")}>
      <Lines lines={goldLines} />
      <Total amount={gold} />
      <p class={ui.soft}>{t("clansHud.gold.free", { count: freeSoldiers(view), soldiers })}</p>
      {debt > 0 && <p class={ui.danger}>{t("clansHud.gold.debt", { debt })}</p>}
      {debt === 0 && gold < 0 && (
        <p class={ui.warning}>{t("clansHud.gold.lasts", { count: Math.floor(view.clan.gold / -gold) })}</p>
      )}
    </Tip>
  );
}

export function Gold(): JSX.Element {
  const view = useClans().view.value;
  const { gold, debt } = incomeOf(view);
  return (
    <Readout
      id="gold"
      name={t("clansHud.gold.name")}
      icon={CLANS_ICONS.gold}
      colour={YIELD_COLOURS.gold}
      tip={<GoldTip />}
    >
      <span class={styles.amount}>
        <CountUp value={view.clan.gold} />
      </span>
      {debt > 0 ? (
        <strong class={classes(styles.under, ui.danger)}>
          <Icon glyph={ICONS.warning} /> {t("clansHud.gold.inDebt")} {formatSigned(gold)}
        </strong>
      ) : (
        <span class={classes(styles.under, gold < 0 ? ui.danger : ui.soft)}>
          {t("clansHud.gold.perTurn", { gold: formatSigned(gold) })}
        </span>
      )}
    </Readout>
  );
}
