// How a game's pacing is measured: a batch of bot runs, held against bands.
/** Runs for a bot to play. Any other field is an option of the setup. */
export interface BalanceJob {
  bot: string;
  seed: string;
  /** How many runs in a row. */
  runs: number;
  minutes: number;
  /** One of the game's stops. */
  until?: string;
}

export interface Finding {
  key: string;
  unit: "seconds" | "share" | "ratio";
  least: number | null;
  most: number | null;
  /** Null when the thing never happened. */
  measured: number | null;
  ok: boolean;
}

export interface Balance {
  jobsFor(seeds: number, seedPrefix: string): BalanceJob[];
  /** Each job comes back with the observer's report on each of its runs. */
  judge(played: (BalanceJob & { results: object[] })[]): Finding[];
}
