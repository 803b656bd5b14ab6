// The score, and how near each clan is to each victory.
import { sumBy } from "#core/maths";
import { keysOf } from "#core/objects";
import type { Seat } from "#engine/turns";
import { SIZES, teamOf } from "../content/setup";
import { HOPELESS_ODDS, PEACE_TURNS, SCORE, type ScorePart, WORLD_DOMINATION } from "../content/victory";
import type { Relation } from "../state/entities";
import type { ClanFacts, ClansView } from "../view/types";

export function scoreOf(counts: Record<ScorePart, number>): number {
  return sumBy(keysOf(SCORE), (part) => Math.floor(counts[part] * SCORE[part]));
}

type Table = Pick<ClansView, "shape" | "players" | "clans" | "totals">;

/** The seat and its allies. */
export function teamSeats({ shape, players }: Pick<Table, "shape" | "players">, seat: Seat): Seat[] {
  return [...players.keys()].filter((other) => teamOf(shape, other) === teamOf(shape, seat));
}

function teamSum(table: Table, seat: Seat, countOf: (clan: ClanFacts) => number): number {
  return sumBy(teamSeats(table, seat), (each) => (table.clans[each] ? countOf(table.clans[each]) : 0));
}

/** Each is in whole percent. */
export interface Dominion {
  /** Of the claimed land, and of the people. Both must reach `needed`. */
  land: number;
  people: number;
  needed: number;
  /** Of all the land, by anyone. It must reach `WORLD_DOMINATION.claimed`. */
  claimed: number;
  isWon: boolean;
}

/** For a seat and its allies, from the standings. */
export function dominionOf(table: Table, seat: Seat): Dominion {
  const { shape, players, totals } = table;
  const percent = (part: number, whole: number): number => Math.floor((100 * part) / Math.max(1, whole));
  const land = percent(
    teamSum(table, seat, ({ standing }) => standing.land),
    totals.land,
  );
  const people = percent(
    teamSum(table, seat, ({ standing }) => standing.population),
    totals.population,
  );
  const needed = WORLD_DOMINATION.shares[new Set(players.map((_, each) => teamOf(shape, each))).size]!;
  const claimed = percent(totals.land, totals.allLand);
  const isWon = Math.min(land, people) >= needed && claimed >= WORLD_DOMINATION.claimed;
  return { land, people, needed, claimed, isWon };
}

export function capitalsHeld(table: Table, seat: Seat): number {
  return teamSum(table, seat, ({ capitals }) => capitals);
}

export interface PeaceRace {
  /** Null if that is a clan that has not been met. */
  holder: Seat | null;
  turnsLeft: number;
  /** `broken` by a war that the seat knows of, or `tooLate` to be won before the last turn ends. */
  state: "counting" | "broken" | "tooLate";
}

/** Null until the Great Moot is raised. */
export function peaceRace(view: ClansView): PeaceRace | null {
  const { peaceTurns, clans, turn } = view;
  if (peaceTurns === null) return null;
  const holder = clans.find((clan) => clan?.wonders.includes("greatMoot"))?.seat ?? null;
  const turnsLeft = Math.max(0, PEACE_TURNS - peaceTurns);
  const isTooLate = turn + turnsLeft - 1 > lastTurn(view);
  return { holder, turnsLeft, state: isTooLate ? "tooLate" : isWarAmong(view) ? "broken" : "counting" };
}

/** Between any two living clans. */
export function isWarAmong(table: { relations: Relation[]; clans: ({ alive: boolean } | null)[] }): boolean {
  return table.relations.some(
    ({ stance, seats }) => stance === "war" && seats.every((seat) => table.clans[seat]!.alive),
  );
}

export function lastTurn({ size }: Pick<ClansView, "size">): number {
  return SIZES[size].turns;
}

/** Whether the seat may offer to yield to the other. */
export function isHopeless({ clans, seat }: ClansView, other: Seat): boolean {
  const [own, theirs] = [clans[seat]!.standing, clans[other]!.standing];
  return theirs.score >= HOPELESS_ODDS * own.score && theirs.might >= HOPELESS_ODDS * own.might;
}

/** For the seat's person: null while they are still playing. */
export function fateOf(view: ClansView): "won" | "lost" | null {
  const { result, clan, seat } = view;
  if (result && !clan.resigned) return teamSeats(view, seat).includes(result.winner) ? "won" : "lost";
  return clan.resigned || !clan.alive ? "lost" : null;
}
