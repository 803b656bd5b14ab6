// What the cities make, and what the Gold goes on.
import { leastBy, sumBy } from "#core/maths";
import type { GovernmentId } from "../content/governments";
import { isUnit } from "../content/items";
import { UNITS, type UnitId, isCivilian } from "../content/units";
import { type Tastes, adviseSite, adviseWorks, countComing } from "../advisers/building";
import { adviseResearch } from "../advisers/research";
import { distanceHome } from "../advisers/safety";
import { adviseSites } from "../advisers/sites";
import { YIELD_WORTH } from "../advisers/worth";
import { enemiesOf, isEnemy, isFriend, ownCity, ownUnits } from "../rulebook/board";
import { cityLedger } from "../rulebook/city";
import { happinessOf } from "../rulebook/happiness";
import { allows } from "../rulebook/judge/judge";
import { invadersOf, isInvaded } from "../rulebook/menace";
import { priceOf, queuingRefusal, turnsToMake } from "../rulebook/production";
import { warnersOf } from "../rulebook/relations";
import { incomeOf } from "../rulebook/treasury";
import { lastTurn } from "../rulebook/victory";
import { PEACE_TURNS } from "../content/victory";
import type { City, Item } from "../state/entities";
import type { ClansView } from "../view/types";
import type { Campaign } from "./campaign";
import { type Orders, type Senses, attempt } from "./orders";
import { adviseSoldier, armyOf, mightOfKind } from "./soldiers";
import type { Temper } from "./temper";

/** What each thing is worth, as `Advice.rate` is: a good building comes to about ten. */
const RATE = {
  founder: 16,
  firstWorker: 14,
  worker: 9,
  scout: 7,
  guard: 12,
  army: 7,
  war: 13,
  outmatched: 22,
  besieged: 40,
  moot: 30,
};
/** A clan's cities this near make it a neighbour. */
export const NEIGHBOURHOOD = 12;
/** With less than this share of a neighbour's might, it arms before all else. */
export const OUTMATCHED = { peace: 0.45, war: 0.8 };
/** It raises no soldier whom it could not pay for this long. */
const SOLVENT_TURNS = 15;
/** Gold that it keeps back for each city, against a sudden need. */
const RESERVE = 20;

interface Choice {
  item: Item;
  rate: number;
}

function unitChoice(id: UnitId | undefined, rate: number): Choice[] {
  return id && rate > 0 ? [{ item: { id, hex: null }, rate }] : [];
}

function founderRate(view: ClansView, city: City, temper: Temper): number {
  const coming = countComing(view, "founder");
  const isWanted =
    view.clan.deeds.founded + coming < temper.cities && coming <= (view.ownCities.length > 2 ? 1 : 0);
  const canSpare =
    city.size >= 2 &&
    happinessOf(view).total >= 4 * coming &&
    view.turn < temper.settlesUntil * lastTurn(view);
  if (!isWanted || !canSpare || adviseSites(view, city.hex, coming + 1).length <= coming) return 0;
  return RATE.founder * temper.settling;
}

/** The strongest of the clans that could fall on it. One whose cities it has not found may be anywhere. */
function neighbourMight(view: ClansView): number {
  const mights = view.clans.map((clan) => {
    if (!clan || isFriend(view, clan.seat)) return 0;
    const distances = view.cities.flatMap(({ seat, hex }) =>
      seat === clan.seat ? distanceHome(view, hex) : [],
    );
    const isFar = distances.length > 0 && Math.min(...distances) > NEIGHBOURHOOD && !isEnemy(view, clan.seat);
    return isFar ? 0 : clan.standing.might;
  });
  return Math.max(...mights);
}

function soldierRate(view: ClansView, city: City, temper: Temper, campaign: Campaign | undefined): number {
  const army = armyOf(view);
  const cities = view.ownCities.length;
  if (isInvaded(view, city)) return RATE.besieged;
  // A warning is a war that has yet to arrive.
  const isAtWar = enemiesOf(view).length > 0 || warnersOf(view).length > 0;
  const isSolvent = incomeOf(view).gold + view.clan.gold / SOLVENT_TURNS > 1;
  const [might, theirs] = [sumBy(army, mightOfKind), neighbourMight(view)];
  if (isSolvent && might < theirs * (isAtWar ? OUTMATCHED.war : OUTMATCHED.peace)) return RATE.outmatched;
  const isMobilised = isAtWar || campaign !== undefined || temper.arming > 0;
  if (army.length < cities) return Math.max(RATE.guard, temper.arming);
  const most = 2 + cities * temper.soldiersPerCity[isMobilised ? "war" : "peace"];
  if (!isSolvent || army.length >= most) return 0;
  if (isMobilised) return Math.max(RATE.war, temper.arming);
  return might < temper.guardShare * theirs ? RATE.army + temper.aggression / 3 : temper.aggression / 2;
}

function tastesOf(view: ClansView, city: City, temper: Temper): Tastes {
  const { leans } = temper;
  const isBroke = incomeOf(view).gold < 2;
  const isMenaced = invadersOf(view, city) > 0;
  return {
    yields: {
      ...YIELD_WORTH,
      production: YIELD_WORTH.production * leans.production,
      science: YIELD_WORTH.science * leans.science,
      gold: YIELD_WORTH.gold * leans.gold * (isBroke ? 2 : 1),
    },
    wonder: temper.pride + (8 * view.turn) / lastTurn(view),
    defence: Math.max(temper.walling, isMenaced ? 4 : enemiesOf(view).length > 0 ? 2 : 0),
    drill: temper.aggression / 35,
    arms: temper.aggression / 3,
  };
}

/** Only where it could be raised in time to win by. */
function mootChoice(view: ClansView, city: City, temper: Temper): Choice[] {
  if (queuingRefusal(view, city, "greatMoot")) return [];
  const most = Math.max(...view.ownCities.map((each) => cityLedger(view, each).yields.production));
  const turns = turnsToMake(view, city, ["greatMoot"]) ?? Infinity;
  const isFit =
    cityLedger(view, city).yields.production === most && view.turn + turns + PEACE_TURNS <= lastTurn(view);
  const hex = isFit ? adviseSite(view, city, "greatMoot") : undefined;
  return hex === undefined ? [] : [{ item: { id: "greatMoot", hex }, rate: RATE.moot / temper.aggression }];
}

function choose(
  view: ClansView,
  city: City,
  temper: Temper,
  campaign: Campaign | undefined,
): Item | undefined {
  const workers = countComing(view, "worker");
  const hasScout = ownUnits(view).some(({ kind }) => UNITS[kind].role === "scout");
  const scout = (["balloon", "wanderer"] as const).find((id) => !queuingRefusal(view, city, id));
  const isLost = view.clans.includes(null) && !hasScout && scout && countComing(view, scout) === 0;
  const choices = [
    ...unitChoice("founder", founderRate(view, city, temper)),
    ...unitChoice(
      "worker",
      workers === 0
        ? RATE.firstWorker
        : workers < temper.workersPerCity * view.ownCities.length
          ? RATE.worker
          : 0,
    ),
    ...unitChoice(scout, isLost ? RATE.scout : 0),
    ...unitChoice(
      adviseSoldier(view, city, campaign ? "attack" : "defence"),
      soldierRate(view, city, temper, campaign),
    ),
    ...mootChoice(view, city, temper),
    ...adviseWorks(view, city, tastesOf(view, city, temper)),
  ];
  return leastBy(choices, ({ rate }) => -rate)?.item;
}

const isSoldierItem = ({ id }: Item): boolean => isUnit(id) && !isCivilian(id);

export function* fillQueues(senses: Senses, temper: Temper, campaign: Campaign | undefined): Orders {
  for (const { id } of senses.view.ownCities) {
    const { view } = senses;
    const city = ownCity(view, id)!;
    const [head] = city.queue;
    const isCaughtOut =
      head &&
      !isSoldierItem(head) &&
      city.queue.length === 1 &&
      soldierRate(view, city, temper, campaign) >= RATE.outmatched;
    const item =
      (!head || isCaughtOut) && city.unrest === 0 ? choose(view, city, temper, campaign) : undefined;
    if (!item || (isCaughtOut && !isSoldierItem(item))) continue;
    yield { type: "enqueue", city: id, item: item.id, hex: item.hex };
    if (isCaughtOut) yield* attempt(senses, { type: "prioritise", city: id, index: 1 });
  }
}

/** It buys for a city that is attacked, and otherwise where that saves the most turns for the Gold. */
function bestBuy(view: ClansView): City | undefined {
  return leastBy(view.ownCities, (each) => {
    if (each.queue.length === 0 || !allows(view, { type: "buy", city: each.id, index: 0 })) return Infinity;
    const price = priceOf(view, each, 0);
    const saved = (turnsToMake(view, each, [each.queue[0]!.id]) ?? lastTurn(view)) - 1;
    const isUrgent = invadersOf(view, each) > 0;
    const canSpare = isUrgent || view.clan.gold - price >= RESERVE * view.ownCities.length;
    return saved > 0 && canSpare ? -(saved / price) - Number(isUrgent) : Infinity;
  });
}

export function* spend(senses: Senses): Orders {
  for (let city; (city = bestBuy(senses.view));) yield { type: "buy", city: city.id, index: 0 };
}

function governmentsWanted(view: ClansView, temper: Temper, campaign: Campaign | undefined): GovernmentId[] {
  const isWarlike = enemiesOf(view).length > 0 || campaign !== undefined;
  const isPious = view.clan.government === "theocracy";
  const relief = isPious ? 0 : 2 * view.ownCities.length;
  const needsFaith = happinessOf(view).total + relief - 2 * view.ownCities.length < -3;
  return [
    ...(needsFaith ? (["theocracy"] as const) : []),
    ...(isWarlike ? (temper.aggression > 4 ? (["militaryState"] as const) : []) : (["republic"] as const)),
    "monarchy",
  ];
}

export function* rule(senses: Senses, temper: Temper, campaign: Campaign | undefined): Orders {
  const { view } = senses;
  // An unhappy clan hardly grows, whatever food it gathers.
  const focus = happinessOf(view).total < 0 ? "production" : temper.focus;
  for (const city of view.ownCities)
    if (city.focus !== focus) yield { type: "setFocus", city: city.id, focus };
  const perSoldier = temper.aggression / 5 + (enemiesOf(view).length > 0 ? 2.5 : 0.5);
  const tech = view.clan.researchGoal ? undefined : adviseResearch(view, perSoldier);
  if (tech) yield { type: "research", tech };
  const government = governmentsWanted(view, temper, campaign).find(
    (id) => id === view.clan.government || allows(view, { type: "adopt", government: id }),
  );
  if (government) yield* attempt(senses, { type: "adopt", government });
}
