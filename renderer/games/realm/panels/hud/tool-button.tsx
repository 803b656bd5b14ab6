import type { ComponentChildren, JSX } from "preact";
import type { Offer } from "#games/realm/view/types";
import { type ActionId, keyLabel, perform } from "#input/actions";
import { Prompt } from "#input/prompt";
import { WhyNot } from "#kit/command-button";
import { type Glyph, Icon, Tip, Tooltip, classes } from "#ui";
import { Price } from "../parts/price";
import styles from "../styles/over-map.module.css";

interface ToolButtonProps {
  id: string;
  icon: Glyph;
  name: string;
  about: string;
  action: ActionId;
  offer?: Offer;
  class?: string;
  "aria-pressed"?: boolean;
  /** For a button that opens a drawer, in place of doing what its key does. */
  drawer?: { open: boolean; toggle: () => void };
  children?: ComponentChildren;
}

export function ToolButton(props: ToolButtonProps): JSX.Element {
  const { id, icon, name, about, action, offer, class: look, drawer, children, ...marks } = props;
  const tip = (
    <Tip title={name} keyName={keyLabel(action)}>
      <p>{about}</p>
      <WhyNot refusal={offer?.refusal} />
    </Tip>
  );
  return (
    <Tooltip content={!drawer?.open && tip}>
      <button
        {...marks}
        type="button"
        class={classes(styles.tool, offer && styles.priced, look)}
        data-tool={id}
        aria-expanded={drawer?.open}
        onClick={({ shiftKey }) => (drawer ? drawer.toggle() : perform(action, { shift: shiftKey }))}
      >
        <Icon glyph={icon} />
        <span class={styles.toolName}>{name}</span>
        {offer && <Price of={offer.price} />}
        {children}
        <span class={styles.toolKey} aria-hidden="true">
          <Prompt action={action} />
        </span>
      </button>
    </Tooltip>
  );
}
