import type { ComponentChildren, JSX } from "preact";
import { entriesOf } from "#core/objects";
import { seconds } from "#games/realm/content/time";
import type { Recap } from "#games/realm/reports/history";
import type { ResultId } from "#games/realm/systems/results";
import { ChronicleList } from "#kit/history/chronicle";
import { Graph } from "#kit/history/graph";
import { Results } from "#kit/history/results";
import { PictureButton } from "#kit/picture-button";
import { useShell } from "#kit/shell";
import { Button, Dialog, type Glyph, ICONS, classes, formatClock, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { MAP_ICONS } from "../panels/icons/map";
import { CURRENCY_ICONS, ORDER_ICONS } from "../panels/icons/things";
import dockStyles from "../panels/styles/dock.module.css";
import { useRealm, useReport } from "../panels/use-realm";
import { t } from "../text";
import { graphDataOf } from "./graphs";
import { lineOf } from "./lines";
import styles from "./recap.module.css";

const RESULT_ICONS: Record<ResultId, Glyph> = {
  time: ICONS.hourglass,
  charted: ICONS.compass,
  held: MAP_ICONS.camp,
  goldIncome: CURRENCY_ICONS.gold,
  towers: MAP_ICONS.tower,
  ruins: MAP_ICONS.ruin,
  banished: ORDER_ICONS.attack,
};

function Setting(): JSX.Element {
  const { region, difficulty, shape, seed, daily } = useRealm().view.peek();
  const facts = {
    region: t(`content.regions.${region}.name`),
    shape: t(`content.shapes.${shape}.name`),
    difficulty: t(`content.difficulties.${difficulty}.name`),
  };
  return (
    <dl class={styles.recapSetting}>
      {entriesOf(facts).map(([id, fact]) => (
        <div key={id}>
          <dt>{t(`seeing.recap.${id}`)}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
      <div>
        <dt>{t(daily === null ? "seeing.recap.seed" : "seeing.recap.daily")}</dt>
        <dd class={dockStyles.seed} translate={false}>
          {daily ?? seed}
        </dd>
      </div>
    </dl>
  );
}

function Story({
  results,
  timeline,
  highlights,
  children,
}: Recap & { children: ComponentChildren }): JSX.Element {
  const { run, view } = useRealm();
  const cards = results.map((result) => ({
    ...result,
    name: t(`seeing.results.${result.id}`),
    icon: RESULT_ICONS[result.id],
    format: (value: number) => (result.id === "time" ? formatClock(seconds(value)) : formatNumber(value)),
  }));
  return (
    <>
      <Results cards={cards} />
      {children}
      <div class={styles.recapStory}>
        <section>
          <h3 class={ui.ruled}>{t("seeing.graphs.land.title")}</h3>
          <Graph graph={graphDataOf("land", timeline, run.scenery)} />
        </section>
        {highlights.length > 0 && (
          <section>
            <h3 class={ui.ruled}>{t("seeing.recap.highlights")}</h3>
            <ChronicleList
              lines={highlights.map((entry) => ({ ...lineOf(entry, view.peek()), detail: undefined }))}
            />
          </section>
        )}
      </div>
    </>
  );
}

/** A finished run in words and figures. Its `children` come after the figures. */
export function RunRecap({ about, children }: { about: string; children?: ComponentChildren }): JSX.Element {
  const recap = useReport("recap");
  return (
    <div class={styles.recap} data-part="recap">
      <p>{about}</p>
      <Setting />
      {recap && <Story {...recap}>{children}</Story>}
    </div>
  );
}

/** The ways to a finished run's poster and replay. */
export function ExportButtons(): JSX.Element {
  const { openDialog } = useShell();
  return (
    <div class={classes(styles.recapExports, ui.row)} data-part="exports">
      <PictureButton />
      <Button icon={ICONS.eye} onClick={() => openDialog("replays")}>
        {t("replays.title")}
      </Button>
    </div>
  );
}

interface RecapProps {
  title: string;
  icon: Glyph;
  about: string;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

export function RecapDialog({ title, icon, about, children }: RecapProps): JSX.Element {
  const actions = (
    <>
      <ExportButtons />
      {children}
    </>
  );
  return (
    <Dialog title={title} icon={icon} size="wide" actions={actions}>
      <RunRecap about={about} />
    </Dialog>
  );
}
