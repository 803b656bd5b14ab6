// What a city can make, and what that costs.
import { sumBy } from "#core/maths";
import { BUILDINGS, BUILDING_IDS, type BuildingId } from "../content/buildings";
import { CITY } from "../content/cities";
import type { ClanId } from "../content/clans";
import {
  ITEM_IDS,
  type ItemId,
  STRUCTURES,
  type StructureId,
  isBuilding,
  isStructure,
  isUnit,
  isWonder,
} from "../content/items";
import type { StrategicId } from "../content/resources";
import { eraOf } from "../content/techs";
import { TREASURES, type TreasureId } from "../content/treasures";
import { UNITS, UNIT_IDS, type UnitId, isCivilian } from "../content/units";
import { MOOT_COSTS } from "../content/victory";
import { UPGRADE } from "../content/war";
import { WONDERS, type WonderId } from "../content/wonders";
import type { City } from "../state/entities";
import type { ClansView } from "../view/types";
import { cityLedger, turnsToGather } from "./city";
import { type Line, lastingEffects, linesOn, raised, statOf, total } from "./effects";
import { type Refusal, firstRefusal, lacksTech } from "./refusals";
import { knows } from "./research";
import { hasSpare } from "./supply";
import { countsAs, hasBuilding } from "./yields";

const OWN_KINDS = [
  ...UNIT_IDS.flatMap((id) => (UNITS[id].own ? { id, ...UNITS[id].own } : [])),
  ...BUILDING_IDS.flatMap((id) => (BUILDINGS[id].own ? { id, ...BUILDINGS[id].own } : [])),
];

/** The clan's own unit or building, if it has one in place of this. */
export function ownKindOf<Id extends UnitId | BuildingId>(clan: ClanId, id: Id): Id {
  return (OWN_KINDS.find((own) => own.clan === clan && own.replaces === id)?.id as Id | undefined) ?? id;
}

/** Whether the clan could ever make it. */
export function isMadeBy(clan: ClanId, id: ItemId): boolean {
  if (isWonder(id)) return true;
  if (!isUnit(id) && !isBuilding(id)) return TREASURES[id].craft !== null;
  const { cost, own } = isUnit(id) ? UNITS[id] : BUILDINGS[id];
  return cost !== null && (own ? own.clan === clan : ownKindOf(clan, id) === id);
}

/** Before the clan's own effects. */
function baseCostOf({ clan, size }: ClansView, id: ItemId): number {
  if (id === "greatMoot") return MOOT_COSTS[size];
  if (isStructure(id)) return STRUCTURES[id].cost;
  if (!isUnit(id)) return TREASURES[id].craft?.cost ?? 0;
  return (UNITS[id].cost ?? 0) + (id === "founder" ? CITY.founderCostStep * clan.deeds.founders : 0);
}

/** What is added to its cost, in percent. */
export function costLinesOf(view: ClansView, id: ItemId): Line[] {
  const effects = lastingEffects(view);
  if (isUnit(id)) return isCivilian(id) ? [] : linesOn(effects, "unitCost");
  return linesOn(effects, isBuilding(id) ? "buildingCost" : isWonder(id) ? "wonderCost" : "treasureCost");
}

export function costOf(view: ClansView, id: ItemId): number {
  return raised(baseCostOf(view, id), total(costLinesOf(view, id)));
}

/** In Gold. What the city has stored counts towards the head of its queue. */
export function priceOf(view: ClansView, city: City, index: number): number {
  const left = Math.max(0, costOf(view, city.queue[index]!.id) - (index === 0 ? city.production : 0));
  return raised(left * CITY.goldPerProduction, statOf(view, "purchasePrice"));
}

/** Until the last of these is done, if they were the city's queue. It finishes at most one a turn. */
export function turnsToMake(view: ClansView, city: City, items: readonly ItemId[]): number | null {
  const cost = sumBy(items, (id) => costOf(view, id));
  const turns = turnsToGather(cost - city.production, cityLedger(view, city).yields.production);
  return turns === null ? null : Math.max(turns, items.length);
}

/** The furthest unit down its line that the clan knows how to arm. */
export function upgradeOf({ clan }: ClansView, kind: UnitId): UnitId | undefined {
  let furthest: UnitId | undefined;
  for (let next = UNITS[kind].upgradesTo; next; next = UNITS[next].upgradesTo)
    if (knows(clan, UNITS[next].tech)) furthest = ownKindOf(clan.id, next);
  return furthest;
}

/** In Gold. */
export function upgradePrice(view: ClansView, from: UnitId, to: UnitId): number {
  const more = Math.max(0, costOf(view, to) - costOf(view, from));
  return raised(UPGRADE.gold + more * UPGRADE.goldPerProduction, statOf(view, "purchasePrice"));
}

export function lacksResource(view: ClansView, resource: StrategicId | undefined): Refusal | null {
  return hasSpare(view, resource) ? null : { reason: "needsResource", resource: resource! };
}

/** `ahead` is what will have been built by then. */
function lacksBuilding(
  city: City,
  building: BuildingId | undefined,
  ahead: readonly ItemId[],
): Refusal | null {
  if (!building || hasBuilding(city, building)) return null;
  return ahead.some((id) => isBuilding(id) && countsAs(id, building))
    ? null
    : { reason: "needsBuilding", building };
}

function buildingRefusal(city: City, id: BuildingId, ahead: readonly ItemId[]): Refusal | null {
  const { own, after } = BUILDINGS[id];
  return firstRefusal(
    hasBuilding(city, own?.replaces ?? id) && "alreadyBuilt",
    lacksBuilding(city, after, ahead),
  );
}

function wonderRefusal({ wonders, clan }: ClansView, id: WonderId): Refusal | null {
  const { era = 0 } = WONDERS[id];
  return firstRefusal(
    wonders.includes(id) && "wonderTaken",
    eraOf(clan.techs) < era && { reason: "needsEra", era },
  );
}

function treasureRefusal(
  view: ClansView,
  city: City,
  id: TreasureId,
  ahead: readonly ItemId[],
): Refusal | null {
  const { tech, needs } = TREASURES[id].craft!;
  return firstRefusal(
    lacksTech(view.clan, tech),
    view.clan.treasures.includes(id) && "alreadyHeld",
    lacksBuilding(city, "forge", ahead),
    lacksResource(view, needs),
  );
}

/** Why the city could not finish it, once it had built what is `ahead`. Its hex is judged apart. */
export function makingRefusal(
  view: ClansView,
  city: City,
  id: ItemId,
  ahead: readonly ItemId[],
): Refusal | null {
  const { clan } = view;
  if (!isMadeBy(clan.id, id)) return { reason: "notBuildable" };
  if (isUnit(id)) return lacksTech(clan, UNITS[id].tech) ?? lacksResource(view, UNITS[id].needs);
  if (!isBuilding(id) && !isWonder(id)) return treasureRefusal(view, city, id, ahead);
  const own = isBuilding(id) ? buildingRefusal(city, id, ahead) : wonderRefusal(view, id);
  return lacksTech(clan, STRUCTURES[id as StructureId].tech) ?? own;
}

function isObsolete(view: ClansView, id: UnitId): boolean {
  const better = upgradeOf(view, id);
  return better !== undefined && hasSpare(view, UNITS[better].needs);
}

/** Why it cannot join the city's queue. A wonder or a treasure is queued in one city at a time. */
export function queuingRefusal(view: ClansView, city: City, id: ItemId): Refusal | null {
  const ahead = city.queue.map((item) => item.id);
  const refusal = makingRefusal(view, city, id, ahead);
  if (refusal) return refusal;
  const rivals = isBuilding(id) ? [city] : view.ownCities;
  return firstRefusal(
    isUnit(id)
      ? isObsolete(view, id) && "obsolete"
      : rivals.some(({ queue }) => queue.some((item) => item.id === id)) && "alreadyQueued",
    ahead.length >= CITY.mostQueued && "queueFull",
  );
}

/** All that could join the city's queue now, given a hex. */
export function makeable(view: ClansView, city: City): ItemId[] {
  return ITEM_IDS.filter((id) => queuingRefusal(view, city, id) === null);
}
