import type { JSX } from "preact";
import { type Glyph, Icon, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import styles from "./parts.module.css";

/** Null is never. */
export function turnsText(turns: number | null): string {
  return turns === null ? t("clansPages.never") : t("clansPages.turns", { count: turns });
}

interface FigureProps {
  icon: Glyph;
  colour?: string;
  /** What a screen reader says in place of the icon and the figure. */
  label: string;
  children: string;
}

export function Figure({ icon, colour, label, children }: FigureProps): JSX.Element {
  return (
    <span class={styles.figure} data-part="figure" role="img" aria-label={label}>
      <Icon glyph={icon} colour={colour} />
      <span class={ui.count}>{children}</span>
    </span>
  );
}

export function Turns({ turns }: { turns: number | null }): JSX.Element {
  return (
    <Figure icon={CLANS_ICONS.turns} label={turnsText(turns)}>
      {turns === null ? "–" : formatNumber(turns)}
    </Figure>
  );
}
