// Every order is judged on its giver's view and nothing else, so that no refusal can give a secret away.
import type { Order } from "../../commands/schema";
import { GOVERNMENTS } from "../../content/governments";
import type { ClansView } from "../../view/types";
import { ownCity, ownUnit } from "../board";
import { ownFormation } from "../formations/members";
import { isSoundPlan } from "../intentions";
import { type Refusal, firstRefusal, isTooSoon, lacksTech } from "../refusals";
import { knows } from "../research";
import { judgeCityOrder } from "./cities";
import { judgeDiplomacy } from "./diplomacy";
import { judgeFormationOrder } from "./formations";
import { judgeUnitOrder } from "./units";

function judgeInTurn(view: ClansView, order: Exclude<Order, { type: "begin" }>): Refusal | null {
  const { clan } = view;
  if ("unit" in order) {
    const unit = ownUnit(view, order.unit);
    return unit ? judgeUnitOrder(view, unit, order) : { reason: "noSuchUnit" };
  }
  if ("formation" in order) {
    const formation = ownFormation(view, order.formation);
    return formation ? judgeFormationOrder(view, formation, order) : { reason: "noSuchFormation" };
  }
  if ("city" in order) {
    const city = ownCity(view, order.city);
    return city ? judgeCityOrder(view, city, order) : { reason: "noSuchCity" };
  }
  if ("other" in order) return judgeDiplomacy(view, order);
  switch (order.type) {
    case "endTurn":
      return firstRefusal(order.turn !== view.turn && "turnOver");
    case "undo":
      return firstRefusal(view.undoSteps === 0 && "nothingToUndo");
    case "resign":
      return firstRefusal((clan.player !== "person" || clan.resigned) && "notAPerson");
    case "intend":
      return firstRefusal(!isSoundPlan(view, view.seat, order.plan) && "unsoundPlan");
    case "research":
      return firstRefusal(knows(clan, order.tech) && "known");
    case "adopt":
      return firstRefusal(
        order.government === clan.government && "sameGovernment",
        lacksTech(clan, GOVERNMENTS[order.government].tech),
        isTooSoon(view.turn, clan.termEnds),
      );
  }
}

/** Null if the seat may give the order now. */
export function judge(view: ClansView, order: Order): Refusal | null {
  if (order.type === "begin") return firstRefusal(view.begun && "begun");
  const outOfTurn = firstRefusal(
    !view.begun && "notBegun",
    view.result !== null && "ended",
    view.toMove !== view.seat && "notYourTurn",
  );
  return outOfTurn ?? judgeInTurn(view, order);
}

export function allows(view: ClansView, order: Order): boolean {
  return judge(view, order) === null;
}
