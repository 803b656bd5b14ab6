// The small counts that size up a front: who is in it, and what stands in its way.
import type { ComponentChildren, JSX } from "preact";
import type { Odds, Ranks } from "#games/realm/content/fronts";
import { SHADOW_KINDS } from "#games/realm/content/shadow-kinds";
import type { FrontView } from "#games/realm/view/types";
import {
  type Glyph,
  Icon,
  Tip,
  type Tone,
  Tooltip,
  classes,
  formatClock,
  formatPercent,
  toneClass,
} from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { FRONT_ICONS, SHADOW_ICONS } from "../icons/fronts";
import { MAP_ICONS } from "../icons/map";
import styles from "../styles/fronts.module.css";
import { useSecondsUntil, useView } from "../use-realm";

interface TallyProps {
  icon: Glyph;
  count: number;
  name: string;
  tone?: Tone;
  /** For the tooltip. */
  children: ComponentChildren;
}

function Tally({ icon, count, name, tone, children }: TallyProps): JSX.Element {
  return (
    <Tooltip content={<Tip title={name}>{children}</Tip>} placement="bottom">
      <span class={classes(styles.tally, toneClass(tone))} role="img" tabIndex={0} aria-label={name}>
        <Icon glyph={icon} />
        <span class={ui.count}>{count}</span>
      </span>
    </Tooltip>
  );
}

export function RankTallies({ ranks }: { ranks: Ranks }): JSX.Element {
  const tallies = SHADOW_KINDS.map((kind) => {
    const count = ranks[kind];
    if (!count) return null;
    const { name, about, answer } = t(`content.shadows.${kind}`, { returnObjects: true });
    return (
      <Tally key={kind} icon={SHADOW_ICONS[kind]} count={count} name={t("fronts.rank", { name, count })}>
        <p>{about}</p>
        <p class={ui.good}>{t("fronts.answer", { answer })}</p>
      </Tally>
    );
  });
  return <span class={styles.ranks}>{tallies}</span>;
}

export function TowerTally({ count }: { count: number }): JSX.Element {
  const share = useView(({ figures }) => formatPercent(figures.harmInWall.value));
  return (
    <Tally icon={MAP_ICONS.tower} count={count} name={t("fronts.towers.name", { count })}>
      <p>{t("fronts.towers.about", { share })}</p>
    </Tally>
  );
}

export const ODDS_TONES: Record<Odds, Tone> = { ample: "good", close: "warning", outmatched: "danger" };

export function DefenderTally({ count, odds }: { count: number; odds?: Odds | null }): JSX.Element {
  const tone = odds ? ODDS_TONES[odds] : count === 0 ? "warning" : undefined;
  const name = t("fronts.defenders.name", { count });
  return (
    <Tally icon={FRONT_ICONS.stand} count={count} name={name} tone={tone}>
      <p>{t("fronts.defenders.about")}</p>
    </Tally>
  );
}

/** What the front is doing, and for how much longer. */
export function FrontClock({ doing, warning, arrivesAt }: FrontView): JSX.Element {
  const left = useSecondsUntil(doing === "gathering" ? warning.end : arrivesAt);
  return (
    <span class={styles.clock} data-doing={doing}>
      {t(`fronts.doing.${doing}`, { time: formatClock(left) })}
    </span>
  );
}
