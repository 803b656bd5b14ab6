// What each clan has to deal with, and which terms could be kept.
import { memoizeInPlace } from "#core/memoize";
import type { Seat } from "#engine/turns";
import { DEALS } from "../content/diplomacy";
import { UNKNOWN } from "../content/ground";
import type { Market, Pledge, Terms } from "../state/diplomacy";
import type { ClansView } from "../view/types";
import { stanceBetween } from "./board";
import { dealsBetween, isEmpty, isGranted, isLasting } from "./deals";
import { happinessOf } from "./happiness";
import { postRefusal } from "./post/posts";
import { type Refusal, firstRefusal } from "./refusals";
import { arrearsOf } from "./relations";
import { luxuriesOf, luxuryTradeOf } from "./supply";
import { incomeOf } from "./treasury";
import { lastTurn } from "./victory";

/** The seat's own as it is now, with an income that the caller has already worked out. */
export function marketWith(view: ClansView, income: number): Market {
  const { wares, gained } = luxuryTradeOf(view);
  let charted = 0;
  for (const code of view.hexes) if (code !== UNKNOWN) charted++;
  return {
    gold: view.clan.gold,
    income: Math.max(0, income),
    happiness: happinessOf(view).total,
    wares,
    stocked: [...luxuriesOf(view), ...gained],
    charted,
  };
}

const ownMarket = memoizeInPlace((view: ClansView) => marketWith(view, incomeOf(view).gold));

export function marketOf(view: ClansView, seat: Seat): Market {
  return seat === view.seat ? ownMarket(view) : view.clans[seat]!.market;
}

/** How long a deal that was struck now would last. */
export function termOf(view: ClansView): number {
  return Math.min(DEALS.turns, lastTurn(view) - view.turn);
}

/** Why `from` could not give this to `to`. Only a clan's own deposits can be given, and only to one that has none. */
export function pledgeRefusal(view: ClansView, from: Seat, to: Seat, pledge: Pledge): Refusal | null {
  const [giver, taker] = [marketOf(view, from), marketOf(view, to)];
  const stance = stanceBetween(view, from, to);
  const isHad = (what: "borders" | "map"): boolean =>
    pledge[what] && (stance === "allied" || isGranted(view, from, to, what));
  return firstRefusal(
    isLasting(pledge) && stance === "war" && "goldOnly",
    isLasting(pledge) && termOf(view) < DEALS.fewestTurns && "tooLateToDeal",
    isLasting(pledge) && dealsBetween(view, from, to).length >= DEALS.most && "tooManyDeals",
    (pledge.gold > giver.gold || pledge.goldEachTurn > giver.income) && "beyondMeans",
    pledge.luxuries.some((id) => !giver.wares.includes(id)) && "noWares",
    pledge.luxuries.some((id) => taker.stocked.includes(id)) && "stocked",
    (isHad("borders") || isHad("map")) && "granted",
    pledge.map && postRefusal(view, from),
  );
}

/** For terms from the side of `seat`. In a war they are those of a peace, which needs none. */
export function termsRefusal(
  view: ClansView,
  seat: Seat,
  other: Seat,
  { gives, takes }: Terms,
): Refusal | null {
  const isDeal = stanceBetween(view, seat, other) !== "war";
  return firstRefusal(
    isDeal && isEmpty(gives) && isEmpty(takes) && "emptyDeal",
    isDeal && arrearsOf(view, view.seat) > 0 && "inArrears",
    pledgeRefusal(view, seat, other, gives),
    pledgeRefusal(view, other, seat, takes),
  );
}
