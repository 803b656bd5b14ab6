// The pacing that the Clans are tuned to, and how a batch of games is held against it.
import { median } from "#core/maths";
import { type Balance, type Finding, type TurnJob, finding } from "#engine/balance";
import type { BotId } from "../content/seats";
import { type Options, SIZES } from "../content/setup";
import type { ClansReport } from "./observer";

type Job = TurnJob & Options;

const RIVALS = { passive: 1, raider: 0.7 } satisfies Partial<Record<BotId, number>>;

/** Longest first. Each duel is played twice on one map, with the seats swapped. */
function jobsFor(seeds: number, prefix: string): Job[] {
  const names = Array.from({ length: seeds }, (_, index) => `${prefix}-${index + 1}`);
  const table = Array<BotId>(SIZES.standard.clans).fill("scripted").join();
  const pairs = Object.keys(RIVALS).flatMap((rival) => [`scripted,${rival}`, `${rival},scripted`]);
  return [
    ...names.map((seed): Job => ({ seed, size: "standard", seats: table })),
    ...pairs.flatMap((seats) => names.map((seed): Job => ({ seed, size: "duel", seats }))),
  ];
}

function shareOf<Item>(items: Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}

function judge(played: (Job & { results: object[] })[]): Finding[] {
  const reportsOf = (size: Job["size"]): ClansReport[] =>
    played.filter((job) => job.size === size).map(({ results }) => results[0] as ClansReport);
  const games = reportsOf("standard");
  const seats = games.flatMap((game) => game.seats);
  return [
    finding("secondCity", "count", [12, 25], median(seats.map(({ secondCity }) => secondCity ?? Infinity))),
    finding(
      "citiesAtTurn100",
      "count",
      [4, 8],
      median(seats.flatMap(({ citiesAtTurn100 }) => citiesAtTurn100 ?? [])),
    ),
    finding("firstWar", "count", [40, 90], median(games.map(({ firstWar }) => firstWar ?? Infinity))),
    finding("captures", "count", [4, null], median(games.map(({ captures }) => captures))),
    ...Object.entries(RIVALS).map(([rival, least]) => {
      const duels = reportsOf("duel").filter((duel) => duel.seats.some(({ bot }) => bot === rival));
      const won = shareOf(duels, ({ seats, winner }) => seats[winner!]!.bot === "scripted");
      return finding(`scriptedBeats.${rival}`, "share", [least, null], won);
    }),
  ];
}

export const clansBalance: Balance<Job> = { jobsFor, judge };
