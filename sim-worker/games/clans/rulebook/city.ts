// All that a city makes in a turn, line by line.
import { memoizeInPlace } from "#core/memoize";
import { recordOf } from "#core/objects";
import { CITY, SPARE_FOOD, claimCost, foodToGrow } from "../content/cities";
import { STRUCTURES } from "../content/items";
import { subjectOf } from "../content/subjects";
import { YIELD_IDS, type YieldId, type Yields, addGains, noYields } from "../content/yields";
import type { City } from "../state/entities";
import type { ClansView } from "../view/types";
import { capitalOf } from "./board";
import { type Post, postsOf } from "./citizens";
import { type Line, linesOn, raised, statOf, total } from "./effects";
import { type GainLine, groundAt, sumGains } from "./ground";
import { allEffects } from "./happiness";
import { routeGold, routeStanding } from "./trade";
import { centreYields, structureGains } from "./yields";

export interface CityLedger {
  /** One for each citizen. */
  posts: Post[];
  lines: GainLine[];
  /** What is added to each sum of the lines, in percent. */
  percents: Record<YieldId, Line[]>;
  /** The food is all that is gathered, before any is eaten. */
  yields: Yields;
  eaten: number;
  /** What is added to the food left over, in percent. A shortfall is not changed by it. */
  growthPercents: Line[];
  /** What goes into the store, or comes out of it. */
  growth: number;
}

/** Those that are the same in all a clan's cities. */
const clanPercents = memoizeInPlace((view: ClansView) =>
  recordOf([...YIELD_IDS, "growth"] as const, (stat) => linesOn(allEffects(view), stat)),
);

function percentsOn(view: ClansView, city: City, id: YieldId): Line[] {
  if (city.unrest > 0 && id !== "food") return [{ source: "lines.unrest", amount: -100 }];
  const lines = [...clanPercents(view)[id]];
  for (const built of city.built) {
    const amount = STRUCTURES[built.id].percents?.[id];
    if (amount) lines.push({ source: subjectOf(built.id), amount });
  }
  return lines;
}

/** All but what its citizens' posts give. */
function standingLines(view: ClansView, city: City): GainLine[] {
  const lines: GainLine[] = [{ source: "lines.centre", gains: centreYields(groundAt(view, city.hex)) }];
  if (city.id === capitalOf(view)!.id) lines.push({ source: "lines.palace", gains: CITY.palace });
  lines.push({ source: "lines.citizens", gains: addGains(noYields(), CITY.citizen, city.size) });
  for (const { id, hex } of city.built)
    lines.push({ source: subjectOf(id), gains: structureGains(view, hex, id) });
  if (routeStanding(view, city) === "open")
    lines.push({ source: "lines.tradeRoutes", gains: { gold: routeGold(view, city) } });
  return lines;
}

function reckon(view: ClansView, city: City): CityLedger {
  const standing = standingLines(view, city);
  const eaten = city.size * CITY.foodPerCitizen;
  const posts = postsOf(view, city, eaten + SPARE_FOOD[city.focus] - sumGains(standing).food);
  const [land, crafters] = [noYields(), noYields()];
  for (const { hex, yields } of posts) addGains(hex === null ? crafters : land, yields);
  const lines: GainLine[] = [
    ...standing,
    { source: "lines.land", gains: land },
    { source: "lines.crafters", gains: crafters },
  ];
  const sums = sumGains(lines);
  const percents = recordOf(YIELD_IDS, (id) => percentsOn(view, city, id));
  const yields = recordOf(YIELD_IDS, (id) => raised(sums[id], total(percents[id])));
  const growthPercents = clanPercents(view).growth;
  const left = yields.food - eaten;
  const growth = left > 0 ? raised(left, total(growthPercents)) : left;
  return { posts, lines, percents, yields, eaten, growthPercents, growth };
}

const ledgersOf = memoizeInPlace((_view: ClansView) => new Map<City, CityLedger>());

export function cityLedger(view: ClansView, city: City): CityLedger {
  const ledgers = ledgersOf(view);
  if (!ledgers.has(city)) ledgers.set(city, reckon(view, city));
  return ledgers.get(city)!;
}

/** How many turns it takes to gather what is lacking. Null if it never will be. */
export function turnsToGather(lacking: number, perTurn: number): number | null {
  if (lacking <= 0) return 1;
  return perTurn > 0 ? Math.ceil(lacking / perTurn) : null;
}

export function turnsToGrow(view: ClansView, city: City): number | null {
  return turnsToGather(foodToGrow(city.size) - city.food, cityLedger(view, city).growth);
}

/** In culture. */
export function nextClaimCost(view: ClansView, city: City): number {
  return raised(claimCost(city.claims), statOf(view, "claimCost"));
}

/** From 0, by `CITY.looks`. */
export function lookOf({ size }: Pick<City, "size">): number {
  return CITY.looks.findLastIndex((least) => size >= least);
}
