import type { JSX } from "preact";
import type { SideReckoning } from "#games/clans/events";
import { Icon, formatDecimal } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { CLANS_ICONS } from "../icons/icons";
import { t } from "../text";
import styles from "./fighting.module.css";
import { Lines } from "./lines";

/** One side's strength in a blow, how many times over it strikes, and the lines that the strength comes from. */
export function StrengthLedger({
  side,
  isShooting,
}: {
  side: SideReckoning;
  isShooting: boolean;
}): JSX.Element {
  const { strength, strikers: count } = side;
  const scale = formatDecimal(side.scale, 1);
  return (
    <div class={styles.ledger}>
      <p class={styles.might}>
        <Icon glyph={isShooting ? CLANS_ICONS.shot : CLANS_ICONS.strength} />
        <span class={ui.forReaders}>{t("clansMap.card.strength")}</span>
        <span class={ui.count}>{formatDecimal(strength.total, 1)}</span>
        {side.scale > 1 && <small>{t("clansCommand.fight.scale", { count, scale })}</small>}
      </p>
      <Lines lines={strength.base} />
      <Lines lines={strength.modifiers} unit="percent" />
    </div>
  );
}
