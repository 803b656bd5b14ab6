// What a clan gathers as its turn ends. Every sum is the one that its screen showed just before.
import { leastBy } from "#core/maths";
import { CITY } from "../content/cities";
import { STRATEGIC_IDS } from "../content/resources";
import { ERA_IDS, eraOf } from "../content/techs";
import { SIEGE } from "../content/war";
import { capitalOf, isSoldier } from "../rulebook/board";
import { cityLedger, nextClaimCost } from "../rulebook/city";
import { statOf } from "../rulebook/effects";
import { goldenAgePrice, happinessOf } from "../rulebook/happiness";
import { marketWith } from "../rulebook/market";
import { presentStudy, techCost } from "../rulebook/research";
import { isBesieged } from "../rulebook/rest";
import { cityHealth } from "../rulebook/strength";
import { supplyOf } from "../rulebook/supply";
import { incomeOf, upkeepOf } from "../rulebook/treasury";
import type { Clan } from "../state/entities";
import type { World } from "../state/world";
import type { ClansView } from "../view/types";
import { glance } from "../view/view";
import { feed, spreadBorders } from "./cities";
import { breakUnkept, repay } from "./deals";
import { tell } from "./news";
import { finishHead } from "./production";
import { removeUnit } from "./units";

/** One a turn: the dearest, and of those the least seasoned. */
function desert(world: World, { seat }: Clan): void {
  const soldiers = world.units.filter((unit) => unit.seat === seat && isSoldier(unit));
  const dearest = Math.max(...soldiers.map(({ kind }) => upkeepOf(kind)));
  const unit = leastBy(soldiers, ({ kind, experience }) =>
    upkeepOf(kind) === dearest ? experience : Infinity,
  );
  if (!unit) return;
  removeUnit(world, unit);
  tell(world, seat, { type: "deserted", subject: `units.${unit.kind}` }, unit.hex);
}

function study(world: World, view: ClansView): void {
  const { clan, seat } = view;
  for (let tech; (tech = presentStudy(clan)) && clan.science >= techCost(view, tech);) {
    const era = eraOf(clan.techs);
    clan.science -= techCost(view, tech);
    clan.techs.push(tech);
    tell(world, seat, { type: "techLearnt", subject: `techs.${tech}` });
    if (eraOf(clan.techs) > era) tell(world, seat, { type: "eraReached", subject: `eras.${ERA_IDS[era]!}` });
  }
  if (!presentStudy(clan)) clan.researchGoal = null;
}

/** Happiness is not stored during a golden age. */
function storeCheer(world: World, view: ClansView, happiness: number): void {
  const { clan, seat } = view;
  if (clan.goldenTurns > 0) {
    if (--clan.goldenTurns === 0) tell(world, seat, { type: "goldenAgeEnded" });
    return;
  }
  clan.cheer = Math.max(0, clan.cheer + happiness);
  if (clan.cheer < goldenAgePrice(clan)) return;
  clan.cheer -= goldenAgePrice(clan);
  clan.goldenAges++;
  clan.goldenTurns = statOf(view, "goldenAgeTurns");
  tell(world, seat, { type: "goldenAgeBegan", amount: clan.goldenTurns });
}

function noteShortages(world: World, view: ClansView): void {
  const { clan, seat } = view;
  const shortages = STRATEGIC_IDS.filter((id) => supplyOf(view)[id].spare < 0);
  for (const id of shortages)
    if (!clan.shortages.includes(id)) tell(world, seat, { type: "shortage", subject: `resources.${id}` });
  clan.shortages = shortages;
}

/** Gold earns nothing by lying there, and under governors it is easily forgotten. */
function bank(world: World, view: ClansView, gold: number): void {
  const { clan, seat } = view;
  const chests = (): number => Math.floor(clan.gold / CITY.chestOfGold);
  const before = chests();
  clan.gold += gold;
  if (chests() > before)
    tell(world, seat, { type: "coffersFull", amount: chests() * CITY.chestOfGold }, capitalOf(view)!.hex);
}

export function gather(world: World, clan: Clan): void {
  const view = glance(world, clan.seat);
  const { ownCities: cities } = view;
  if (cities.length === 0) return;
  const income = incomeOf(view);
  const happiness = happinessOf(view);
  const accounts = cities.map((city) => ({
    city,
    ledger: cityLedger(view, city),
    claimCost: nextClaimCost(view, city),
    healing: isBesieged(view, city) ? 0 : SIEGE.healing,
  }));

  for (const { city, ledger, claimCost, healing } of accounts) {
    if (city.queue.length > 0) city.production += ledger.yields.production;
    city.culture += ledger.yields.culture;
    city.health = Math.min(cityHealth(city), city.health + healing);
    feed(world, city, ledger);
    finishHead(world, city);
    spreadBorders(world, city, claimCost);
    city.unrest = Math.max(0, city.unrest - 1);
  }
  bank(world, view, income.gold + income.debt);
  repay(world, clan.seat, income.repaid);
  clan.science += income.science;
  clan.lastScience = income.science;
  if (income.debt > 0) desert(world, clan);
  study(world, view);
  storeCheer(world, view, happiness.total);

  const after = glance(world, clan.seat);
  const { mood } = happinessOf(after);
  if (mood !== happiness.mood) tell(world, clan.seat, { type: "moodChanged", subject: `moods.${mood}` });
  noteShortages(world, after);
  clan.market = marketWith(after, income.gold);
  breakUnkept(world, after, income.debt > 0);
}
