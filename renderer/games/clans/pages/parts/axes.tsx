import type { JSX } from "preact";
import { AXES, CLANS, type ClanId, MOST_AXIS } from "#games/clans/content/clans";
import { Meter, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import styles from "./axes.module.css";
import { brightColourOf } from "./leader";

export function Axes({ clan }: { clan: ClanId }): JSX.Element {
  const { personality } = CLANS[clan];
  return (
    <dl class={styles.axes} data-part="axes">
      {AXES.map((axis) => (
        <div key={axis}>
          <dt>{t(`clansPages.setup.axes.${axis}`)}</dt>
          <dd>
            <Meter share={personality[axis] / MOST_AXIS} colour={brightColourOf(clan)} />
            <span class={ui.count}>{formatNumber(personality[axis])}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
