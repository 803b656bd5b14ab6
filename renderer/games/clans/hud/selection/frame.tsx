import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "#engine/turns";
import { stanceBetween } from "#games/clans/rulebook/board";
import { Button, type Glyph, ICONS, Icon, Meter, Tip, Tooltip, classes } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { t } from "../../text";
import { seatName } from "../../words/names";
import { outOf } from "../words";
import styles from "./panel.module.css";

export function Frame({ unit, children }: { unit?: number; children: ComponentChildren }): JSX.Element {
  const context = useClans();
  return (
    <section
      class={classes(styles.panel, ui.framed)}
      data-part="selection"
      data-selected={unit}
      data-surface="ink"
      aria-label={t("clansHud.selection.name")}
    >
      <div class={styles.body}>{children}</div>
      <Button
        variant="quiet"
        class={styles.close}
        icon={ICONS.close}
        aria-label={t("clansHud.selection.close")}
        onClick={() => context.select(null)}
      />
    </section>
  );
}

interface HeadingProps {
  picture: ComponentChildren;
  title: ComponentChildren;
  children: ComponentChildren;
}

export function Heading({ picture, title, children }: HeadingProps): JSX.Element {
  return (
    <header class={styles.heading}>
      <span class={styles.picture}>{picture}</span>
      <div class={styles.headingWords}>
        <h2>{title}</h2>
        {children}
      </div>
    </header>
  );
}

const STANCE_TONES = { war: ui.danger, peace: ui.soft, allied: ui.good };

/** Whose it is, and on what terms the player stands with them. */
export function Allegiance({ seat }: { seat: Seat }): JSX.Element {
  const view = useClans().view.value;
  const name = seatName(view, seat);
  const stance = stanceBetween(view, view.seat, seat);
  const hasTerms = seat !== view.seat && view.clans[seat];
  return (
    <p class={STANCE_TONES[stance]}>
      {hasTerms
        ? t("clansHud.selection.allegiance", { name, stance: t(`clansHud.hex.stances.${stance}`) })
        : name}
    </p>
  );
}

interface FigureProps {
  name: string;
  icon: Glyph;
  /** For its tooltip. */
  about?: ComponentChildren;
  children: ComponentChildren;
}

/** A figure that an icon stands beside, and a tooltip names. */
export function Figure({ name, icon, about, children }: FigureProps): JSX.Element {
  return (
    <Tooltip content={<Tip title={name}>{about}</Tip>}>
      <div class={styles.figure} role="group" tabIndex={0} aria-label={name}>
        <Icon glyph={icon} />
        {children}
      </div>
    </Tooltip>
  );
}

export function healthColour(share: number): string {
  return share > 2 / 3 ? "var(--good)" : share > 1 / 3 ? "var(--warning)" : "var(--danger)";
}

export function HealthBar(props: { health: number; most: number; about?: ComponentChildren }): JSX.Element {
  const { health, most, about } = props;
  const share = health / most;
  return (
    <Figure name={t("clansHud.unit.health")} icon={CLANS_ICONS.health} about={about}>
      <Meter share={share} colour={healthColour(share)} />
      <span class={ui.count}>{outOf(health, most)}</span>
    </Figure>
  );
}
