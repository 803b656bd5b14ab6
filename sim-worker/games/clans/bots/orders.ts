// What every bot is made of: steps that read the seat's view afresh after each order that they give.
import type { SeatBot } from "#engine/seat-bot";
import type { Order } from "../commands/schema";
import { ownUnit, ownUnits } from "../rulebook/board";
import { allows } from "../rulebook/judge/judge";
import type { Unit } from "../state/entities";
import type { ClansTypes } from "../types";
import type { ClansView } from "../view/types";

export interface Senses {
  readonly view: ClansView;
}

export type Orders = Generator<Order, void, void>;
export type Step = (senses: Senses, hasTime: () => boolean) => Orders;

export function botOf(...steps: Step[]): SeatBot<ClansTypes> {
  return {
    *takeTurn(senses, hasTime) {
      const { seat, begun } = senses.view;
      if (!begun) return;
      for (const step of steps) for (const order of step(senses, hasTime)) yield { ...order, seat };
    },
  };
}

/** Gives the order if the rules allow it. */
export function* attempt({ view }: Senses, order: Order): Orders {
  if (allows(view, order)) yield order;
}

/** Each of the seat's units that matches, as it stands when its turn comes. Any that has gone meanwhile is left out. */
export function* eachUnit(senses: Senses, matches: (unit: Unit) => boolean): Generator<Unit> {
  for (const { id } of ownUnits(senses.view).filter(matches)) {
    const unit = ownUnit(senses.view, id);
    if (unit) yield unit;
  }
}
