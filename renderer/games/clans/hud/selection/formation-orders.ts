// The orders that a formation's panel offers, and its keys give.
import type { Order } from "#games/clans/commands/schema";
import { leaderOf, membersOf } from "#games/clans/rulebook/formations/members";
import { shoots } from "#games/clans/rulebook/traits";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import type { ActionId } from "#input/actions";

export type FormationOrderId = "wait" | "wake" | "defend" | "formUp" | "dissolve";

/** The key of each is that of the like order for a soldier, where there is one. */
export const FORMATION_ORDER_KEYS = {
  wait: "wait",
  defend: "fortify",
  formUp: "formUp",
  dissolve: "unlink",
} as const satisfies Partial<Record<FormationOrderId, ActionId>>;

export const SHAPE_KEYS = {
  line: "shapeLine",
  column: "shapeColumn",
  wedge: "shapeWedge",
  diamond: "shapeDiamond",
} as const satisfies Record<Formation["shape"], ActionId>;

export function formationOrderFor(view: ClansView, id: FormationOrderId, held: Formation): Order {
  const { id: formation } = held;
  if (id === "dissolve") return { type: id, formation };
  if (id === "formUp") return { type: "march", formation, to: leaderOf(view, held).hex };
  return { type: "setDuty", formation, duty: id === "wake" ? null : { kind: id } };
}

/** Only then is there a choice between a volley alone and the whole attack. */
export function isMixed(view: ClansView, formation: Formation): boolean {
  const members = membersOf(view, formation);
  return members.some(shoots) && !members.every(shoots);
}
