// Linking the selected soldier with its neighbours.
import type { Hex } from "#core/hex";
import type { Order } from "#games/clans/commands/schema";
import { soldierAt } from "#games/clans/rulebook/board";
import { neighboursOf } from "#games/clans/rulebook/formations/linking";
import { fellowsOf } from "#games/clans/rulebook/formations/members";
import { allows, judge } from "#games/clans/rulebook/judge/judge";
import type { Refusal } from "#games/clans/rulebook/refusals";
import type { Unit } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import type { ClansContext } from "../context";
import { type Aim, judged } from "./meaning";

/** The fewer join the more, who keep their shape and their orders. */
function linkOrder(view: ClansView, unit: Unit, other: Unit): Order {
  const isHost = fellowsOf(view, unit).length >= fellowsOf(view, other).length;
  return { type: "link", unit: (isHost ? other : unit).id, partner: (isHost ? unit : other).id };
}

/** The neighbours that it could link with now. */
export function partnersOf(view: ClansView, unit: Unit): Unit[] {
  return neighboursOf(view, unit).filter((other) => allows(view, linkOrder(view, unit, other)));
}

/** Why it can link with nobody. */
export function linkingRefusal(view: ClansView, unit: Unit): Refusal | null {
  const [other] = [...partnersOf(view, unit), ...neighboursOf(view, unit)];
  return other ? judge(view, linkOrder(view, unit, other)) : { reason: "notBeside" };
}

export function linkAim(view: ClansView, unit: Unit, hex: Hex): Aim | null {
  const other = soldierAt(view, hex);
  if (other?.seat !== view.seat || fellowsOf(view, unit).includes(other)) return null;
  const members = [...fellowsOf(view, unit), ...fellowsOf(view, other)];
  return judged(view, hex, linkOrder(view, unit, other), () => ({ kind: "link", members }));
}

/** With each neighbour, and each of theirs, until there is no room. */
async function linkAll(context: ClansContext): Promise<void> {
  const [view, unit] = [context.view.peek(), context.unit.peek()];
  const other = unit && partnersOf(view, unit)[0];
  if (other && (await context.giveAndSee(linkOrder(view, unit, other)))) await linkAll(context);
}

/** Begins to choose partners, or takes them all. */
export function toggleLinking(context: ClansContext): void {
  const wasChoosing = context.mode.peek().kind === "link";
  context.select({ kind: "unit", id: context.unit.peek()!.id });
  if (wasChoosing) void linkAll(context);
  else context.mode.value = { kind: "link" };
}
