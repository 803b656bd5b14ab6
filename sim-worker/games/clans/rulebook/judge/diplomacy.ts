import type { Order } from "../../commands/schema";
import type { ClansView } from "../../view/types";
import { relationBetween } from "../board";
import { type Refusal, firstRefusal, isTooSoon } from "../refusals";
import { isHopeless } from "../victory";

export type DiplomaticOrder = Extract<Order, { other: number }>;

export function judgeDiplomacy(view: ClansView, order: DiplomaticOrder): Refusal | null {
  const { other } = order;
  const relation = relationBetween(view, view.seat, other);
  if (!relation || !view.clans[other]?.alive) return { reason: "notMet" };
  const { stance, offer, opens } = relation;
  switch (order.type) {
    case "declareWar":
      return firstRefusal(
        stance === "allied" && "allied",
        stance === "war" && "atWar",
        isTooSoon(view.turn, opens),
      );
    case "offer":
      return firstRefusal(
        stance !== "war" && "notAtWar",
        offer !== null && "offerStands",
        isTooSoon(view.turn, opens),
        order.kind === "yield" && !isHopeless(view, other) && "notHopeless",
      );
    case "answer":
      return firstRefusal(offer?.from !== other && "noOffer");
  }
}
