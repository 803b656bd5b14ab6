// What a city should make, and where.
import type { Hex } from "#core/hex";
import { leastBy, sumBy } from "#core/maths";
import { BUILDINGS } from "../content/buildings";
import { FOCUSES } from "../content/cities";
import {
  STRUCTURES,
  type StructureId,
  isBuilding,
  isStructure,
  isTreasure,
  isWonder,
} from "../content/items";
import { TREASURES, type TreasureId } from "../content/treasures";
import { WONDERS } from "../content/wonders";
import { YIELD_IDS, type Yields, weigh } from "../content/yields";
import { isSoldier, ownUnits } from "../rulebook/board";
import { sitesFor } from "../rulebook/building-sites";
import { cityLedger } from "../rulebook/city";
import { groundAt, sumGains } from "../rulebook/ground";
import { isInvaded } from "../rulebook/menace";
import { costOf, makeable, turnsToMake } from "../rulebook/production";
import { roadNetwork, routeGold } from "../rulebook/trade";
import { countsAs, hexYields, isWorkable, structureGains } from "../rulebook/yields";
import type { City, Item } from "../state/entities";
import type { ClansView } from "../view/types";
import { isPostBuilding, postWorth } from "./post";
import { YIELD_WORTH, effectsWorth, happinessWorth } from "./worth";
import { recordOf } from "#core/objects";

export interface Tastes {
  yields: Yields;
  /** What a wonder is worth besides what it does. Below 0, none is begun. */
  wonder: number;
  /** For each point of a wall's strength, and of a barracks' experience. */
  defence: number;
  drill: number;
  /** For a treasure that a soldier would carry. */
  arms: number;
}

export interface Advice {
  item: Item;
  /** Worth each turn, for each hundred of production. */
  rate: number;
}

/** The share of a hex's yield that is lost to a new quarter, as its citizen finds other work. */
const LOST_SHARE = { bare: 0.25, improved: 0.5 };
/** Each item's cost counts as this much more, since a cheap one holds up the queue too. */
const OVERHEAD = 15;
/** Borders matter more to a city that has no culture of its own yet. */
const FIRST_CULTURE = 2.2;
const MOST_WONDER_TURNS = 28;

function siteWorth(view: ClansView, id: StructureId, hex: Hex, weights: Yields): number {
  const ground = groundAt(view, hex);
  const share = ground.works ? LOST_SHARE.improved : LOST_SHARE.bare;
  const lost = isWorkable(ground) ? share * weigh(hexYields(view, hex), weights) : 0;
  return weigh(structureGains(view, hex, id), weights) - lost;
}

export function adviseSite(
  view: ClansView,
  city: City,
  id: StructureId,
  weights = YIELD_WORTH,
): Hex | undefined {
  return leastBy(sitesFor(view, city, id), (hex) => -siteWorth(view, id, hex, weights));
}

function structureAdvice(
  view: ClansView,
  city: City,
  id: StructureId,
  tastes: Tastes,
): [Item, number] | undefined {
  const forPost = postWorth(view, id);
  if (forPost === 0 && isPostBuilding(id)) return undefined;
  const sums = sumGains(cityLedger(view, city).lines);
  const weights = sums.culture > 2 ? tastes.yields : { ...tastes.yields, culture: FIRST_CULTURE };
  const hex = adviseSite(view, city, id, weights);
  if (hex === undefined) return undefined;
  const { percents = {}, happiness = 0 } = STRUCTURES[id];
  let worth = siteWorth(view, id, hex, weights) + happiness * happinessWorth(view) + forPost;
  worth += sumBy(YIELD_IDS, (each) => ((percents[each] ?? 0) * sums[each] * weights[each]) / 100);
  if (isWonder(id)) {
    if (tastes.wonder < 0 || (turnsToMake(view, city, [id]) ?? Infinity) > MOST_WONDER_TURNS)
      return undefined;
    worth += tastes.wonder + effectsWorth(view, WONDERS[id].effects);
  } else if (isBuilding(id)) {
    const { upkeep, defences, experience = 0 } = BUILDINGS[id];
    worth += (defences?.strength ?? 0) * tastes.defence + experience * tastes.drill - upkeep * weights.gold;
    if (countsAs(id, "marketplace") && roadNetwork(view).has(city.hex))
      worth += routeGold(view, city) * weights.gold;
  }
  return [{ id, hex }, worth];
}

function treasureWorth(view: ClansView, id: TreasureId, { arms }: Tastes): number {
  const { effects } = TREASURES[id];
  if (effects) return effectsWorth(view, effects);
  return ownUnits(view).some((unit) => isSoldier(unit) && !unit.treasure) ? arms : 0;
}

/** The buildings, wonders and treasures that are worth making, best first. */
export function adviseWorks(view: ClansView, city: City, tastes: Tastes): Advice[] {
  return makeable(view, city)
    .flatMap((id): Advice | [] => {
      const [item, worth] = isTreasure(id)
        ? [{ id, hex: null }, treasureWorth(view, id, tastes)]
        : (isStructure(id) && structureAdvice(view, city, id, tastes)) || [];
      return item && worth! > 0 ? { item, rate: (100 * worth!) / (costOf(view, id) + OVERHEAD) } : [];
    })
    .sort((a, b) => b.rate - a.rate);
}

/** Units of a kind, with those that are queued. */
export function countComing(view: ClansView, kind: Item["id"]): number {
  const queued = sumBy(view.ownCities, ({ queue }) => queue.filter(({ id }) => id === kind).length);
  return queued + ownUnits(view).filter((unit) => unit.kind === kind).length;
}

const GOVERNORS_DEFENCE = { safe: 0.2, invaded: 20 };

/** A governor leans towards the city's focus, and leaves wonders, soldiers and founders to the player. */
function governorTastes({ focus }: City, plight: keyof typeof GOVERNORS_DEFENCE): Tastes {
  const lean = (id: keyof Yields): number => (FOCUSES[focus][id] > FOCUSES.balanced[id] ? 2 : 1);
  const yields = recordOf(YIELD_IDS, (id) => YIELD_WORTH[id] * lean(id));
  return { yields, wonder: -1, defence: GOVERNORS_DEFENCE[plight], drill: 0, arms: 0 };
}

const CITIES_PER_WORKER = 1.5;

/** A governor's choice. With none, the city sells its work. */
export function adviseItem(view: ClansView, city: City): Item | undefined {
  const plight = isInvaded(view, city) ? "invaded" : "safe";
  if (plight === "safe" && countComing(view, "worker") * CITIES_PER_WORKER < view.ownCities.length)
    return { id: "worker", hex: null };
  return adviseWorks(view, city, governorTastes(city, plight))[0]?.item;
}
