// Which of the realm's series are drawn together, and how.
import { type Grid, tileCount } from "#core/grid";
import { entriesOf } from "#core/objects";
import type { TimeSeries } from "#engine/history";
import type { Series } from "#games/realm/content/history";
import { seconds } from "#games/realm/content/time";
import type { GraphData } from "#kit/history/curves";
import { type Glyph, ICONS, formatNumber, formatPercent } from "#ui";
import { MAP_ICONS } from "../panels/icons/map";
import { CURRENCY_ICONS } from "../panels/icons/things";
import { t } from "../text";

interface GraphSpec {
  icon: Glyph;
  /** Each series, with its colour. */
  curves: Partial<Record<Series, string>>;
  stepped?: true;
}

export type GraphId = "land" | "purse" | "income" | "folk" | "losses";

export const GRAPHS: Record<GraphId, GraphSpec> = {
  land: { icon: ICONS.compass, curves: { held: "gold", charted: "knowledge" } },
  purse: {
    icon: ICONS.chest,
    curves: { gold: "gold", knowledge: "knowledge", torches: "torches", influence: "influence" },
  },
  income: {
    icon: CURRENCY_ICONS.gold,
    curves: {
      goldIncome: "gold",
      knowledgeIncome: "knowledge",
      torchIncome: "torches",
      influenceIncome: "influence",
    },
  },
  folk: {
    icon: MAP_ICONS.worker,
    curves: { cartographers: "text", workers: "good", merchants: "knowledge", towers: "torches" },
    stepped: true,
  },
  losses: {
    icon: MAP_ICONS.shadow,
    curves: {
      cartographersLost: "text",
      workersLost: "good",
      merchantsLost: "knowledge",
      towersLost: "torches",
    },
    stepped: true,
  },
};

export function graphDataOf(id: GraphId, { ticks, series }: TimeSeries<Series>, map: Grid): GraphData {
  const { curves, stepped } = GRAPHS[id];
  const scale = id === "land" ? 100 / tileCount(map) : 1;
  return {
    title: t(`seeing.graphs.${id}.title`),
    times: ticks.map(seconds),
    stepped,
    format: (value) =>
      id === "land" ? formatPercent(value / 100, Number.isInteger(value) ? 0 : 1) : formatNumber(value),
    curves: entriesOf(curves).map(([name, colour]) => ({
      name: t(`seeing.series.${name}`),
      colour,
      values: series[name].map((value) => value * scale),
    })),
  };
}
