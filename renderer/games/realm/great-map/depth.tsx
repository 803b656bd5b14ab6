import type { JSX } from "preact";
import { Icon, Slider } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { depthAbout, handicapText } from "../panels/descriptions";
import { CAMPAIGN_ICONS } from "../panels/icons/campaign";
import { useView } from "../panels/use-realm";
import { t } from "../text";
import type { Plans } from "./itinerary";
import styles from "./map-page.module.css";

/** The level of deeper fog, and what it brings. There is none until the ending. */
export function Depth({ plans }: { plans: Plans }): JSX.Element | null {
  const deepest = useView(({ greatMap }) => greatMap!.deepestOpen);
  const { depth } = plans.itinerary;
  if (deepest === 0) return null;
  const before = Array.from({ length: Math.max(0, depth - 1) }, (_, index) => handicapText(index + 1));
  return (
    <section class={styles.depth}>
      <Slider
        label={t("content.depth.name")}
        min={0}
        max={deepest}
        step={1}
        value={depth}
        format={(level) => (level === 0 ? t("greatMap.depth.none") : t("greatMap.depth.level", { level }))}
        onChange={(level) => plans.choose({ depth: level })}
      />
      <div class={styles.handicaps} role="group" tabIndex={0} aria-label={t("greatMap.depth.soFar")}>
        {depth > 0 && (
          <p class={ui.warning}>
            <Icon glyph={CAMPAIGN_ICONS.depth} />{" "}
            <span class={ui.forReaders}>{t("greatMap.depth.added")}</span>
            <b>{handicapText(depth)}</b>
          </p>
        )}
        <ul>
          {before.toReversed().map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
        <p class={ui.soft}>{depthAbout()}</p>
      </div>
    </section>
  );
}
