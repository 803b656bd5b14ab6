// What still waits for the player this turn. None of it stops the turn from being ended.
import type { Seat } from "#engine/turns";
import type { Unit } from "../state/entities";
import type { ClansView } from "../view/types";
import { ownUnits } from "./board";
import { openTechs } from "./research";
import { isOwedPromotion } from "./traits";

export type Waiting =
  | { kind: "offer"; from: Seat }
  | { kind: "research" }
  | { kind: "queue"; city: number }
  | { kind: "promotion"; unit: number }
  | { kind: "orders"; unit: number };

export function awaitsOrders({ moves, order, goal, job }: Unit): boolean {
  return moves > 0 && order === null && goal === null && job === null;
}

/** The most pressing first. */
export function waitingIn(view: ClansView): Waiting[] {
  const { clan, seat, relations, ownCities } = view;
  const waiting: Waiting[] = [];
  for (const { seats, offer } of relations)
    if (offer && offer.from !== seat && seats.includes(seat))
      waiting.push({ kind: "offer", from: offer.from });
  if (!clan.researchGoal && ownCities.length > 0 && openTechs(clan).length > 0)
    waiting.push({ kind: "research" });
  for (const { id, queue, governed, unrest } of ownCities)
    if (queue.length === 0 && !governed && unrest === 0) waiting.push({ kind: "queue", city: id });
  for (const unit of ownUnits(view))
    if (isOwedPromotion(unit)) waiting.push({ kind: "promotion", unit: unit.id });
  for (const unit of ownUnits(view)) if (awaitsOrders(unit)) waiting.push({ kind: "orders", unit: unit.id });
  return waiting;
}
