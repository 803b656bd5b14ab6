import { expect, test } from "vitest";
import { entriesOf } from "#core/objects";
import { PAIR_IDS, type PairId, RELIC_IDS, RELIC_PAIRS, type RelicId } from "#games/realm/content/relics";
import { STATS } from "#games/realm/content/stats";
import { Scene } from "../scene";
import * as defence from "./defence-trials";
import * as survey from "./survey-trials";
import * as trials from "./trials";
import { type Difference, less, more } from "./trials";

const CHANGES: Record<RelicId, Difference[]> = {
  wayfarersBoots: [less(trials.restsOnPatrol)],
  surveyorsChain: [more(trials.largePocketCharted)],
  palimpsest: [less(trials.torchesToRelift)],
  ferrymansCoin: [less(trials.timeToCross("water"))],
  eagleFeather: [more(trials.chartedByAWalk("mountain")), less(trials.timeToCross("mountain"))],
  tinderbox: [more(trials.gainFromAWalk("torches"))],
  royalCharter: [more(trials.gainFromAWalk("gold"))],
  homingStone: [less(trials.timeToGetHome)],
  bedroll: [less(trials.timeLostToTiring)],
  drownedKey: [more(trials.deepFogLifted)],
  oraclesBowl: [more(trials.ruinsGlimpsed)],
  pilgrimLamps: [more(trials.vergeHeldBy("worker"))],
  caravanBell: [more(trials.vergeHeldBy("merchant"))],
  waystationSeal: [less(trials.timeToDeliver)],
  hornOfPlenty: [less(trials.timesANodeIsSpent), more(trials.workersAtOneNode)],
  thornMail: [more(trials.shadowsBanishedBy("worker"))],
  watchersLens: [more(trials.heldByATower("grass", "unknown"))],
  masonsMark: [more(trials.heldByATower("grass", "charted"))],
  everburningWick: [less(trials.towersStarved)],
  sunShard: [more(trials.timeForAShadowToCrossLight)],
  shadowJar: [more(trials.bounty("torches"))],
  hearthstone: [more(trials.heldByTheCamp)],
  vigilCandle: [more(trials.heldByARuin)],
  archivistsQuill: [more(trials.payFromARevisit)],
  signalHorn: [less(defence.waitForAFlare)],
  starShell: [more(defence.heldByAFlare), more(defence.timeAFlareBurns)],
  dragonSalt: [more(defence.harmFromAFlare)],
  phoenixDown: [more(defence.relitByAFlare), less(defence.priceOfAFlare)],
  slowMatch: [more(defence.towersOutlastingTheirEmbers), less(defence.timeSmothered)],
  glaziersRule: [more(defence.heldByAFork("fierce")), more(defence.heldByAFork("stone"))],
  silverMirror: [more(defence.harmFromATower("wraith", "wall"))],
  brassCowl: [more(defence.harmFromATower("snuffer", "open"))],
  oakShield: [less(defence.harmTakenAtAPost)],
  keepsake: [less(defence.lanternsDropped), less(defence.timeToReturn)],
  duellistsPen: [more(defence.harmFromABlow)],
  censer: [more(defence.shareOfABlowSwept)],
  oldJournal: [more(survey.learntFromAWalk)],
  strongbox: [less(defence.goldStolen), less(defence.goldPlundered), more(trials.goldFromTrade)],
  royalSeal: [more(survey.payFromAMark)],
  gazetteer: [more(survey.payFromAName)],
  foundersTrowel: [less(survey.priceOfAWork)],
  musterRoll: [more(survey.harmFromAMilitia(1))],
  victorsCup: [more(defence.spoilsOffered)],
  beaconOil: [less(defence.flameLost)],
};

const PAIR_CHANGES: Record<PairId, Difference> = {
  bombardier: less(defence.priceOfAFlare),
  falseDawn: more(defence.timeAFlareBurns),
  highNoon: more(defence.harmFromATower("wraith", "open")),
  neverOut: less(defence.timeSmothered),
  masterBuilder: more(trials.heldByATower("grass", "charted")),
  bulwark: more(defence.timeToFall),
  swordAndSmoke: more(defence.shareOfABlowSwept),
  longMemory: less(trials.timeToCross("grass")),
  crownSurvey: more(trials.gainFromAWalk("knowledge")),
  freeTowns: more(survey.harmFromAMilitia(Math.floor(STATS.militiaRange.base) + 1)),
  harvestHome: more(trials.gathered("iron")),
  safeRoads: more(trials.goldFromTrade),
};

test("every relic and every pair has a trial", () => {
  expect(Object.keys(PAIR_CHANGES).toSorted()).toEqual(PAIR_IDS.toSorted());
  expect(Object.keys(CHANGES).toSorted()).toEqual(RELIC_IDS.toSorted());
});

test.each(entriesOf(CHANGES))("%s changes play", (relic, differences) => {
  for (const { trial, moves } of differences) {
    const withIt = trial((setting) => new Scene(setting).grant(relic));
    expect(Math.sign(withIt - trial((setting) => new Scene(setting)))).toBe(moves);
  }
});

test.each(entriesOf(PAIR_CHANGES))(
  "the pair %s does what neither of its relics does",
  (pair, { trial, moves }) => {
    const [first, second] = RELIC_PAIRS[pair].relics;
    const together = trial((setting) => new Scene(setting).grant(first).grant(second));
    for (const relic of [first, second])
      expect(Math.sign(together - trial((setting) => new Scene(setting).grant(relic)))).toBe(moves);
  },
);
