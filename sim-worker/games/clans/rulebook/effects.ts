// What a clan has that changes its figures for as long as it has it.
import { memoizeInPlace } from "#core/memoize";
import { CLANS } from "../content/clans";
import { GOVERNMENTS } from "../content/governments";
import { isWonder } from "../content/items";
import { DIFFICULTIES } from "../content/setup";
import { type Effect, STATS, type Stat } from "../content/stats";
import type { Subject } from "../content/subjects";
import { TECHS } from "../content/techs";
import { TREASURES } from "../content/treasures";
import { WONDERS, type WonderId } from "../content/wonders";
import type { CityFacts } from "../state/entities";
import type { ClanFacts, ClansView } from "../view/types";

export interface EffectLine {
  source: Subject;
  effects: readonly Effect[];
}

/** One line of a sum. */
export interface Line {
  source: Subject;
  amount: number;
}

export function total(lines: readonly Line[]): number {
  return lines.reduce((sum, { amount }) => sum + amount, 0);
}

/** The lines that change one stat. Its base is not among them. */
export function linesOn(lines: readonly EffectLine[], stat: Stat): Line[] {
  const found: Line[] = [];
  for (const { source, effects } of lines)
    for (const effect of effects) if (effect.stat === stat) found.push({ source, amount: effect.value });
  return found;
}

function figureOf(lines: readonly EffectLine[], stat: Stat): number {
  return STATS[stat].base + total(linesOn(lines, stat));
}

export function wondersIn(cities: readonly CityFacts[]): WonderId[] {
  const wonders: WonderId[] = [];
  for (const { built } of cities) for (const { id } of built) if (isWonder(id)) wonders.push(id);
  return wonders;
}

/** Those that anyone who has met the clan can tell. */
export const publicEffects = memoizeInPlace(({ id, government, wonders }: ClanFacts): EffectLine[] => {
  const { gives, costs } = GOVERNMENTS[government];
  return [
    { source: `clans.${id}`, effects: CLANS[id].effects },
    { source: `governments.${government}`, effects: [...gives, ...costs] },
    ...wonders.map((wonder): EffectLine => ({ source: `wonders.${wonder}`, ...WONDERS[wonder] })),
  ];
});

/** All but those of its mood and its stores, which themselves depend on these. */
export const lastingEffects = memoizeInPlace(({ clan, clans }: ClansView): EffectLine[] => {
  const lines = [...publicEffects(clans[clan.seat]!)];
  for (const id of clan.techs) {
    const { effects } = TECHS[id];
    if (effects.length > 0) lines.push({ source: `techs.${id}`, effects });
  }
  for (const id of clan.treasures) {
    const { effects } = TREASURES[id];
    if (effects) lines.push({ source: `treasures.${id}`, effects });
  }
  const { difficulty } = clans[clan.seat]!;
  if (difficulty) lines.push({ source: "lines.difficulty", ...DIFFICULTIES[difficulty] });
  return lines;
});

/** For any stat but the yields and growth, which `allEffects` has more on. */
export function statOf(view: ClansView, stat: Stat): number {
  return figureOf(lastingEffects(view), stat);
}

/** A figure with so many percent added. */
export function raised(figure: number, percent: number): number {
  return Math.round((figure * Math.max(0, 100 + percent)) / 100);
}
