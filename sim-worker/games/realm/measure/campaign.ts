// The campaign's bands, and the runs that measure them.
import { median, power, sumBy } from "#core/maths";
import { type BalanceJob, type Band, type Finding, finding } from "#engine/balance";
import type { BotName } from "../bots/bot";
import type { ErrandId } from "../content/errands";
import { REGIONS, REGION_IDS, RUNS_BEFORE_THE_FORD, type RegionId, regionAfter } from "../content/regions";
import type { ShapeId } from "../content/shapes";
import { STORY_FRAGMENTS } from "../content/story";
import type { Difficulty } from "../content/threats";
import { TWIST_IDS, type TwistId } from "../content/twists";
import { UPGRADES, UPGRADE_IDS } from "../content/upgrades";
import { GIVE_UP_MINUTES, ascended, heldAtOnce, shareOf, timeOf } from "./first-run";
import type { RealmReport } from "./observer";

interface Trial {
  region: RegionId;
  errand: ErrandId;
  shape: ShapeId;
  twist: TwistId;
}
type Job = BalanceJob & { bot: BotName; difficulty: Difficulty } & Partial<Trial>;
export type PlayedJob = Job & { results: RealmReport[] };

/** With Wren's Ford. */
export const CAMPAIGN_RUNS = RUNS_BEFORE_THE_FORD + 1;
const LATER_RUNS = Array.from({ length: RUNS_BEFORE_THE_FORD - 1 }, (_, index) => index + 1);
const LATER_RUN_BAND: Band = [720, 1500];

/** For each seed that is asked for. The usual 50 give 5 campaigns, 20 trials and 10 runs on Hard. */
const SHARE_OF_SEEDS = { campaigns: 0.1, trials: 0.4, hard: 0.2 } as const;

/** Heedless play must take this many times as long, or fail its first beacon this many times as often. */
const HEEDLESS = { longer: 1.2, failures: 2 } as const;

const WILD_REGIONS = REGION_IDS.filter((id) => REGIONS[id].nature);

/** The Heartlands offer errands only after the ending. */
const runsBefore = (region: RegionId): number => REGIONS[region].fromAscensions || CAMPAIGN_RUNS;

/** The campaigns first, so that no core is left with one to itself at the end. */
export function jobsFor(seeds: number, prefix: string): Job[] {
  const each = (share: number, job: (index: number) => Partial<Job>): Job[] =>
    Array.from({ length: Math.ceil(seeds * share) }, (_, index) => ({
      bot: "balanced",
      difficulty: "normal",
      runs: 1,
      minutes: GIVE_UP_MINUTES,
      seed: `${prefix}-${index + 1}`,
      ...job(index),
    }));
  // Each trial is played by the kingdom that the first campaign had at that point, and they take the twists in turn.
  const trial = (region: RegionId, runs: number, errand: ErrandId, index: number): Partial<Job> => ({
    after: { seed: `${prefix}-1`, runs },
    seed: `${prefix}-${region}-${runs}-${errand}-${index + 1}`,
    region,
    errand,
    shape: REGIONS[region].shapes[index % REGIONS[region].shapes.length],
    twist: TWIST_IDS[(index + runs) % TWIST_IDS.length],
  });
  const inTurn = (region: RegionId, index: number): ErrandId =>
    REGIONS[region].errands[Math.floor(index / 2) % REGIONS[region].errands.length]!;
  return [
    ...each(SHARE_OF_SEEDS.campaigns, () => ({ runs: CAMPAIGN_RUNS })),
    ...REGION_IDS.flatMap((region) =>
      REGIONS[region].errands.flatMap((errand) =>
        each(SHARE_OF_SEEDS.trials, (index) => trial(region, runsBefore(region), errand, index)),
      ),
    ),
    ...WILD_REGIONS.flatMap((region) =>
      each(SHARE_OF_SEEDS.trials, (index) => ({
        ...trial(region, runsBefore(region), inTurn(region, index), index),
        bot: "heedless",
      })),
    ),
    ...LATER_RUNS.flatMap((runs) =>
      each(SHARE_OF_SEEDS.hard, (index) => ({
        ...trial(regionAfter(runs), runs, inTurn(regionAfter(runs), index), index),
        difficulty: "hard",
        until: "surge",
      })),
    ),
  ];
}

/** What it would cost to buy everything that has a last level. */
function priceOfTheShop(): number {
  return sumBy(UPGRADE_IDS, (id) => {
    const { price, growth, mostLevels } = UPGRADES[id];
    return sumBy(Array(mostLevels ?? 0).keys(), (level) =>
      Math.round((price.cp ?? 0) * power(growth, level)),
    );
  });
}

/** The heedless bot against `balanced` on the very same maps. Its failures are given only if it is not slow enough. */
function judgeNature(region: RegionId, trials: PlayedJob[]): Finding {
  const heedless = trials.filter((job) => job.bot === "heedless" && job.region === region);
  const heeding = trials.filter(
    (job) => job.bot === "balanced" && heedless.some(({ seed }) => seed === job.seed),
  );
  const over = (measure: (runs: RealmReport[]) => number): number =>
    measure(heedless.flatMap(({ results }) => results)) / measure(heeding.flatMap(({ results }) => results));
  const longer = over((runs) => median(runs.map((run) => timeOf(run))));
  const failures = over((runs) => shareOf(runs, (run) => !heldAtOnce(run)));
  return longer >= HEEDLESS.longer || !(failures >= HEEDLESS.failures)
    ? finding(`${region}HeedlessTime`, "ratio", [HEEDLESS.longer, null], longer)
    : finding(`${region}HeedlessFailures`, "ratio", [HEEDLESS.failures, null], failures);
}

export function judge(played: PlayedJob[]): Finding[] {
  const campaigns = played.filter((job) => !job.after).map(({ results }) => results);
  const trials = played.filter((job) => job.after && job.difficulty === "normal");
  const runsWhere = (jobs: PlayedJob[], matches: (job: PlayedJob) => boolean): RealmReport[] =>
    jobs.filter(matches).flatMap(({ results }) => results);
  const overCampaigns = (measure: (runs: RealmReport[]) => number): number =>
    median(campaigns.map((runs) => measure(runs.slice(0, RUNS_BEFORE_THE_FORD))));
  const heldOnHard = (runs: number): number =>
    shareOf(
      runsWhere(played, (job) => job.difficulty === "hard" && job.after?.runs === runs),
      heldAtOnce,
    );
  const lastFragmentIn = (runs: RealmReport[]): number =>
    1 + runs.findIndex(({ storyFragments }) => storyFragments === STORY_FRAGMENTS);

  return [
    ...LATER_RUNS.map((run) =>
      finding(`run${run + 1}`, "seconds", LATER_RUN_BAND, median(campaigns.map((runs) => timeOf(runs[run])))),
    ),
    finding(
      "campaignsEnded",
      "share",
      [1, null],
      campaigns.filter((runs) => timeOf(runs[RUNS_BEFORE_THE_FORD]) < Infinity).length / campaigns.length,
    ),
    finding(
      "campaignFirstTries",
      "share",
      [0.6, 0.9],
      overCampaigns((runs) => shareOf(runs, heldAtOnce)),
    ),
    finding("surestRunOnHard", "share", [null, 0.99], Math.max(...LATER_RUNS.map(heldOnHard))),
    finding(
      "goldInHand",
      "seconds",
      [null, 90],
      Math.max(
        ...campaigns.flatMap((runs) => runs.slice(0, RUNS_BEFORE_THE_FORD).map((run) => run.goldSeconds)),
      ),
    ),
    ...WILD_REGIONS.map((region) => judgeNature(region, trials)),
    ...REGION_IDS.flatMap((region) =>
      REGIONS[region].errands.map((errand) => {
        const runs = runsWhere(
          trials,
          (job) => job.bot === "balanced" && job.region === region && job.errand === errand,
        );
        return finding(`${region}.${errand}`, "share", [0.9, null], shareOf(runs, ascended));
      }),
    ),
    finding(
      "lastFragmentRun",
      "count",
      [REGIONS.obsidianDomain.fromAscensions + 1, null],
      overCampaigns(lastFragmentIn),
    ),
    finding(
      "shopBought",
      "share",
      [null, 0.99],
      overCampaigns((runs) => sumBy(runs, ({ cpEarned }) => cpEarned)) / priceOfTheShop(),
    ),
  ];
}
