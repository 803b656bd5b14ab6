// The orders that a unit's panel offers, and its keys give.
import { UNITS } from "#games/clans/content/units";
import { type UnitOrder, judgeUnitOrder } from "#games/clans/rulebook/judge/units";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { ActionId } from "#input/actions";

/** In the order of their buttons. */
const ORDER_IDS = [
  "found",
  "wait",
  "wake",
  "fortify",
  "sleep",
  "heal",
  "explore",
  "automate",
  "pillage",
  "upgrade",
  "unlink",
] as const;
export type OrderId = (typeof ORDER_IDS)[number];

export const KEYED_ORDERS = [
  "found",
  "wait",
  "fortify",
  "sleep",
  "explore",
  "automate",
  "unlink",
] as const satisfies (OrderId & ActionId)[];

export function orderFor(id: OrderId, { id: unit }: Unit): UnitOrder {
  if (id === "found" || id === "pillage" || id === "upgrade" || id === "unlink") return { type: id, unit };
  return { type: "setOrder", unit, order: id === "wake" ? null : id };
}

/** Those that such a unit could ever be given. Wake takes the place of Wait while it has something to be woken from. */
export function ordersOf(view: ClansView, unit: Unit): OrderId[] {
  const isOccupied = unit.order !== null || unit.goal !== null || unit.job !== null;
  return ORDER_IDS.filter((id) => {
    if (id === "wait" || id === "wake") return isOccupied === (id === "wake");
    if (id === "unlink") return unit.formation !== null;
    if (id === "upgrade") return UNITS[unit.kind].upgradesTo !== undefined;
    return judgeUnitOrder(view, unit, orderFor(id, unit))?.reason !== "notForUnit";
  });
}
