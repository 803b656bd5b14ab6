import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORMATION_SHAPE_IDS, type FormationShape } from "#games/clans/content/formations";
import type { Formation } from "#games/clans/state/formations";
import { Prompt } from "#input/prompt";
import { Icon } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { SHAPE_ICONS } from "../../icons/shapes";
import { objectionTo } from "../../pages/parts/orders";
import { TradeOffs } from "../../parts/trade-offs";
import { t } from "../../text";
import { shapeName, shapeTradeOffs } from "../../words/formations";
import { SHAPE_KEYS } from "./formation-orders";
import styles from "./formation.module.css";

/** The four shapes, and what the one that is held or pointed at gives and costs. */
export function Shapes({ formation }: { formation: Formation }): JSX.Element {
  const context = useClans();
  const [weighed, setWeighed] = useState<FormationShape | null>(null);
  const button = (shape: FormationShape): JSX.Element => {
    const order = { type: "setShape", formation: formation.id, shape } as const;
    const isOn = shape === formation.shape;
    return (
      <button
        key={shape}
        type="button"
        data-action={SHAPE_KEYS[shape]}
        aria-pressed={isOn}
        aria-disabled={!isOn && objectionTo(context, order) !== null}
        onPointerEnter={() => setWeighed(shape)}
        onPointerLeave={() => setWeighed(null)}
        onFocus={() => setWeighed(shape)}
        onBlur={() => setWeighed(null)}
        onClick={({ currentTarget }) =>
          void (isOn || context.giveFrom(currentTarget, context.commandFor(order)))
        }
      >
        <Icon glyph={SHAPE_ICONS[shape]} />
        {shapeName(shape)}
        <span class={ui.forReaders}>
          {shapeTradeOffs(shape)
            .map(({ text }) => text)
            .join(t("clansMap.card.between"))}
        </span>
        <span class={styles.key} aria-hidden="true">
          <Prompt action={SHAPE_KEYS[shape]} />
        </span>
      </button>
    );
  };
  return (
    <>
      <div class={styles.shapes} role="group" aria-label={t("clansCommand.shapes.name")}>
        {FORMATION_SHAPE_IDS.map(button)}
      </div>
      <div class={styles.shapeTradeOffs} aria-hidden="true">
        <TradeOffs tradeOffs={shapeTradeOffs(weighed ?? formation.shape)} />
      </div>
    </>
  );
}
