import { expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import { newProfile } from "#games/catalogue";
import type { Currency } from "#games/realm/content/currencies";
import {
  TECHNIQUE_PAIRS,
  UPGRADE_IDS,
  type UpgradeId,
  WARRANT_IDS,
  type WarrantId,
} from "#games/realm/content/upgrades";
import { realmGame } from "#games/realm/definition";
import { Scene, type Setting, about, around, at } from "../scene";
import * as defence from "./defence-trials";
import * as survey from "./survey-trials";
import * as trials from "./trials";
import { type Difference, type Trial, less, more } from "./trials";

const nextRunStartsWith =
  (currency: Currency): Trial =>
  (begin) => {
    const profile = realmGame.settle(begin().realm, newProfile());
    return new Scene({ newcomer: true, profile }).purse(currency);
  };

const CHANGES: Record<Exclude<UpgradeId, WarrantId>, Difference> = {
  swiftBoots: less(trials.timeToCross("grass")),
  torchCapacity: more(trials.torchesStored),
  workerEfficiency: less(trials.timeToDeliver),
  workGangs: more(trials.workersAtOneNode),
  lodestone: more(trials.distantCoinGathered),
  towerDamage: less(trials.timeForATowerToBanish),
  merchantPacks: more(trials.goldFromTrade),
  fogHints: more(trials.hintsFromAWalk),
  territoryLock: more(trials.heldAfterDousing),
  rapidExploration: less(trials.timeToCross("grass")),
  shadowRepellent: more(trials.timeBetweenShadows),
  vanguard: more(defence.harmFromABlow),
  pathfinders: less(defence.timeToReturn),
  burningGlass: more(defence.harmFromATower("wraith", "wall")),
  deepWicks: more(defence.timeSmothered),
  powderWorks: less(defence.waitForAFlare),
  levies: more(survey.harmFromAMilitia(1)),
  scout: less(trials.takesCalling("scout")),
  mapper: more(trials.takesCalling("mapper")),
  explorer: more(trials.takesCalling("explorer")),
  combatTraining: more(trials.shadowsBanishedBy("cartographer")),
  royalFavour: more(trials.workersFor85Gold),
  fogWards: more(trials.timeToLose("grass")),
  renown: more(trials.pointsFromAscending),
  extraTorches: more(nextRunStartsWith("torches")),
  fogDelay: more(trials.timeToLose("grass")),
  greaterLight: more(trials.chartedByAWalk("grass")),
  swiftMovement: less(trials.timeToCross("grass")),
  royalFunding: more(nextRunStartsWith("gold")),
  masterCraftsmen: less(trials.timeToDeliver),
  endowment: more(trials.gathered("iron")),
};

test("every upgrade has a trial, but for the warrants, which have their own", () => {
  expect([...Object.keys(CHANGES), ...WARRANT_IDS].toSorted()).toEqual(UPGRADE_IDS.toSorted());
});

test.each(entriesOf(CHANGES))("one level of %s changes play", (upgrade, { trial, moves }) => {
  const begin = (levels: number) => (setting?: Setting) => {
    const scene = new Scene(setting);
    if (upgrade === "territoryLock") scene.clear(around(at(15), 5)).buildTower(at(15));
    return scene.buy(upgrade, levels);
  };
  expect(Math.sign(trial(begin(1)) - trial(begin(0)))).toBe(moves);
});

test.each(TECHNIQUE_PAIRS.flatMap((pair) => [pair, pair.toReversed()]))(
  "learning %s rules out %s, and no other technique",
  (learnt, rival) => {
    const { upgrades } = new Scene().buy(learnt!).view;
    const ruledOut = UPGRADE_IDS.filter((id) => upgrades[id].refusal?.reason === "ruledOut");
    expect([ruledOut, upgrades[rival!].refusal]).toEqual([[rival], { reason: "ruledOut", by: learnt }]);
  },
);

test.each<[UpgradeId, number, string, Trial, unknown]>([
  [
    "torchCapacity",
    1,
    "a cap of 110",
    (begin) => begin().fund({ torches: 99 }).wait(40).purse("torches"),
    110,
  ],
  ["towerDamage", 2, "two blows of 15", trials.timeForATowerToBanish, about(1.5)],
  ["merchantPacks", 3, "20 × 1.6 Gold", trials.goldFromTrade, 32],
  ["fogWards", 5, "30 × 1.5 + 10 s", trials.timeToLose("grass"), about(55)],
  ["swiftMovement", 5, "6 × 0.75 ÷ 1.5 s", trials.timeToCross("grass"), 3],
  ["swiftBoots", 2, "6 × 0.75 × 0.9² s, in whole ticks", trials.timeToCross("grass"), 3.6],
  ["extraTorches", 3, "20 + 15 Torches", nextRunStartsWith("torches"), 35],
  ["royalFunding", 2, "50 + 50 Gold", nextRunStartsWith("gold"), 100],
])("%s at level %i gives %s", (upgrade, levels, _, trial, expected) => {
  expect(trial((setting) => new Scene(setting).buy(upgrade, levels))).toEqual(expected);
});
