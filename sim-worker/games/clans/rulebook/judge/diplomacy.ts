import type { Seat } from "#engine/turns";
import type { Order } from "../../commands/schema";
import { WARNING } from "../../content/diplomacy";
import type { Relation } from "../../state/entities";
import type { ClansView } from "../../view/types";
import { appraiser } from "../appraisal";
import { relationBetween } from "../board";
import { NO_TERMS } from "../deals";
import { termsRefusal } from "../market";
import { type Refusal, firstRefusal, isTooSoon, lacksGold } from "../refusals";
import { sideOf } from "../relations";
import { isHopeless } from "../victory";
import { tributeAsked } from "../warnings";

export type DiplomaticOrder = Extract<Order, { other: number }>;

/** By the leader's appraisal. But one computer's offer of peace waits for another's turn, when it knows its own plans. */
export function isAnsweredAtOnce(
  { clans, seat }: ClansView,
  other: Seat,
  kind: Order<"offer">["kind"],
): boolean {
  return clans[other]!.isComputer && (kind === "deal" || (kind === "peace" && !clans[seat]!.isComputer));
}

function judgeOffer(
  view: ClansView,
  { stance, offer, opens }: Relation,
  order: Order<"offer">,
): Refusal | null {
  const { other, kind } = order;
  const terms = order.terms ?? NO_TERMS;
  const isDeal = kind === "deal";
  const untimely = firstRefusal(
    isDeal ? stance === "war" && "atWar" : stance !== "war" && "notAtWar",
    offer !== null && "offerStands",
    !isDeal && isTooSoon(view.turn, opens),
  );
  if (untimely) return untimely;
  if (kind === "yield") return firstRefusal(!isHopeless(view, other) && "notHopeless");
  return firstRefusal(
    (isDeal || order.terms !== null) && termsRefusal(view, view.seat, other, terms),
    isAnsweredAtOnce(view, other, kind) && !appraiser(view, other, view.seat)(terms).agrees && "unwilling",
  );
}

function judgeAppeasing(view: ClansView, other: Seat): Refusal | null {
  if (!sideOf(view, other, view.seat).warning) return { reason: "noWarning" };
  const tribute = tributeAsked(view, other, view.seat);
  return tribute === null ? { reason: "noTribute" } : lacksGold(view.clan, tribute);
}

export function judgeDiplomacy(view: ClansView, order: DiplomaticOrder): Refusal | null {
  const { other } = order;
  const relation = relationBetween(view, view.seat, other);
  if (!relation || !view.clans[other]?.alive) return { reason: "notMet" };
  const { stance, offer, opens } = relation;
  const { warning } = sideOf(view, view.seat, other);
  const notAtPeace = firstRefusal(stance === "allied" && "allied", stance === "war" && "atWar");
  switch (order.type) {
    case "declareWar":
      return notAtPeace ?? isTooSoon(view.turn, opens);
    case "warn":
      return firstRefusal(
        notAtPeace,
        warning !== null && "warningStands",
        isTooSoon(view.turn, opens - WARNING.turns),
      );
    case "relent":
      return firstRefusal(!warning && "noWarning");
    case "appease":
      return judgeAppeasing(view, other);
    case "offer":
      return judgeOffer(view, relation, order);
    case "answer":
      if (offer?.from !== other) return { reason: "noOffer" };
      // Either side may have spent or lost what it would give, since the offer was made.
      return order.accept && offer.terms ? termsRefusal(view, other, view.seat, offer.terms) : null;
  }
}
