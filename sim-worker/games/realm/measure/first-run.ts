// The pacing that a first run is tuned to, and how a batch of bot runs is held against it.
import { median, sumBy } from "#core/maths";
import { entriesOf, keysOf } from "#core/objects";
import { type BalanceJob, type Band, type Finding, finding } from "#engine/balance";
import { type BotName, HABITS } from "../bots/bot";
import { STRATEGIES } from "../bots/strategies";
import { FORK_IDS, type Fork } from "../content/places";
import { DIFFICULTY_IDS, type Difficulty } from "../content/threats";
import { TECHNIQUE_PAIRS, type Technique } from "../content/upgrades";
import type { PacingKey, RealmReport } from "./observer";

type Job = BalanceJob & { bot: BotName; difficulty: Difficulty };
export type PlayedJob = Job & { results: RealmReport[] };

/** Game seconds, for the median first run of the balanced bot on Normal. */
const PACING_BANDS: Record<PacingKey, Band> = {
  firstWorker: [null, 45],
  scout: [null, 90],
  firstTower: [90, 180],
  firstShadow: [180, 210],
  firstRuin: [180, 450],
  firstRoute: [300, 540],
  secondCartographer: [240, 540],
  halfCharted: [720, 990],
  ascension: [1080, 1500],
};
const STYLES: BotName[] = ["expansionist", "consolidationist", "hunter"];

/** Each difficulty must take the same bot longer than the one before it, and by more than chance would. */
const DIFFICULTY_STEPS: [key: string, harder: Difficulty, easier: Difficulty][] = [
  ["normalOverEasy", "normal", "easy"],
  ["hardOverNormal", "hard", "normal"],
  ["insaneOverHard", "insane", "hard"],
];
const LEAST_DIFFICULTY_STEP = 1.05;

/** The share of first runs in which the balanced bot holds the beacon at its first try. */
const FIRST_TRY_BANDS: Record<Difficulty, Band> = {
  easy: [0.95, null],
  normal: [0.7, 0.9],
  hard: [0.35, 0.6],
  insane: [0.05, 0.25],
};
const LEAST_CHOSEN_SHARE = 0.15;

/** Well past one and a half times the longest first run that the bands allow. */
export const GIVE_UP_MINUTES = 45;

export function jobsFor(seeds: number, prefix: string): Job[] {
  const batch = (bot: BotName, difficulty: Difficulty = "normal"): Job[] =>
    Array.from({ length: seeds }, (_, index) => ({
      bot,
      runs: 1,
      difficulty,
      seed: `${prefix}-${index + 1}`,
      minutes: GIVE_UP_MINUTES,
      ...(bot === "deserter" && { until: "surge" }),
    }));
  return [
    ...keysOf(STRATEGIES).flatMap((bot) => batch(bot)),
    ...HABITS.flatMap((habit) => batch(`always-${habit}`)),
    ...batch("autopilot", "easy"),
    ...batch("deserter"),
    ...batch("deserter", "easy"),
    ...DIFFICULTY_IDS.filter((id) => id !== "normal").flatMap((id) => batch("balanced", id)),
  ];
}

export const timeOf = (run: RealmReport | undefined, key: PacingKey = "ascension"): number =>
  run?.times[key] ?? Infinity;

export function shareOf(runs: RealmReport[], matches: (run: RealmReport) => boolean): number {
  return runs.filter(matches).length / runs.length;
}

export const ascended = (run: RealmReport): boolean => run.times.ascension !== null;
export const heldAtOnce = (run: RealmReport): boolean => ascended(run) && run.beaconTries === 1;

/** Each option's share of the choices made among them all. */
function chosenShares(runs: RealmReport[], options: readonly (Fork | Technique)[]): Finding[] {
  const taken = (option: Fork | Technique): number => sumBy(runs, (run) => run.choices[option] ?? 0);
  return options.map((option) =>
    finding(`${option}Chosen`, "share", [LEAST_CHOSEN_SHARE, null], taken(option) / sumBy(options, taken)),
  );
}

/** How many times more is lost in a minute after half the map is charted than in a minute before. */
function lateTension(runs: RealmReport[]): number {
  const whole = runs.filter(ascended);
  const early = sumBy(whole, (run) => run.losses.early) / sumBy(whole, (run) => timeOf(run, "halfCharted"));
  const late =
    sumBy(whole, (run) => run.losses.late) / sumBy(whole, (run) => timeOf(run) - timeOf(run, "halfCharted"));
  return late / early;
}

export function judge(played: PlayedJob[]): Finding[] {
  const runsOf = (bot: BotName, difficulty: Difficulty = "normal"): RealmReport[] =>
    played.filter((job) => job.bot === bot && job.difficulty === difficulty).flatMap((job) => job.results);
  const lengthOf = (bot: BotName, difficulty?: Difficulty): number =>
    median(runsOf(bot, difficulty).map((run) => timeOf(run)));
  const balanced = runsOf("balanced");
  const styleLengths = STYLES.map((bot) => lengthOf(bot));
  const styleSpread = Math.max(...styleLengths) / Math.min(...styleLengths);

  return [
    ...entriesOf(PACING_BANDS).map(([key, band]) =>
      finding(key, "seconds", band, median(balanced.map((run) => timeOf(run, key)))),
    ),
    ...STYLES.map((bot) => finding(`${bot}Ascends`, "share", [0.95, null], shareOf(runsOf(bot), ascended))),
    finding("slowestStyleOverFastest", "ratio", [null, 1.25], styleSpread),
    finding("towerlessOverBalanced", "ratio", [1.5, null], lengthOf("towerless") / lengthOf("balanced")),
    finding("rusherOverBalanced", "ratio", [1.5, null], lengthOf("rusher") / lengthOf("balanced")),
    finding("torchWait", "share", [null, 0.2], median(balanced.map((run) => run.torchWait))),
    finding("lateLossesOverEarly", "ratio", [1, null], lateTension(balanced)),
    finding("worthBuying", "share", [1, null], median(balanced.map((run) => run.worthBuying))),
    ...entriesOf(FIRST_TRY_BANDS).map(([id, band]) =>
      finding(`${id}FirstTry`, "share", band, shareOf(runsOf("balanced", id), heldAtOnce)),
    ),
    finding("idleHoldsNormal", "share", [null, 0.25], shareOf(runsOf("deserter"), heldAtOnce)),
    finding("idleHoldsEasy", "share", [0.7, null], shareOf(runsOf("deserter", "easy"), heldAtOnce)),
    finding("autopilotAscendsEasy", "share", [0.9, null], shareOf(runsOf("autopilot", "easy"), ascended)),
    finding("autopilotOverBalanced", "ratio", [1.3, null], lengthOf("autopilot") / lengthOf("balanced")),
    finding(
      "wavesHeld",
      "share",
      [0.65, 0.9],
      sumBy(balanced, ({ waves }) => waves.held) / sumBy(balanced, ({ waves }) => waves.held + waves.lost),
    ),
    finding("longestLull", "seconds", [null, 150], median(balanced.map((run) => run.longestLull))),
    ...[FORK_IDS, ...TECHNIQUE_PAIRS].flatMap((options) => chosenShares(balanced, options)),
    ...HABITS.map((habit) =>
      finding(`${habit}Speedup`, "ratio", [null, 1.1], lengthOf("balanced") / lengthOf(`always-${habit}`)),
    ),
    ...DIFFICULTY_STEPS.map(([key, harder, easier]) => {
      const step = lengthOf("balanced", harder) / lengthOf("balanced", easier);
      return finding(key, "ratio", [LEAST_DIFFICULTY_STEP, null], step);
    }),
  ];
}
