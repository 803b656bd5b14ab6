import { BadInput } from "#core/result";
import type { Balance, Finding } from "#engine/balance";
import type { GameId } from "#games/catalogue";
import { GAMES } from "#games/registry";
import { clock, percent, showProgress, table } from "./output";
import { type Job, runJobs } from "./pool";

export interface BalanceResult {
  seeds: number;
  ok: boolean;
  targets: Finding[];
}

function partNamed(game: GameId, { parts = {} }: Balance<Job>, name: string): Balance<Job> {
  if (Object.hasOwn(parts, name)) return parts[name]!;
  const names = Object.keys(parts).join(", ");
  const advice = names ? `choose from ${names}` : "its bands are measured all together";
  throw new BadInput({
    cause: "invalid",
    detail: `the ${game} has no part called ${JSON.stringify(name)}; ${advice}`,
  });
}

/** What `fog-sim balance` does. */
export async function balance(
  game: GameId,
  { seeds, seed: seedPrefix, part }: { seeds: number; seed: string; part?: string },
  withProgress: boolean,
): Promise<BalanceResult> {
  const whole: Balance<Job> | undefined = (await GAMES[game].loadAutoplay()).balance;
  if (!whole) throw new BadInput({ cause: "invalid", detail: `the ${game} has no bands to measure` });
  const bands = part === undefined ? whole : partNamed(game, whole, part);
  const jobs = bands.jobsFor(seeds, seedPrefix);
  const results = await runJobs(game, jobs, (done) => {
    if (withProgress && done % 10 === 0) showProgress(`played ${done} of ${jobs.length}`);
  });
  const targets = bands.judge(jobs.map((job, index) => ({ ...job, results: results[index]! })));
  return { seeds, ok: targets.every((target) => target.ok), targets };
}

const FORMATS: Record<Finding["unit"], (value: number) => string> = {
  seconds: clock,
  share: percent,
  ratio: (value) => `${value.toFixed(2)}×`,
  count: (value) => String(Number(value.toFixed(1))),
};

function band({ least, most, unit }: Finding): string {
  const format = FORMATS[unit];
  if (least === null) return `at most ${format(most!)}`;
  return most === null ? `at least ${format(least)}` : `${format(least)} to ${format(most)}`;
}

export function balanceTable({ targets }: BalanceResult): string {
  const rows = targets.map((target) => [
    target.key,
    band(target),
    target.measured === null ? "never" : FORMATS[target.unit](target.measured),
    target.ok ? "ok" : "MISSED",
  ]);
  return table([["Target", "Band", "Measured", ""], ...rows]);
}
