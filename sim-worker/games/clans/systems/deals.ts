// Striking deals, and how they end.
import { clamp } from "#core/maths";
import type { Seat } from "#engine/turns";
import { FADING } from "../content/diplomacy";
import { dealsOf, hasGoods, isEmpty, isLasting, partnerIn, refundFor, termsOf } from "../rulebook/deals";
import { marketOf, termOf } from "../rulebook/market";
import { sideOf } from "../rulebook/relations";
import { luxuryTradeOf } from "../rulebook/supply";
import { type Deal, type Terms, emptyMarket } from "../state/diplomacy";
import type { Clan } from "../state/entities";
import type { World } from "../state/world";
import type { ClansView } from "../view/types";
import { glance } from "../view/view";
import { countPardons, remember } from "./memories";
import { tell } from "./news";
import { escortTrespassers } from "./units";

/** Call it whenever a clan loses, out of its turn, something that it could have dealt with. */
export function postMarkets(world: World, ...seats: Seat[]): void {
  for (const seat of seats) {
    const clan = world.clans[seat]!;
    clan.market = clan.alive ? marketOf(glance(world, seat), seat) : emptyMarket();
  }
}

/** Below 0 it goes the other way. No treasury gives more than it holds. Returns what was paid. */
export function pay(world: World, from: Seat, to: Seat, gold: number): number {
  const [payer, payee] = [world.clans[from]!, world.clans[to]!];
  const paid = clamp(gold, -payee.gold, payer.gold);
  payer.gold -= paid;
  payee.gold += paid;
  return paid;
}

/** The terms are from the side of the seat to move. */
export function strike(world: World, other: Seat, { gives, takes }: Terms): void {
  const { toMove: seat, turn: began } = world;
  pay(world, seat, other, gives.gold - takes.gold);
  if (isLasting(gives) || isLasting(takes)) {
    const ends = began + termOf(glance(world, seat));
    world.deals.push({ id: world.nextId++, seats: [seat, other], pledges: [gives, takes], began, ends });
  }
  for (const [giver, taker, given, taken] of [
    [seat, other, gives, takes],
    [other, seat, takes, gives],
  ] as const) {
    const gifts = isEmpty(taken) ? Math.floor(given.gold / FADING.goldPerGift) : 0;
    if (gifts > 0) remember(world, taker, giver, "gift", gifts);
    world.clans[giver]!.deeds.deals++;
  }
  countPardons(world, seat, other);
  postMarkets(world, seat, other);
  tell(world, [seat, other], { type: "dealMade", seat, other });
}

function close(world: World, deal: Deal): void {
  world.deals = world.deals.filter((each) => each !== deal);
  escortTrespassers(world);
  postMarkets(world, ...deal.seats);
}

/** What the seat had in advance is repaid from its treasury, and as far as that falls short from its income. */
export function breakDeal(world: World, deal: Deal, seat: Seat): void {
  const other = partnerIn(deal, seat);
  const amount = refundFor(deal, seat, world.turn);
  sideOf(world, seat, other).owes += amount - pay(world, seat, other, amount);
  remember(world, other, seat, "dealBroken");
  tell(world, deal.seats, { type: "dealBroken", seat, other, amount });
  close(world, deal);
}

/** Shares out what the seat's ledger has set aside for its arrears. */
export function repay(world: World, seat: Seat, gold: number): void {
  for (const relation of world.relations) {
    const side = relation.sides[relation.seats.indexOf(seat)];
    if (!side) continue;
    const paid = Math.min(gold, side.owes);
    gold -= paid;
    side.owes -= paid;
    world.clans[partnerIn(relation, seat)]!.gold += paid;
  }
}

/** As the seat's turn ends, it breaks each deal that it can no longer keep, the latest first. */
export function breakUnkept(world: World, view: ClansView, isBroke: boolean): void {
  const { seat } = view;
  for (const deal of dealsOf(world, seat).reverse()) {
    const { luxuries, goldEachTurn } = termsOf(deal, seat).gives;
    const isLacking = luxuries.some((id) => luxuryTradeOf(view).lacking.includes(id));
    if (!isLacking && !(isBroke && goldEachTurn > 0)) continue;
    breakDeal(world, deal, seat);
    view = glance(world, seat);
  }
}

export function expireDeals(world: World, { seat }: Clan): void {
  for (const deal of world.deals.filter(({ seats, ends }) => seats[0] === seat && ends <= world.turn)) {
    for (const party of deal.seats) {
      const partner = partnerIn(deal, party);
      if (deal.pledges.some(hasGoods)) remember(world, party, partner, "dealKept");
      tell(world, party, { type: "dealEnded", seat: partner });
    }
    close(world, deal);
  }
}

/** A clan that falls repays what it can, and then neither owes nor is owed. */
export function windUp(world: World, clan: Clan): void {
  const { seat } = clan;
  for (const deal of dealsOf(world, seat)) breakDeal(world, deal, seat);
  for (const relation of world.relations.filter(({ seats }) => seats.includes(seat))) {
    relation.offer = null;
    for (const side of relation.sides) Object.assign(side, { warning: null, owes: 0 });
  }
  clan.market = emptyMarket();
}
