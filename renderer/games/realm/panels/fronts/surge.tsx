import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FLAME, SURGE } from "#games/realm/content/fronts";
import { ticks } from "#games/realm/content/time";
import type { FrontView, Span } from "#games/realm/view/types";
import { ICONS, Icon, Meter, announce, classes, formatClock, formatPercent } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { whereToLook } from "../../controls/posts";
import { t } from "../../text";
import { sideName } from "../front-words";
import { MAP_ICONS } from "../icons/map";
import { lookAtTile } from "../parts/looking";
import styles from "../styles/fronts.module.css";
import { useEvents, useRealm, useSecondsUntil, useView } from "../use-realm";
import { DefenderTally, FrontClock, RankTallies } from "./tallies";

/** What is draining the flame, if anything. A blow is remembered until the flame would begin to mend. */
function useFlameState(): "struck" | "short" | "guttering" | "steady" {
  const { view } = useRealm();
  const [calmAt, setCalmAt] = useState(0);
  useEvents(({ type }) => {
    if (type === "flameStruck") setCalmAt(view.peek().tick + ticks(FLAME.calmSeconds));
    if (type === "beaconGuttering") announce(t("fronts.surge.states.guttering"));
  });
  return useView(
    ({ tick, beacon }) => {
      if (tick < calmAt) return "struck";
      if (beacon.drain > 0) return "short";
      return beacon.guttering ? "guttering" : "steady";
    },
    [calmAt],
  );
}

function Flame({ surge }: { surge: Span }): JSX.Element {
  const { flame, guttering } = useView(({ beacon }) => beacon);
  const left = useSecondsUntil(surge.end);
  const colour = guttering ? "var(--danger)" : "var(--torches)";
  return (
    <div class={styles.flame}>
      <Meter share={flame} colour={colour} label={t("fronts.surge.flame")} />
      <span class={ui.count}>{formatPercent(flame)}</span>
      <span class={classes(styles.timeLeft, ui.count)} role="timer" aria-label={t("realm.beacon.surge")}>
        {formatClock(left)}
      </span>
    </div>
  );
}

function LiveFront({ front }: { front: FrontView }): JSX.Element {
  const context = useRealm();
  const side = sideName(context.view.peek(), front.path[0]!);
  useEffect(() => announce(t("fronts.surge.announced", { side })), []);
  return (
    <li class={styles.front}>
      <button type="button" title={t("fronts.look")} onClick={() => lookAtTile(context, whereToLook(front))}>
        <strong>{side}</strong>
        <FrontClock {...front} />
      </button>
      <RankTallies ranks={front.ranks} />
      <DefenderTally count={front.defenders} />
      <Meter share={front.hp / front.mostHp} colour="var(--influence)" label={t("fronts.health")} />
    </li>
  );
}

function FrontToCome({ at }: { at: number }): JSX.Element {
  const time = formatClock(useSecondsUntil(at));
  return <li class={classes(styles.front, styles.absent, ui.soft)}>{t("fronts.surge.toCome", { time })}</li>;
}

function Fronts({ surge }: { surge: Span }): JSX.Element {
  const live = useView(({ fronts }) => fronts);
  const broken = useView(({ beacon }) => beacon.broken);
  const fronts = SURGE.fronts.map((_, index) => {
    const front = live[index - broken];
    if (front) return <LiveFront key={`live${front.id}`} front={front} />;
    if (index >= broken)
      return <FrontToCome key={index} at={surge.start + ticks(index * SURGE.everySeconds)} />;
    return (
      <li key={index} class={classes(styles.front, styles.absent, ui.good)}>
        <Icon glyph={ICONS.check} /> {t("fronts.surge.broken")}
      </li>
    );
  });
  return <ul class={styles.fronts}>{fronts}</ul>;
}

export function SurgeStrip({ surge }: { surge: Span }): JSX.Element {
  const context = useRealm();
  const count = useView(({ held, beacon }) => Math.max(1, beacon.heldNeeded - held));
  const state = useFlameState();
  const words = t(`fronts.surge.states.${state}`, { count });
  return (
    <section
      class={styles.strip}
      data-strip="surge"
      data-calm={state === "steady"}
      data-surface="ink"
      aria-label={t("realm.beacon.surge")}
    >
      <button
        type="button"
        class={classes(styles.headline, styles.flameState)}
        title={words}
        onClick={() => lookAtTile(context, context.view.peek().camp)}
      >
        <Icon glyph={state === "steady" ? MAP_ICONS.beacon : ICONS.warning} />
        <strong>{words}</strong>
      </button>
      <Flame surge={surge} />
      <Fronts surge={surge} />
    </section>
  );
}
