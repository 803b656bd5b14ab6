// How a game's pacing is measured: a batch of bot runs, held against bands.

/** A game of turns for bots to play out. Any other field is an option of the setup. */
export interface TurnJob {
  seed: string;
}

/** Runs for a bot to play. Any other field is an option of the setup. */
export interface BalanceJob {
  bot: string;
  seed: string;
  /** How many runs in a row. */
  runs: number;
  minutes: number;
  /** One of the game's stops. */
  until?: string;
  /** It is played by the kingdom that the default bot has made in so many runs from this seed, and not by a new one. */
  after?: { seed: string; runs: number };
}

export type Band = [least: number | null, most: number | null];

export interface Finding {
  key: string;
  unit: "seconds" | "share" | "ratio" | "count";
  least: number | null;
  most: number | null;
  /** Null when the thing never happened. */
  measured: number | null;
  ok: boolean;
}

export function finding(key: string, unit: Finding["unit"], [least, most]: Band, value: number): Finding {
  const ok = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  return { key, unit, least, most, measured: Number.isFinite(value) ? value : null, ok };
}

export function seedsFrom(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}-${index + 1}`);
}

export interface Balance<Job = BalanceJob> {
  jobsFor(seeds: number, seedPrefix: string): Job[];
  /** Each job comes back with the observer's report on each of its runs. */
  judge(played: (Job & { results: object[] })[]): Finding[];
  /** The bands that can be measured apart from the rest, by name. */
  parts?: Record<string, Balance<Job>>;
}

export function inParts<Job extends object>(parts: Record<string, Balance<Job>>): Balance<Job> {
  const named = Object.entries(parts);
  return {
    parts,
    jobsFor: (seeds, prefix) =>
      named.flatMap(([part, { jobsFor }]) => jobsFor(seeds, prefix).map((job) => ({ ...job, part }))),
    judge: (played) =>
      named.flatMap(([part, { judge }]) => judge(played.filter((job) => "part" in job && job.part === part))),
  };
}
