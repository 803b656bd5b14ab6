import type { Hex } from "#core/hex";
import { TREASURES } from "../../content/treasures";
import { UNIT, UNITS } from "../../content/units";
import type { Order } from "../../commands/schema";
import type { StandingOrder, Unit } from "../../state/entities";
import type { Board, ClansView } from "../../view/types";
import { isEnemy, isSoldier, ownUnit, ownUnits } from "../board";
import { attackRefusal } from "../combat";
import { canAutoJoin, linkRefusal } from "../formations/linking";
import { groundAt, isOnMap } from "../ground";
import { foundingRefusal, jobRefusal } from "../jobs";
import { hasWay, swapPartner } from "../paths";
import { loopRefusal } from "../patrols";
import { spoilsAt } from "../pillage";
import { lacksResource, upgradeOf, upgradePrice } from "../production";
import { type Refusal, firstRefusal, lacksGold } from "../refusals";
import { canDigIn } from "../rest";
import { Gait } from "../steps";
import { isOwedPromotion, promotionsOpenTo } from "../traits";

export type UnitOrder = Extract<Order, { unit: number }>;

function moveRefusal(view: ClansView, unit: Unit, to: Hex): Refusal | null {
  if (!isOnMap(view, to)) return { reason: "offMap" };
  if (to === unit.hex) return { reason: "alreadyThere" };
  if (swapPartner(view, unit, to)) return null;
  const gait = new Gait(view, unit);
  const { owner } = groundAt(view, to);
  if (gait.admits(to) && !gait.canStand(to)) return { reason: "occupied" };
  if (!gait.admits(to) && owner !== null && owner !== view.seat && !isEnemy(view, owner))
    return { reason: "atPeace", seat: owner };
  return firstRefusal(!hasWay(view, unit, to) && "noWay");
}

function standingOrderRefusal(view: ClansView, unit: Unit, order: StandingOrder | null): Refusal | null {
  return firstRefusal(
    order === "fortify" && !canDigIn(view, unit) && "notForUnit",
    order === "heal" && unit.health === UNIT.health && "unhurt",
    order === "explore" && !isSoldier(unit) && "notForUnit",
    order === "automate" && UNITS[unit.kind].role !== "worker" && "notForUnit",
  );
}

export function canPillage(board: Board, hex: Hex): boolean {
  return spoilsAt(board, hex).length > 0;
}

function isAbroad(view: ClansView, { hex }: Unit): boolean {
  return groundAt(view, hex).owner !== view.seat;
}

function upgradeRefusal(view: ClansView, unit: Unit): Refusal | null {
  const to = upgradeOf(view, unit.kind);
  if (!to) return { reason: "noUpgrade" };
  const { needs } = UNITS[to];
  return firstRefusal(
    isAbroad(view, unit) && "notOwnLand",
    unit.moves === 0 && "noMoves",
    needs !== UNITS[unit.kind].needs && lacksResource(view, needs),
    lacksGold(view.clan, upgradePrice(view, unit.kind, to)),
  );
}

function equipRefusal(view: ClansView, unit: Unit, { treasure }: Order<"equip">): Refusal | null {
  return firstRefusal(
    !isSoldier(unit) && "notForUnit",
    treasure === unit.treasure && "alreadyDone",
    treasure !== null && !view.clan.treasures.includes(treasure) && "notHeld",
    treasure !== null && !TREASURES[treasure].trait && "notCarried",
    treasure !== null && ownUnits(view).some((other) => other.treasure === treasure) && "carriedByAnother",
    isAbroad(view, unit) && "notOwnLand",
    // Otherwise one axe could be passed down a whole line in a turn.
    unit.attacks > 0 && "hasAttacked",
  );
}

export function judgeUnitOrder(view: ClansView, unit: Unit, order: UnitOrder): Refusal | null {
  const { role } = UNITS[unit.kind];
  const isSpent = unit.moves === 0 && "noMoves";
  switch (order.type) {
    case "move":
      return moveRefusal(view, unit, order.to);
    case "attack":
      return isOnMap(view, order.target) ? attackRefusal(view, unit, order.target) : { reason: "offMap" };
    case "setOrder":
      return standingOrderRefusal(view, unit, order.order);
    case "found":
      return firstRefusal(role !== "founder" && "notForUnit", foundingRefusal(view, unit.hex), isSpent);
    case "work":
      return firstRefusal(role !== "worker" && "notForUnit", jobRefusal(view, unit.hex, order.job));
    case "pillage":
      return firstRefusal(
        !isSoldier(unit) && "notForUnit",
        !canPillage(view, unit.hex) && "nothingToPillage",
        isSpent,
      );
    case "promote":
      return firstRefusal(
        !isOwedPromotion(unit) && "notOwedPromotion",
        !promotionsOpenTo(unit).includes(order.promotion) && "promotionLocked",
      );
    case "upgrade":
      return upgradeRefusal(view, unit);
    case "equip":
      return equipRefusal(view, unit, order);
    case "patrol":
      return isSoldier(unit) ? loopRefusal(view, unit, order.waypoints) : { reason: "notForUnit" };
    case "link": {
      const partner = ownUnit(view, order.partner);
      return partner ? linkRefusal(view, unit, partner) : { reason: "noSuchUnit" };
    }
    case "unlink":
      return firstRefusal(unit.formation === null && "notLinked");
    case "setAutoJoin":
      return firstRefusal(!canAutoJoin(unit.kind) && "notForUnit");
    case "disband":
      return null;
  }
}
