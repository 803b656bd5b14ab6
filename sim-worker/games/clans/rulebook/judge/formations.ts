import type { Hex } from "#core/hex";
import type { Order } from "../../commands/schema";
import type { Formation, StandingDuty } from "../../state/formations";
import type { ClansView } from "../../view/types";
import { isOpenLand, soldierAt, unitsAt } from "../board";
import { targetRefusal } from "../combat";
import { advanceRoute } from "../formations/advance";
import { assaultOn } from "../formations/assault";
import { regroupingRefusal } from "../formations/linking";
import { stridesAlong } from "../formations/march";
import { leaderOf, membersOf } from "../formations/members";
import { routeTo } from "../formations/route";
import { groundAt, isOnMap } from "../ground";
import { loopRefusal } from "../patrols";
import { type Refusal, firstRefusal } from "../refusals";
import { hasAttackLeft } from "../traits";

export type FormationOrder = Extract<Order, { formation: number }>;

function closedLandRefusal(view: ClansView, hex: Hex): Refusal | null {
  const { owner } = groundAt(view, hex);
  return owner === null || isOpenLand(view, owner) ? null : { reason: "atPeace", seat: owner };
}

function marchRefusal(view: ClansView, formation: Formation, to: Hex): Refusal | null {
  if (!isOnMap(view, to)) return { reason: "offMap" };
  const [soldier, anyone] = [soldierAt(view, to), unitsAt(view, to)[0]];
  if ((soldier && soldier.formation !== formation.id) || (anyone && anyone.seat !== view.seat))
    return { reason: "occupied" };
  const route = routeTo(view, formation, to, 0, true);
  if (!route) return closedLandRefusal(view, to) ?? { reason: "noWay" };
  return firstRefusal(
    route.length === 1 && !!stridesAlong(view, formation, route).next().done && "alreadyThere",
  );
}

function assaultRefusal(view: ClansView, formation: Formation, order: Order<"assault">): Refusal | null {
  if (!isOnMap(view, order.target)) return { reason: "offMap" };
  const members = membersOf(view, formation);
  const spent = members.some(({ attacks }) => attacks > 0) ? "hasAttacked" : "noMoves";
  return (
    firstRefusal(!members.some(hasAttackLeft) && spent, targetRefusal(view, order.target)) ??
    firstRefusal(!assaultOn(view, formation, order.target, order.manner) && "outOfRange")
  );
}

function dutyRefusal(view: ClansView, formation: Formation, duty: StandingDuty | null): Refusal | null {
  if (duty?.kind === "patrol") return loopRefusal(view, leaderOf(view, formation), duty.waypoints);
  if (duty?.kind !== "advance") return null;
  if (!isOnMap(view, duty.goal)) return { reason: "offMap" };
  return (
    closedLandRefusal(view, duty.goal) ?? firstRefusal(!advanceRoute(view, formation, duty.goal) && "noWay")
  );
}

export function judgeFormationOrder(
  view: ClansView,
  formation: Formation,
  order: FormationOrder,
): Refusal | null {
  switch (order.type) {
    case "march":
      return marchRefusal(view, formation, order.to);
    case "assault":
      return assaultRefusal(view, formation, order);
    case "setShape":
      return firstRefusal(
        order.shape === formation.shape && "sameShape",
        regroupingRefusal(membersOf(view, formation)),
      );
    case "setDuty":
      return dutyRefusal(view, formation, order.duty);
    case "dissolve":
      return null;
  }
}
