// The bands for whole games with the computer at every seat.
import { leastBy, median, sumBy } from "#core/maths";
import { type Balance, type Finding, finding, seedsFrom } from "#engine/balance";
import { AXES, CLANS, CLAN_IDS, type ClanId } from "../content/clans";
import { USUAL_BOT } from "../content/seats";
import { SIZES } from "../content/setup";
import { ERA_IDS } from "../content/techs";
import { UNIT_IDS } from "../content/units";
import { VICTORY_IDS } from "../content/victory";
import { AXIS_MEASURES } from "./conduct";
import type { Job } from "./duels";
import type { ClansReport } from "./observer";

/** A game that goes past this turn has had time for the last era. */
const LATE_TURN = 190;

function shareOf<Item>(items: Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}

function judgePace(games: ClansReport[]): Finding[] {
  const seats = games.flatMap((game) => game.seats);
  const leaders = games
    .filter(({ turns }) => turns > LATE_TURN)
    .map((game) => leastBy(game.seats, ({ score }) => -score)!);
  const built = UNIT_IDS.map((kind) => sumBy(games, ({ unitsBuilt }) => unitsBuilt[kind] ?? 0));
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
    finding(
      "leaderInLastEra",
      "share",
      [0.5, null],
      shareOf(leaders, ({ era }) => era === ERA_IDS.length),
    ),
    finding("commonestUnit", "share", [null, 0.4], Math.max(...built) / sumBy(built, Number)),
  ];
}

function judgeEndings(games: ClansReport[]): Finding[] {
  const victories = VICTORY_IDS.map((id) => {
    const count = games.filter(({ victory }) => victory === id).length;
    return id === "score"
      ? finding("victory.score", "share", [null, 0.6], count / games.length)
      : finding(`victory.${id}`, "count", [1, null], count);
  });
  const wins = CLAN_IDS.map((id) =>
    finding(
      `wins.${id}`,
      "share",
      [0.1, 0.32],
      shareOf(games, ({ seats, winner }) => seats[winner!]!.clan === id),
    ),
  );
  return [...victories, ...wins];
}

/** The figure is that of the clan highest on the axis, and the band begins at that of the lowest, which it must pass. */
function judgePersonalities(games: ClansReport[]): Finding[] {
  const seats = games.flatMap((game) => game.seats);
  return AXES.map((axis) => {
    const { unit, of } = AXIS_MEASURES[axis];
    const figureOf = (id: ClanId): number =>
      of(seats.filter(({ clan }) => clan === id).map(({ conduct }) => conduct));
    const highest = figureOf(leastBy(CLAN_IDS, (id) => -CLANS[id].personality[axis])!);
    const lowest = figureOf(leastBy(CLAN_IDS, (id) => CLANS[id].personality[axis])!);
    return { ...finding(`personality.${axis}`, unit, [lowest || 0, null], highest), ok: highest > lowest };
  });
}

export const tableBands: Balance<Job> = {
  jobsFor(seeds, prefix) {
    const seats = Array<string>(SIZES.standard.clans).fill(USUAL_BOT).join();
    return seedsFrom(prefix, seeds).map((seed) => ({ seed, size: "standard", seats }));
  },
  judge(played) {
    const games = played.map(({ results }) => results[0] as ClansReport);
    return [...judgePace(games), ...judgeEndings(games), ...judgePersonalities(games)];
  },
};
