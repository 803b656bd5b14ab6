import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tileCount } from "#core/grid";
import { Fact, Facts, ICONS, Icon, Tip, Tooltip, classes, formatPercent, play } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { t } from "../../text";
import { ErrandFact } from "../parts/errand-fact";
import styles from "../styles/hud.module.css";
import { useSummary, useView } from "../use-realm";
import { outOf } from "../words";

const SPARK_EVERY = 0.05;

function ChartedTip(): JSX.Element {
  const [charted, held, beacon] = useSummary((view) => [view.charted, view.held, view.beacon] as const);
  const errand = useView((view) => view.errand);
  return (
    <Tip title={t("realm.charted.title")}>
      <p>{t("realm.charted.about")}</p>
      <Facts>
        <Fact name={t("realm.charted.charted")}>{outOf(charted, beacon.chartedNeeded)}</Fact>
        <Fact name={t("realm.charted.held")}>{outOf(held, beacon.heldNeeded)}</Fact>
        <ErrandFact errand={errand} />
      </Facts>
      {errand.goals.length > 0 && <p class={ui.soft}>{t("campaign.beacon.shortened")}</p>}
      <p>
        <EdgeDistance />
      </p>
    </Tip>
  );
}

type MarkProps = { share: number; reached: boolean; kind: "held" | "all" };

function Mark({ share, reached, kind }: MarkProps): JSX.Element {
  return (
    <i
      class={classes(styles.chartedMark, kind === "all" && styles.all)}
      data-reached={reached}
      style={{ left: `${share * 100}%` }}
    >
      {reached && <Icon glyph={ICONS.check} />}
      <span class={styles.markWords}>
        {t(`realm.charted.marks.${kind}`, { share: formatPercent(share) })}
      </span>
      <span class={styles.markShare}>{formatPercent(share)}</span>
    </i>
  );
}

function EdgeDistance(): JSX.Element {
  const count = useView(({ edgeDistance }) => edgeDistance);
  return (
    <span class={classes(styles.chartedEdge, ui.soft)}>
      {count > 0 ? t("realm.charted.edge", { count }) : t("realm.charted.edgeReached")}
    </span>
  );
}

/** Charted and held on one bar, with the mark that each must pass before the beacon can be lit. */
export function Charted(): JSX.Element {
  const charted = useView((view) => view.charted / tileCount(view));
  const held = useView((view) => view.held / tileCount(view));
  const chartedMark = useView((view) => view.beacon.chartedNeeded / tileCount(view));
  const heldMark = useView((view) => view.beacon.heldNeeded / tileCount(view));
  const spark = useRef<HTMLElement>(null);
  const words = { charted: formatPercent(charted, 1), held: formatPercent(held, 1) };

  useEffect(() => {
    play(spark.current, [{ opacity: 1, scale: 0.3 }, { opacity: 1, scale: 1.5, rotate: "45deg" }, {}], 700);
  }, [Math.floor(charted / SPARK_EVERY)]);

  return (
    <Tooltip content={<ChartedTip />} placement="bottom">
      <div class={styles.charted} role="group" tabIndex={0} aria-label={t("realm.charted.title")}>
        <div class={styles.chartedWords}>
          <span class={classes(styles.chartedKey, styles.all)}>
            {t("realm.charted.charted")} <span class={classes(ui.count, styles.count)}>{words.charted}</span>
          </span>
          <span class={classes(styles.chartedKey, styles.held)}>
            {t("realm.charted.held")} <span class={classes(ui.count, styles.count)}>{words.held}</span>
          </span>
          <EdgeDistance />
        </div>
        <div
          class={styles.chartedBar}
          role="progressbar"
          aria-label={t("realm.charted.charted")}
          aria-valuemin={0}
          aria-valuemax={100}
          aria-valuenow={Number((charted * 100).toFixed(2))}
          aria-valuetext={t("realm.charted.value", words)}
        >
          <i class={classes(styles.chartedFill, styles.all)} style={{ width: `${charted * 100}%` }} />
          <i
            class={classes(styles.chartedFill, styles.held)}
            style={{ width: `${held * 100}%`, "--done": Math.min(1, held / heldMark) }}
          />
          <Mark kind="held" share={heldMark} reached={held >= heldMark} />
          <Mark kind="all" share={chartedMark} reached={charted >= chartedMark} />
          <i ref={spark} class={styles.chartedSpark} style={{ left: `${charted * 100}%` }} />
        </div>
      </div>
    </Tooltip>
  );
}
