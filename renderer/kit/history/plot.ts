// The only file that knows uPlot. It is fetched when the first graph is opened.
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { DASHES, type GraphData, timeText } from "./curves";

const CLOCK_STEPS = [5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 18_000, 36_000, 360_000];
const WHOLE_STEPS = Array.from({ length: 14 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();
const WASH = { fromAlpha: "38", toAlpha: "00" };

export interface Plot {
  show(graph: GraphData, hiddenCurves: string[]): void;
  destroy(): void;
}

function columnsOf({ times, curves }: GraphData): UPlot.AlignedData {
  return [times, ...curves.map(({ values }) => values)];
}

function washUnder(colour: string): UPlot.Series.Fill {
  return ({ ctx, bbox }) => {
    const wash = ctx.createLinearGradient(0, bbox.top || 0, 0, bbox.top + bbox.height || 0);
    wash.addColorStop(0, colour + WASH.fromAlpha);
    wash.addColorStop(1, colour + WASH.toAlpha);
    return wash;
  };
}

/** Fills the container, in the colours and faces of its styles. `onPoint` is told which sample the pointer is on. */
export function createPlot(
  container: HTMLElement,
  graph: GraphData,
  onPoint: (index: number | null) => void,
): Plot {
  const style = getComputedStyle(container);
  const themed = (name: string): string => style.getPropertyValue(`--${name}`);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const axis: UPlot.Axis = {
    stroke: themed("text-soft"),
    font: `500 ${Math.round(0.75 * rem)}px ${themed("font-count")}`,
    grid: { stroke: themed("rule"), width: 1, dash: [1, 4] },
    ticks: { stroke: themed("brass-dim"), width: 1, size: 4 },
    border: { show: true, stroke: themed("brass-dim"), width: 1 },
    gap: 3,
  };
  const containerSize = (): { width: number; height: number } => ({
    width: container.clientWidth,
    height: container.clientHeight,
  });
  const options: UPlot.Options = {
    ...containerSize(),
    padding: [0.5 * rem, 1.25 * rem, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { size: 7 } },
    scales: { x: { time: false }, y: { range: (_, _least, most) => [0, Math.max(2, (most ?? 0) * 1.06)] } },
    axes: [
      {
        ...axis,
        size: 1.4 * rem,
        space: 4.5 * rem,
        incrs: graph.inTurns ? WHOLE_STEPS : CLOCK_STEPS,
        values: (_, at) => at.map((time) => timeText(graph, time)),
      },
      {
        ...axis,
        size: 3.4 * rem,
        space: 1.6 * rem,
        incrs: WHOLE_STEPS,
        values: (_, at) => at.map((value) => graph.format(value)),
      },
    ],
    series: [
      {},
      ...graph.curves.map(({ colour }, index): UPlot.Series => ({
        stroke: themed(colour),
        fill: washUnder(themed(colour)),
        width: 2,
        cap: "round",
        dash: DASHES[index]?.map((length) => length * devicePixelRatio),
        points: { show: false },
        paths: graph.stepped ? UPlot.paths.stepped?.({ align: 1 }) : undefined,
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
  };

  const plot = new UPlot(options, columnsOf(graph), container);
  const sizes = new ResizeObserver(() => plot.setSize(containerSize()));
  sizes.observe(container);
  return {
    show(latest, hidden) {
      latest.curves.forEach(({ name }, index) => plot.setSeries(index + 1, { show: !hidden.includes(name) }));
      plot.setData(columnsOf(latest));
    },
    destroy() {
      sizes.disconnect();
      plot.destroy();
    },
  };
}
