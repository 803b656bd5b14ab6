// What a bot buys with each currency.
import { leastBy } from "#core/maths";
import type { Command } from "../commands/schema";
import type { UpgradeId } from "../content/upgrades";
import type { RealmView } from "../view/types";
import { nextWork, techniquesWanted } from "./choices";
import { warChest } from "./defending";
import { bestFortTower } from "./fortifying";
import { bestTower, bestTowerLevel, wantsGuardTower, wantsMoreLight } from "./holding";
import { bestInvestment } from "./investing";
import { type Outlook, type Tactic, firstAllowed, hasChartedEnough, torchDemand } from "./outlook";
import { wantsSentry } from "./party";

const SPARE_TORCH_SHARE = 0.5;
const PATIENT_PAYBACK = 300;
const KNOWLEDGE_PER_WORKER = 14;
/** A village's next stage is built at once if it costs only so many seconds of income. */
const CHEAP_WORK_SECONDS = 30;
/** One that costs more than so many waits behind any cheaper tower, whose light speeds the charting. */
const DEAR_WORK_SECONDS = 90;

/** An upgrade up to a level, if the condition holds. */
type Wish = [upgrade: UpgradeId, level: number, when?: boolean];

function wishesOpen({ view }: Outlook, wishes: Wish[]): Command[] {
  return wishes
    .filter(([id, level, when = true]) => {
      const { level: owned, refusal } = view.upgrades[id];
      return when && owned < level && (!refusal || refusal.reason === "tooPoor");
    })
    .map(([upgrade]) => ({ type: "buyUpgrade", upgrade }));
}

/** The first thing wanted is bought, or else saved for. */
function saveFor(outlook: Outlook, wanted: Command | undefined): Command | undefined {
  return wanted && firstAllowed(outlook, [wanted]);
}

/** Gear is worth having once it costs only so many seconds of income. */
function wantedGear(outlook: Outlook): Command | undefined {
  const { upgrades, income, torchLevel, merchants } = outlook.view;
  const isCheap = (id: UpgradeId, seconds: number): boolean =>
    upgrades[id].price.gold! <= seconds * income.gold;
  const hasTorches = torchLevel === "fine" || torchLevel === "full";
  return wishesOpen(outlook, [
    ["workerEfficiency", 5, isCheap("workerEfficiency", 7)],
    ["swiftBoots", 5, isCheap("swiftBoots", 20) && hasTorches],
    ["merchantPacks", 3, merchants.length > 1],
  ])[0];
}

function canSupplyAnother(outlook: Outlook): boolean {
  const { income, purse, figures, cartographers, offers } = outlook.view;
  if (offers.cartographer.refusal?.reason === "partyFull") return false;
  const demand = torchDemand(outlook, cartographers.length + 1);
  return (
    income.torches >= outlook.strategy.partySupply * demand ||
    purse.torches >= SPARE_TORCH_SHARE * figures.torchCap.value
  );
}

function wantedTower(outlook: Outlook): Command | undefined {
  const isWanted = wantsMoreLight(outlook) && outlook.view.unlocked.includes("towers");
  return isWanted ? bestTower(outlook) : undefined;
}

function wantedForGold(outlook: Outlook): Command | undefined {
  const { view, strategy } = outlook;
  const investment = bestInvestment(outlook);
  const repaysWithin = (seconds: number): Command | undefined =>
    investment && investment.paybackSeconds <= seconds ? investment.command : undefined;
  const hireIf = (wanted: boolean): Command | undefined =>
    wanted ? { type: "hireCartographer" } : undefined;

  // Whatever repays itself before the next tower could be saved for brings that tower sooner.
  const secondsToTower = view.offers.tower.price.gold! / Math.max(1, view.income.gold);
  const buildsFreely = strategy.attentive && outlook.headway >= strategy.towersFrom;
  const fort = (): Command | undefined => (buildsFreely ? bestFortTower(outlook) : undefined);
  const work = nextWork(outlook);
  const workPrice = work ? outlook.consider(work).preview!.price!.gold! : NaN;
  const isWorkCheap = workPrice <= CHEAP_WORK_SECONDS * view.income.gold;
  const isWorkDear =
    workPrice > Math.max(DEAR_WORK_SECONDS * view.income.gold, view.offers.tower.price.gold!);

  if (hasChartedEnough(outlook)) {
    return (
      repaysWithin(Math.max(strategy.eagerPayback, 2 * secondsToTower)) ??
      hireIf(strategy.attentive && view.cartographers.length < view.figures.partySize.value) ??
      wantedTower(outlook) ??
      work ??
      fort() ??
      repaysWithin(PATIENT_PAYBACK)
    );
  }
  return (
    // Until a shadow has been seen, a worker who pays comes before a tower to guard them.
    (strategy.attentive && !view.unlocked.includes("combat")
      ? repaysWithin(strategy.eagerPayback)
      : undefined) ??
    (wantsGuardTower(outlook) ? bestTower(outlook) : undefined) ??
    (view.fronts.some(({ towers, doing }) => towers === 0 && doing === "gathering") ? fort() : undefined) ??
    hireIf(view.cartographers.length < (wantsSentry(outlook) ? 2 : 1)) ??
    wantedGear(outlook) ??
    repaysWithin(strategy.eagerPayback) ??
    hireIf(canSupplyAnother(outlook)) ??
    (isWorkCheap ? work : undefined) ??
    wantedTower(outlook) ??
    repaysWithin(PATIENT_PAYBACK) ??
    (isWorkDear && buildsFreely ? bestTower(outlook) : undefined) ??
    work ??
    fort()
  );
}

/** With less than this in hand, there is no need to weigh anything up. */
function cheapestForGold({ offers, upgrades, sites }: RealmView): number {
  const { worker, merchant, tower, cartographer } = offers;
  const gear = [upgrades.workerEfficiency, upgrades.swiftBoots, upgrades.merchantPacks].filter(
    ({ maxed }) => !maxed,
  );
  const hire = cartographer.refusal?.reason === "partyFull" ? [] : [cartographer];
  const all = [
    worker,
    merchant,
    tower,
    ...hire,
    ...gear,
    ...sites.flatMap(({ village }) => village?.rebuild ?? []),
  ];
  return Math.min(...all.map(({ price }) => price.gold ?? 0));
}

export const spendGold: Tactic = (outlook) => {
  if (outlook.view.purse.gold < cheapestForGold(outlook.view)) return undefined;
  const wanted = wantedForGold(outlook);
  if (!wanted) return undefined;
  const { refusal, preview } = outlook.consider(wanted);
  return !refusal && outlook.view.purse.gold - (preview?.price?.gold ?? 0) >= warChest(outlook)
    ? wanted
    : undefined;
};

/** The busiest node for its price, while a level costs little for each worker there. */
function bestNodeLevel({ nodes }: RealmView): Command | undefined {
  const node = leastBy(nodes, ({ improve, workers, kind }) => {
    const each = improve.price.knowledge! / workers;
    return kind !== "wood" && each <= KNOWLEDGE_PER_WORKER && improve.refusal?.reason !== "notHeld"
      ? each
      : Infinity;
  });
  return node && { type: "improve", target: node.id };
}

/** With Knowledge to spare for a fork as well. */
function moreTraining({ view: { purse, upgrades } }: Outlook): Command | undefined {
  const canSpare = purse.knowledge >= 2 * upgrades.combatTraining.price.knowledge!;
  return canSpare ? { type: "buyUpgrade", upgrade: "combatTraining" } : undefined;
}

export const spendKnowledge: Tactic = (outlook) => {
  const { view, headway, strategy } = outlook;
  const hasTowers = view.towers.length > 0;
  const isCrowded = view.nodes.some((node) => node.workers >= node.mostWorkers && node.kind !== "wood");
  const [lesson] = wishesOpen(outlook, [
    ["scout", 1],
    ["combatTraining", 1],
    ["explorer", 1, headway > 0.55],
    ["mapper", 1, hasChartedEnough(outlook) && strategy.towersFrom === Infinity],
    ["workGangs", 2, isCrowded && view.workers.length >= 5],
    ["towerDamage", view.shadowLevel, hasTowers],
    ["combatTraining", view.shadowLevel + 1],
    ["lodestone", 1, view.towers.length >= 3],
  ]);
  // Knowledge that the towers will need is kept for them.
  const bestNode = leastBy(view.nodes, (node) =>
    node.workers >= 3 && node.level === 0 ? -node.workers : Infinity,
  );
  // A lesson that waits only for Gold is no reason to leave Knowledge idle.
  const blocker = lesson && outlook.consider(lesson).refusal;
  if (strategy.attentive && (!lesson || (blocker?.reason === "tooPoor" && blocker.currency === "gold")))
    return saveFor(outlook, bestNodeLevel(view) ?? bestTowerLevel(outlook) ?? moreTraining(outlook));
  if (lesson || hasTowers) return saveFor(outlook, lesson ?? bestTowerLevel(outlook));
  return saveFor(outlook, bestNode && { type: "improve", target: bestNode.id });
};

export const spendInfluence: Tactic = (outlook) => {
  const { view } = outlook;
  const wishes = wishesOpen(outlook, [
    ["rapidExploration", 3, !hasChartedEnough(outlook)],
    ["shadowRepellent", 2],
    ["territoryLock", 1, outlook.covered >= view.beacon.heldNeeded],
    ["royalFavour", 10],
    ["fogWards", 5],
  ]);
  const cheapest = leastBy(wishes, (wish) => outlook.consider(wish).preview?.price?.influence ?? Infinity);
  const [technique] = wishesOpen(
    outlook,
    techniquesWanted(outlook).map((id) => [id, 1]),
  );
  return saveFor(outlook, technique ?? cheapest ?? wishesOpen(outlook, [["renown", Infinity]])[0]);
};

/** Gold buys Torches to keep the towers lit, and to keep the party moving once it can be spared. */
export const manageTorchOrder: Tactic = (outlook) => {
  const { view } = outlook;
  const canSpare = view.income.gold >= 8 || view.purse.gold > 300;
  // One step into far fog can cost more than a low floor leaves in the store.
  const isRich = outlook.strategy.attentive && view.income.gold >= 16;
  const torches = isRich ? 70 : canSpare ? 20 : view.towers.length > 1 ? 2 : 0;
  return torches > view.standing.torchFloor ? { type: "setTorchFloor", torches } : undefined;
};
