// A clan's happiness, the mood that follows, and golden ages.
import { sumBy } from "#core/maths";
import { memoizeInPlace } from "#core/memoize";
import { CROWDED_SIZE, GOLDEN_AGE, MOODS, MOOD_IDS, type MoodId } from "../content/happiness";
import { STRUCTURES } from "../content/items";
import { SUPPLY } from "../content/resources";
import { STATS, add } from "../content/stats";
import { type Subject, subjectOf } from "../content/subjects";
import type { Clan } from "../state/entities";
import type { ClansView } from "../view/types";
import { enemiesOf } from "./board";
import { type EffectLine, type Line, lastingEffects, linesOn, statOf, total } from "./effects";
import { luxuriesOf, luxuryTradeOf, supplyOf } from "./supply";

export interface Happiness {
  lines: Line[];
  total: number;
  mood: MoodId;
}

function buildingLines({ ownCities }: ClansView): Line[] {
  const amounts = new Map<Subject, number>();
  for (const { built } of ownCities) {
    for (const { id } of built) {
      const { happiness } = STRUCTURES[id];
      if (happiness) amounts.set(subjectOf(id), (amounts.get(subjectOf(id)) ?? 0) + happiness);
    }
  }
  return [...amounts].map(([source, amount]) => ({ source, amount }));
}

export const happinessOf = memoizeInPlace((view: ClansView): Happiness => {
  const { ownCities: cities } = view;
  const perLuxury = statOf(view, "happinessPerLuxury");
  const { gained, forgone } = luxuryTradeOf(view);
  const all: Line[] = [
    { source: "lines.contentment", amount: STATS.happiness.base },
    ...linesOn(lastingEffects(view), "happiness"),
    ...luxuriesOf(view).map((id): Line => ({ source: `resources.${id}`, amount: perLuxury })),
    { source: "lines.luxuriesGained", amount: gained.length * perLuxury },
    { source: "lines.luxuriesForgone", amount: -forgone.length * perLuxury },
    ...buildingLines(view),
    { source: "lines.cities", amount: -cities.length * Math.max(0, statOf(view, "unhappinessPerCity")) },
    { source: "lines.citizens", amount: -sumBy(cities, ({ size }) => size) },
    { source: "lines.crowding", amount: -sumBy(cities, ({ size }) => Math.max(0, size - CROWDED_SIZE)) },
    { source: "lines.wars", amount: -enemiesOf(view).length * statOf(view, "unhappinessPerWar") },
  ];
  const lines = all.filter(({ amount }) => amount !== 0);
  const sum = total(lines);
  return { lines, total: sum, mood: MOOD_IDS.find((id) => sum >= MOODS[id].from)! };
});

/** In stored happiness. */
export function goldenAgePrice({ goldenAges }: Clan): number {
  return GOLDEN_AGE.price + GOLDEN_AGE.priceStep * goldenAges;
}

/** The lasting effects, and those of the clan's mood, its golden age and its spare supply. */
export const allEffects = memoizeInPlace((view: ClansView): EffectLine[] => {
  const { mood } = happinessOf(view);
  const lines: EffectLine[] = [...lastingEffects(view), { source: `moods.${mood}`, ...MOODS[mood] }];
  if (view.clan.goldenTurns > 0) lines.push({ source: "lines.goldenAge", ...GOLDEN_AGE });
  const spare = sumBy(Object.values(supplyOf(view)), ({ spare }) => Math.max(0, spare));
  const percent = Math.min(SUPPLY.mostProduction, spare * SUPPLY.productionPerSpare);
  if (percent > 0) lines.push({ source: "lines.spareSupply", effects: [add("production", percent)] });
  return lines;
});
