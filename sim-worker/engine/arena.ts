// Duels between two bots. Each map is played from both seats, so that neither the land nor the first move favours one.
import type { TurnJob } from "./balance";
import type { Seat } from "./turns";

export type Sides = readonly [string, string];

/** How a game of turns holds a duel. */
export interface Arena<Job extends TurnJob = TurnJob> {
  /** Every name that a side may go by. */
  readonly sides: readonly string[];
  /** What to tell someone who gives another. */
  readonly advice: string;
  /** The sides are in the order of their seats. */
  duel(seed: string, sides: Sides): Job;
  winnerOf(report: object): Seat;
}

export interface Tally {
  wins: [number, number];
  /** The first side's. */
  share: number;
  /** On how many maps the first side won from both seats, from one, and from neither. */
  maps: { won: number; split: number; lost: number };
}

/** Two to a seed, with the first side seated first and then second. */
export function duelsOf<Job extends TurnJob>(arena: Arena<Job>, [one, other]: Sides, seeds: string[]): Job[] {
  return seeds.flatMap((seed) => [arena.duel(seed, [one, other]), arena.duel(seed, [other, one])]);
}

/** The reports are in the order of `duelsOf`. Sides are told apart by seat, so both may be the same bot. */
export function tallyDuels(arena: Arena, reports: object[]): Tally {
  const isWon = (game: number): number => Number(arena.winnerOf(reports[game]!) === game % 2);
  const maps = { won: 0, split: 0, lost: 0 };
  for (let game = 0; game < reports.length; game += 2)
    maps[(["lost", "split", "won"] as const)[isWon(game) + isWon(game + 1)]!]++;
  const wins = 2 * maps.won + maps.split;
  return { wins: [wins, reports.length - wins], share: wins / reports.length, maps };
}
