// What lies between the seat and another clan. Each of the two can tell all of it, and comes to the same answer.
import { type Hex, hexNeighbours } from "#core/hex";
import { sumBy } from "#core/maths";
import { memoizeInPlace } from "#core/memoize";
import type { Seat } from "#engine/turns";
import { NOTICE } from "../content/diplomacy";
import { WILD } from "../content/seats";
import { WORLD_DOMINATION } from "../content/victory";
import type { Side } from "../state/diplomacy";
import type { Relation } from "../state/entities";
import type { ClansView } from "../view/types";
import { isSoldier, relationBetween } from "./board";
import { groundAt } from "./ground";
import { dominionOf, lastTurn, peaceRace } from "./victory";

interface Table {
  relations: Relation[];
}

/** The side of `seat`, towards `other`. The two must have met. */
export function sideOf(table: Table, seat: Seat, other: Seat): Side {
  const { seats, sides } = relationBetween(table, seat, other)!;
  return sides[seats.indexOf(seat)]!;
}

/** The living clans that the seat has met. */
export function othersKnown(view: ClansView): Seat[] {
  return view.clans.flatMap((clan) =>
    clan?.alive && relationBetween(view, view.seat, clan.seat) ? clan.seat : [],
  );
}

/** The clans whose warning of war stands against the seat. */
export function warnersOf(view: ClansView): Seat[] {
  return othersKnown(view).filter((other) => sideOf(view, other, view.seat).warning);
}

/** All that the seat has still to repay for deals that it broke. */
export function arrearsOf({ relations }: Table, seat: Seat): number {
  return sumBy(relations, ({ seats, sides }) => sides[seats.indexOf(seat)]?.owes ?? 0);
}

/** By seat: along how many edges the clan's land touches theirs. */
export const frontiersOf = memoizeInPlace((view: ClansView): number[] => {
  const edges = Array<number>(WILD).fill(0);
  for (const { hexes } of view.ownCities) {
    for (const hex of hexes) {
      for (const next of hexNeighbours(view, hex)) {
        const { owner } = groundAt(view, next);
        if (owner !== null && owner !== view.seat) edges[owner]!++;
      }
    }
  }
  return edges;
});

/** Those on or beside the host's land, which it always watches, but for garrisons. Too few for an army count as none. */
export function armyAtGates(view: ClansView, whose: Seat, host: Seat): number {
  const isHosts = (hex: Hex): boolean => groundAt(view, hex).owner === host;
  const { length } = view.units.filter(
    (unit) =>
      unit.seat === whose &&
      isSoldier(unit) &&
      groundAt(view, unit.hex).works !== "city" &&
      (isHosts(unit.hex) || hexNeighbours(view, unit.hex).some(isHosts)),
  );
  return length >= NOTICE.army ? length : 0;
}

/** The might of one against the other's. */
export function oddsOf({ clans }: ClansView, one: Seat, other: Seat): number {
  return clans[one]!.standing.might / Math.max(1, clans[other]!.standing.might);
}

export function holdsMoot(view: ClansView, seat: Seat): boolean {
  const race = peaceRace(view);
  return race?.holder === seat && race.state !== "tooLate";
}

/** As it looks to the rival. */
export function isAboutToWin(view: ClansView, seat: Seat, rival: Seat): boolean {
  const { land, people, needed, claimed } = dominionOf(view, seat);
  const isNear = (share: number, goal: number): boolean => share >= goal - NOTICE.dominionWithin;
  const score = (of: Seat): number => view.clans[of]!.standing.score;
  return (
    holdsMoot(view, seat) ||
    (isNear(Math.min(land, people), needed) && isNear(claimed, WORLD_DOMINATION.claimed)) ||
    (100 * view.turn >= NOTICE.late * lastTurn(view) && 100 * score(seat) > NOTICE.scoreLead * score(rival))
  );
}
