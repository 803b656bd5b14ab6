// What the deals in force give to whom. It reads a view or the world alike.
import { sumBy } from "#core/maths";
import type { Seat } from "#engine/turns";
import { DEALS } from "../content/diplomacy";
import type { Deal, Pledge, Terms } from "../state/diplomacy";

interface Table {
  deals: readonly Deal[];
}

export const NO_PLEDGE: Pledge = { gold: 0, goldEachTurn: 0, luxuries: [], borders: false, map: false };
export const NO_TERMS: Terms = { gives: NO_PLEDGE, takes: NO_PLEDGE };

/** Whether it has anything in it but Gold. */
export function hasGoods({ luxuries, borders, map }: Pledge): boolean {
  return luxuries.length > 0 || borders || map;
}

/** Whether it has anything in it that runs for a term. */
export function isLasting(pledge: Pledge): boolean {
  return pledge.goldEachTurn > 0 || hasGoods(pledge);
}

export function isEmpty(pledge: Pledge): boolean {
  return pledge.gold === 0 && !isLasting(pledge);
}

/** The same terms, from the other side. */
export function reversed({ gives, takes }: Terms): Terms {
  return { gives: takes, takes: gives };
}

/** From the side of one of its two seats. */
export function termsOf({ seats, pledges: [gives, takes] }: Deal, seat: Seat): Terms {
  return seats[0] === seat ? { gives, takes } : { gives: takes, takes: gives };
}

export function partnerIn({ seats }: { seats: readonly [Seat, Seat] }, seat: Seat): Seat {
  return seats[0] === seat ? seats[1] : seats[0];
}

export function dealsOf({ deals }: Table, seat: Seat): Deal[] {
  return deals.filter(({ seats }) => seats.includes(seat));
}

export function dealsBetween(table: Table, one: Seat, other: Seat): Deal[] {
  return dealsOf(table, one).filter((deal) => partnerIn(deal, one) === other);
}

/** Each of the seat's deals, from its side. */
export function termsInForce(table: Table, seat: Seat): Terms[] {
  return dealsOf(table, seat).map((deal) => termsOf(deal, seat));
}

export function goldEachTurn(table: Table, seat: Seat, way: keyof Terms): number {
  return sumBy(termsInForce(table, seat), (terms) => terms[way].goldEachTurn);
}

/** Whether a deal has `from` giving that to `to`. */
export function isGranted({ deals }: Table, from: Seat, to: Seat, what: "borders" | "map"): boolean {
  return deals.some(
    ({ seats: [one, other], pledges }) =>
      (one === from && other === to && pledges[0][what]) ||
      (other === from && one === to && pledges[1][what]),
  );
}

/** Each map that a deal has one clan sharing with another. */
export function mapsOwed({ deals }: Table): { deal: number; from: Seat; to: Seat; ends: number }[] {
  return deals.flatMap((deal) =>
    deal.seats
      .filter((from) => termsOf(deal, from).gives.map)
      .map((from) => ({ deal: deal.id, from, to: partnerIn(deal, from), ends: deal.ends })),
  );
}

/** What the seat must repay if it breaks the deal: the unearned part of what it had in advance. A map cannot be unseen. */
export function refundFor(deal: Deal, seat: Seat, turn: number): number {
  const { gives, takes } = termsOf(deal, seat);
  const advance = Math.max(0, takes.gold - gives.gold + (takes.map ? DEALS.mapPrice : 0));
  return Math.ceil((advance * Math.max(0, deal.ends - turn)) / (deal.ends - deal.began));
}
