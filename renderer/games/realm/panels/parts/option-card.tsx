import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Tile } from "#core/grid";
import type { Command } from "#games/realm/commands/schema";
import type { Offer, Preview } from "#games/realm/view/types";
import { WhyNot } from "#kit/command-button";
import { type Glyph, Icon, Tip, Tooltip } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import styles from "../styles/over-map.module.css";
import { useRealm, useVerdict, useView } from "../use-realm";
import { Price } from "./price";

interface OptionCardProps {
  icon: Glyph;
  name: string;
  about: string;
  tile: Tile;
  command: Command;
  offer: Offer;
  /** What it would give here, in words. */
  gives: (preview: Preview) => ComponentChildren;
}

/** One of the things that a place can become. While it is pointed at or has the focus, the map previews it. */
export function OptionCard({ icon, name, about, tile, command, offer, gives }: OptionCardProps): JSX.Element {
  const context = useRealm();
  const figures = useView((view) => view.figures);
  const preview = useVerdict(command, [figures, offer])?.preview;
  const weigh = (): void => void (context.weighed.value = { tile, command });
  const drop = (): void => void (context.weighed.value = null);
  useEffect(() => drop, []);
  const tip = offer.refusal && (
    <Tip title={name}>
      <WhyNot refusal={offer.refusal} />
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <button
        type="button"
        class={styles.option}
        data-part="option"
        aria-disabled={offer.refusal !== null || context.run.watching}
        onPointerEnter={weigh}
        onPointerLeave={drop}
        onFocus={weigh}
        onBlur={drop}
        onClick={(event) => void context.giveFrom(event.currentTarget, command)}
      >
        <Icon glyph={icon} />
        <strong>{name}</strong>
        <Price of={offer.price} />
        <p class={ui.soft}>{about}</p>
        {preview && <p>{gives(preview)}</p>}
      </button>
    </Tooltip>
  );
}
