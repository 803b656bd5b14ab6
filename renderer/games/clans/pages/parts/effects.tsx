import type { JSX } from "preact";
import type { Effect } from "#games/clans/content/stats";
import { ICONS, Icon } from "#ui";
import { effectText } from "../../words/effects";
import styles from "./parts.module.css";

export function Effects({ effects, isCost }: { effects: readonly Effect[]; isCost?: boolean }): JSX.Element {
  return (
    <ul class={styles.effects}>
      {effects.map((effect) => (
        <li key={effect.stat}>
          <Icon
            glyph={isCost ? ICONS.warning : ICONS.check}
            colour={isCost ? "var(--danger)" : "var(--good)"}
          />
          {effectText(effect)}
        </li>
      ))}
    </ul>
  );
}
