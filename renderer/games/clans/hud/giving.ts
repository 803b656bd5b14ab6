import type { Order } from "#games/clans/commands/schema";
import type { ClansContext } from "../context";

export function buttonFor(action: string): Element | null {
  return document.querySelector(`[data-action=${action}]`);
}

/** For an order that a key gives. If its button is on the screen, that flashes, or says why not. */
export function giveFor(context: ClansContext, action: string, order: Order): void {
  const button = buttonFor(action);
  const command = context.commandFor(order);
  void (button ? context.giveFrom(button, command) : context.give(command));
}
