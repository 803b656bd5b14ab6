import { expect, test } from "vitest";
import { recordOf } from "#core/objects";
import { HABITS } from "#games/realm/bots/bot";
import { type PlayedJob, jobsFor, judge } from "#games/realm/measure/first-run";

const ON_PACE = {
  firstWorker: 5,
  scout: 20,
  firstTower: 150,
  firstShadow: 180,
  firstRuin: 300,
  firstRoute: 400,
  secondCartographer: 450,
  halfCharted: 800,
  ascension: 1200,
};

const LENGTHS = { easy: 1000, normal: 1200, hard: 1400, insane: 1700 };
const LAZY_LENGTHS = { towerless: null, rusher: 1900, autopilot: 1700, deserter: null };
/** Of twenty seeds, those on which the first surge is held. */
const FIRST_TRIES = { easy: 20, normal: 16, hard: 10, insane: 3 };
const EACH_ONCE = recordOf(HABITS, () => 1);

const numberOf = (seed: string) => Number(seed.split("-").at(-1));

/** The keys missed by a batch in which every run is on pace, but for the given change. */
function missed(change: (job: PlayedJob, index: number) => void = () => {}) {
  const played = jobsFor(20, "made-up").map((job) => {
    const { bot, difficulty, seed } = job;
    const isLazy = bot in LAZY_LENGTHS && difficulty === "normal";
    const result = () => ({
      times: { ...ON_PACE, ascension: isLazy ? LAZY_LENGTHS[bot] : LENGTHS[difficulty] },
      torchWait: 0.1,
      losses: { early: 2, late: 9 },
      worthBuying: 1,
      beaconTries: numberOf(seed) <= FIRST_TRIES[difficulty] ? 1 : 2,
      waves: { held: 4, lost: 1 },
      goldSeconds: 30,
      longestLull: 100,
      choices: { ...EACH_ONCE },
    });
    return { ...job, results: Array.from({ length: job.runs }, result) } as PlayedJob;
  });
  played.forEach(change);
  return judge(played).flatMap(({ key, ok }) => (ok ? [] : [key]));
}

const forBot =
  (bot: string, change: (run: PlayedJob["results"][0], seed: string) => unknown, difficulty = "normal") =>
  (job: PlayedJob) => {
    if (job.bot === bot && job.difficulty === difficulty) change(job.results[0]!, job.seed);
  };

const firstTries = (count: number, difficulty: string) =>
  forBot("balanced", (run, seed) => (run.beaconTries = numberOf(seed) <= count ? 1 : 2), difficulty);

test("a batch on pace misses nothing", () => {
  expect(missed()).toEqual([]);
});

test.each<[string, (job: PlayedJob) => void]>([
  ["firstTower", forBot("balanced", (run) => (run.times.firstTower = 89))],
  ["firstRoute", forBot("balanced", (run) => (run.times.firstRoute = null))],
  ["hunterAscends", forBot("hunter", (run, seed) => /-[12]$/.test(seed) && (run.times.ascension = null))],
  ["slowestStyleOverFastest", forBot("expansionist", (run) => (run.times.ascension = 1501))],
  ["towerlessOverBalanced", forBot("towerless", (run) => (run.times.ascension = 1799))],
  ["rusherOverBalanced", forBot("rusher", (run) => (run.times.ascension = 1799))],
  ["easyFirstTry", firstTries(18, "easy")],
  ["normalFirstTry", firstTries(13, "normal")],
  ["normalFirstTry", firstTries(19, "normal")],
  ["hardFirstTry", firstTries(13, "hard")],
  ["insaneFirstTry", firstTries(0, "insane")],
  ["idleHoldsNormal", forBot("deserter", (run, seed) => numberOf(seed) <= 6 && (run.times.ascension = 1200))],
  [
    "idleHoldsEasy",
    forBot("deserter", (run, seed) => numberOf(seed) <= 7 && (run.times.ascension = null), "easy"),
  ],
  [
    "autopilotAscendsEasy",
    forBot("autopilot", (run, seed) => numberOf(seed) <= 3 && (run.times.ascension = null), "easy"),
  ],
  ["autopilotOverBalanced", forBot("autopilot", (run) => (run.times.ascension = 1559))],
  ["wavesHeld", forBot("balanced", (run) => (run.waves = { held: 10, lost: 1 }))],
  ["wavesHeld", forBot("balanced", (run) => (run.waves = { held: 3, lost: 2 }))],
  ["longestLull", forBot("balanced", (run) => (run.longestLull = 151))],
  ["stoneChosen", forBot("balanced", (run) => Object.assign(run.choices, { wide: 3, fierce: 3 }))],
  ["leviesChosen", forBot("balanced", (run) => (run.choices.powderWorks = 6))],
  ["wideSpeedup", forBot("always-wide", (run) => (run.times.ascension = 1090))],
  ["vanguardSpeedup", forBot("always-vanguard", (run) => (run.times.ascension = 1090))],
  ["torchWait", forBot("balanced", (run) => (run.torchWait = 0.21))],
  ["lateLossesOverEarly", forBot("balanced", (run) => (run.losses.early = 19))],
  ["worthBuying", forBot("balanced", (run) => (run.worthBuying = 0.99))],
  ["normalOverEasy", forBot("balanced", (run) => (run.times.ascension = 1143), "easy")],
  ["hardOverNormal", forBot("balanced", (run) => (run.times.ascension = 1259), "hard")],
  ["insaneOverHard", forBot("balanced", (run) => (run.times.ascension = 1469), "insane")],
])("%s is missed, and nothing else, when it is just out", (key, change) => {
  expect(missed(change)).toEqual([key]);
});
