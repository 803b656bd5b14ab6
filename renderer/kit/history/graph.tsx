// Figures over time, for any game: as curves, or as a table for those who would rather read them.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#locales/text";
import { settings } from "#platform/settings";
import { Button, classes, useLatest } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { DASHES, type GraphData, spreadOver, timeText } from "./curves";
import styles from "./history.module.css";
import type { Plot } from "./plot";

const TABLE_COLUMNS = 9;

function describe(graph: GraphData): string {
  const { title, times, curves, format } = graph;
  const courses = curves.map(({ name, values }) =>
    t("history.graph.course", {
      name,
      first: format(values[0] ?? 0),
      last: format(values.at(-1) ?? 0),
      most: format(Math.max(...values)),
    }),
  );
  const span = { from: timeText(graph, times[0] ?? 0), to: timeText(graph, times.at(-1) ?? 0) };
  return [t("history.graph.span", { title, ...span }), ...courses].join(" ");
}

interface CurvesProps {
  graph: GraphData;
  hidden: string[];
  onPoint: (index: number | null) => void;
}

function Curves({ graph, hidden, onPoint }: CurvesProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const plot = useRef<Plot | null>(null);
  const latest = useLatest({ graph, hidden });

  useEffect(() => {
    let isGone = false;
    void import("./plot").then(({ createPlot }) => {
      if (isGone) return;
      plot.current = createPlot(container.current!, latest.current.graph, onPoint);
      plot.current.show(latest.current.graph, latest.current.hidden);
    });
    return () => {
      isGone = true;
      plot.current?.destroy();
      plot.current = null;
    };
  }, [graph.title, settings.value]);
  useEffect(() => plot.current?.show(graph, hidden), [graph, hidden]);

  return <div ref={container} class={styles.graphPlot} role="img" aria-label={describe(graph)} />;
}

function Table(graph: GraphData): JSX.Element {
  const { title, times, inTurns, curves, format } = graph;
  const columns = spreadOver(times.length, TABLE_COLUMNS);
  return (
    <div class={styles.graphTable} role="group" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t(inTurns ? "history.graph.turn" : "history.graph.time")}</th>
            {columns.map((index) => (
              <th key={index} scope="col" class={ui.count}>
                {timeText(graph, times[index]!)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {curves.map(({ name, values }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.map((index) => (
                <td key={index} class={ui.count}>
                  {format(values[index]!)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/**
 * The graph fills the height that it is given. The key reads out the sample under the pointer, or else the last.
 * Pressing a curve's name hides it, so that the smaller ones can be read.
 */
export function Graph({ graph }: { graph: GraphData }): JSX.Element {
  const [pointed, setPointed] = useState<number | null>(null);
  const [asTable, setAsTable] = useState(false);
  const [hidden, setHidden] = useState<string[]>([]);
  const { times, curves, format } = graph;
  const toggle = (name: string): void =>
    setHidden(hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name]);
  const index = Math.min(pointed ?? Infinity, times.length - 1);
  return (
    <div class={styles.graph}>
      <div class={styles.graphKey}>
        <time class={classes(ui.count, ui.soft)}>{timeText(graph, times[index]!)}</time>
        {curves.map(({ name, colour, values }, place) => (
          <button
            key={name}
            type="button"
            class={styles.graphCurve}
            aria-pressed={!hidden.includes(name)}
            onClick={() => toggle(name)}
          >
            <svg viewBox="0 0 28 4" aria-hidden="true" style={{ stroke: `var(--${colour})` }}>
              <path d="M1 2h26" stroke-dasharray={DASHES[place]?.join(" ")} />
            </svg>
            {name}
            <b class={ui.count}>{format(values[index]!)}</b>
          </button>
        ))}
        <Button size="small" variant="quiet" aria-pressed={asTable} onClick={() => setAsTable(!asTable)}>
          {t("history.graph.table")}
        </Button>
      </div>
      {asTable ? <Table {...graph} /> : <Curves graph={graph} hidden={hidden} onPoint={setPointed} />}
    </div>
  );
}
