import type { ComponentChildren, JSX } from "preact";
import { Fact, Facts, type Glyph, Icon, Tooltip, formatSigned } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { type Page, useClans } from "../../context";
import { t } from "../../text";
import styles from "./bar.module.css";

interface ReadoutProps {
  id: string;
  name: string;
  icon: Glyph;
  colour: string;
  /** The lines that its figures are made of. */
  tip: ComponentChildren;
  /** With this it is a button. */
  opens?: Page;
  /** A line or two, one above the other. */
  children: ComponentChildren;
}

/** One of the top bar's figures. */
export function Readout({ id, name, icon, colour, tip, opens, children }: ReadoutProps): JSX.Element {
  const { page } = useClans();
  const look = { class: styles.readout, "data-readout": id, style: { "--colour": colour } };
  const inside = (
    <>
      <Icon glyph={icon} />
      <span class={styles.lines}>{children}</span>
    </>
  );
  return (
    <Tooltip content={tip} placement="bottom">
      {opens ? (
        <button type="button" {...look} onClick={() => (page.value = opens)}>
          <span class={ui.forReaders}>{name}</span>
          {inside}
        </button>
      ) : (
        <div role="group" tabIndex={0} aria-label={name} {...look}>
          {inside}
        </div>
      )}
    </Tooltip>
  );
}

/** What the lines above it in a tooltip come to. */
export function Total({ amount }: { amount: number }): JSX.Element {
  return (
    <div class={styles.total}>
      <Facts>
        <Fact name={t("clansHud.total")}>
          <span class={ui.count}>{formatSigned(amount)}</span>
        </Fact>
      </Facts>
    </div>
  );
}
