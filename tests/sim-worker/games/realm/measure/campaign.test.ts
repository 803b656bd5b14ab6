import { expect, test } from "vitest";
import { type PlayedJob, jobsFor, judge } from "#games/realm/measure/campaign";

type Report = PlayedJob["results"][0];
const numberOf = ({ seed }: PlayedJob) => Number(seed.split("-").at(-1));

/** The keys missed by a batch in which every run is on pace, but for the given change. */
function missed(change: (job: PlayedJob) => unknown = () => {}) {
  const played = jobsFor(50, "made-up").map((job) => {
    const result = (_: unknown, run: number) => ({
      times: { ascension: job.bot === "heedless" ? 1300 : 1000 },
      beaconTries: (job.after ? numberOf(job) : run) % 4 === 0 ? 2 : 1,
      goldSeconds: 30,
      storyFragments: run < 12 ? run : 24,
      cpEarned: 400,
    });
    return { ...job, results: Array.from({ length: job.runs }, result) } as PlayedJob;
  });
  played.forEach(change);
  return judge(played).flatMap(({ key, ok }) => (ok ? [] : [key]));
}

const inCampaigns = (change: (runs: Report[], job: PlayedJob) => unknown) => (job: PlayedJob) =>
  !job.after && change(job.results, job);
const inTrials =
  (fields: Partial<PlayedJob>, change: (run: Report, number: number) => unknown) => (job: PlayedJob) =>
    job.after &&
    Object.entries(fields).every(([field, value]) => job[field] === value) &&
    change(job.results[0]!, numberOf(job));

test("a batch on pace misses nothing", () => {
  expect(missed()).toEqual([]);
});

test.each<[string, (job: PlayedJob) => unknown]>([
  ["run2", inCampaigns((runs) => (runs[1]!.times.ascension = 719))],
  ["run13", inCampaigns((runs) => (runs[12]!.times.ascension = 1501))],
  ["campaignsEnded", inCampaigns((runs, job) => numberOf(job) === 2 && runs.pop())],
  ["campaignFirstTries", inCampaigns((runs) => runs.slice(1).forEach((run) => (run.beaconTries = 1)))],
  ["campaignFirstTries", inCampaigns((runs) => runs.slice(0, 4).forEach((run) => (run.beaconTries = 2)))],
  [
    "surestRunOnHard",
    inTrials({ difficulty: "hard", region: "obsidianDomain" }, (run) => (run.beaconTries = 1)),
  ],
  ["goldInHand", inCampaigns((runs, job) => numberOf(job) === 2 && (runs[7]!.goldSeconds = 91))],
  [
    "azureExpanseHeedlessTime",
    inTrials({ bot: "heedless", region: "azureExpanse" }, (run) => (run.times.ascension = 1199)),
  ],
  [
    "goldenExpanse.caravan",
    inTrials(
      { bot: "balanced", difficulty: "normal", region: "goldenExpanse", errand: "caravan" },
      (run, number) => number > 17 && (run.times.ascension = null),
    ),
  ],
  ["lastFragmentRun", inCampaigns((runs) => (runs[11]!.storyFragments = 24))],
  ["shopBought", inCampaigns((runs) => (runs[3]!.cpEarned = 100_000))],
])("%s is missed, and nothing else, when it is just out", (key, change) => {
  expect(missed(change)).toEqual([key]);
});

test("a heedless bot that is no slower passes by failing its first beacon twice as often", () => {
  const careless = (run: Report, number: number) =>
    Object.assign(run, { times: { ascension: 1000 }, beaconTries: 1 + (number % 2) });
  expect(missed(inTrials({ bot: "heedless" }, careless))).toEqual([]);
});
