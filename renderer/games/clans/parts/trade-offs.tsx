import type { JSX } from "preact";
import { ICONS, Icon } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../text";
import type { TradeOff } from "../words/formations";
import styles from "./fighting.module.css";

/** What something gains and costs. Each has a sign, so that it does not rest on colour alone. */
export function TradeOffs({ tradeOffs }: { tradeOffs: TradeOff[] }): JSX.Element {
  return (
    <ul class={styles.tradeOffs}>
      {tradeOffs.map(({ text, isGain }) => (
        <li key={text} data-gain={isGain}>
          <Icon glyph={isGain ? ICONS.up : ICONS.down} />
          <span class={ui.forReaders}>{t(isGain ? "clansCommand.gain" : "clansCommand.cost")}</span>
          {text}
        </li>
      ))}
    </ul>
  );
}
