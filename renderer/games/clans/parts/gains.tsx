import type { JSX } from "preact";
import { type Gains as Amounts, YIELD_IDS } from "#games/clans/content/yields";
import { Icon, formatDecimal, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { CLANS_ICONS, YIELD_COLOURS } from "../icons/icons";
import { gainsText } from "../words/effects";
import styles from "./parts.module.css";

/** An icon and a figure for each yield that is not 0, or else a dash. */
export function Gains({ gains, signed = false }: { gains: Amounts; signed?: boolean }): JSX.Element {
  const format = signed ? formatSigned : formatDecimal;
  const ids = YIELD_IDS.filter((id) => gains[id]);
  return (
    <span class={styles.gains} data-part="gains">
      <span class={ui.forReaders}>{gainsText(gains, signed)}</span>
      {ids.map((id) => (
        <span key={id} class={styles.gain} style={{ color: YIELD_COLOURS[id] }} aria-hidden="true">
          <Icon glyph={CLANS_ICONS[id]} />
          {format(gains[id]!)}
        </span>
      ))}
      {ids.length === 0 && (
        <span class={ui.soft} aria-hidden="true">
          –
        </span>
      )}
    </span>
  );
}
