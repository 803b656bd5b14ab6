// The computer's players. Each sees its seat's view and nothing else, and gives the orders that a person gives.
import type { SeatBot } from "#engine/seat-bot";
import type { BotId } from "../content/seats";
import { adviseResearch } from "../advisers/research";
import { ownCity } from "../rulebook/board";
import type { ClansTypes } from "../types";
import { campaignOf } from "./campaign";
import { parley } from "./diplomacy";
import { fillQueues, rule, spend } from "./economy";
import { fight } from "./fighting";
import { march } from "./marching";
import { type Orders, type Senses, attempt, botOf } from "./orders";
import { isPlanDue, makePlan } from "./search/planner";
import { foundFirstCity, setToWork, settle } from "./settling";
import { adviseSoldier, trim } from "./soldiers";
import { type Strategy, habitualStrategy, strategyFor } from "./strategy";
import { temperOf } from "./temper";

function* follow(senses: Senses, { temper, campaign, suesFor }: Strategy): Orders {
  yield* parley(senses, temper, campaign, suesFor);
  yield* trim(senses);
  yield* fight(senses, campaign);
  yield* settle(senses);
  yield* march(senses, campaign);
  yield* rule(senses, temper, campaign);
  yield* spend(senses);
  yield* fillQueues(senses, temper, campaign);
}

const playByHabit = (senses: Senses): Orders => follow(senses, habitualStrategy(senses.view));

function* playByPlan(senses: Senses, hasTime: () => boolean): Orders {
  if (isPlanDue(senses.view)) yield { type: "intend", plan: makePlan(senses.view, hasTime) };
  const { view } = senses;
  yield* follow(senses, view.plan ? strategyFor(view, view.plan.options[0]!) : habitualStrategy(view));
}

/** What a new kind of soldier is worth to a raider, who wants nothing else. */
const RAIDERS_STUDIES = 20;

/** It builds only soldiers, and makes war on its nearest neighbour as soon as it has found them. */
function* raid(senses: Senses): Orders {
  const campaign = campaignOf(senses.view, { ...temperOf(senses.view), firstWarTurn: 0, warOdds: 0 });
  if (campaign) yield* attempt(senses, { type: "declareWar", other: campaign.target.seat });
  yield* trim(senses);
  yield* fight(senses, campaign);
  yield* march(senses, campaign);
  const tech = senses.view.clan.researchGoal ? undefined : adviseResearch(senses.view, RAIDERS_STUDIES);
  if (tech) yield { type: "research", tech };
  for (const { id } of senses.view.ownCities.filter(({ queue }) => queue.length === 0)) {
    const item = adviseSoldier(senses.view, ownCity(senses.view, id)!, "attack");
    if (item) yield { type: "enqueue", city: id, item, hex: null };
  }
  yield* spend(senses);
}

export const BOTS: Record<BotId, SeatBot<ClansTypes>> = {
  search: botOf(foundFirstCity, playByPlan, setToWork),
  scripted: botOf(foundFirstCity, playByHabit, setToWork),
  passive: botOf(foundFirstCity),
  raider: botOf(foundFirstCity, raid, setToWork),
};
