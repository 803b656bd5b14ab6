// The keys and buttons of the turn, of the selected unit's orders and of the pages.
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { entriesOf } from "#core/objects";
import { isSoldier } from "#games/clans/rulebook/board";
import { waitingIn } from "#games/clans/rulebook/waiting";
import { type ActionId, onAction } from "#input/actions";
import { openDialogs } from "#ui/dialog-stack";
import type { ClansContext, Page } from "../context";
import { togglePatrol } from "../controls/patrolling";
import { mountFights } from "../fights/listening";
import { mountFlow } from "./flow";
import { mountFormationActions } from "./formation-actions";
import { giveFor } from "./giving";
import { KEYED_ORDERS, orderFor } from "./selection/orders";
import { goToNext } from "./turn/going";

/** The computer can answer between the presses of a double click, and the second would then end a turn unseen. */
const LEAST_TURN_MS = 500;

export const PAGE_ACTIONS = {
  research: "openResearch",
  government: "openGovernment",
  treasury: "openTreasury",
  clans: "openClans",
  victory: "openVictory",
  chronicle: "openClanChronicle",
} as const satisfies Record<Page, ActionId>;

function listenForTurn(context: ClansContext): Cleanup {
  let endedAt = -Infinity;
  const endTurn = (): void => {
    if (performance.now() - endedAt < LEAST_TURN_MS) return;
    if (context.isMyTurn.peek()) endedAt = performance.now();
    giveFor(context, "endTurn", { type: "endTurn", turn: context.view.peek().turn });
  };
  const nextWaiting = (): void => {
    // A page is the last resort, or one that the player has put off would stand in the way of every unit.
    const waiting = waitingIn(context.view.peek());
    const onMap = waiting.filter((each) => "unit" in each || "city" in each);
    goToNext(context, onMap.length > 0 ? onMap : waiting);
  };
  const isPlaying = (): boolean => !context.run.watching && context.view.peek().begun;
  return combineCleanups(
    onAction("endTurn", endTurn, isPlaying),
    onAction("undo", () => giveFor(context, "undo", { type: "undo" }), isPlaying),
    onAction("nextWaiting", nextWaiting, () => context.isMyTurn.peek()),
  );
}

function listenForOrders(context: ClansContext): Cleanup {
  const { unit, formation, run } = context;
  return combineCleanups(
    onAction(
      "patrol",
      () => togglePatrol(context),
      () => context.isMyTurn.peek() && unit.peek() !== undefined && isSoldier(unit.peek()!),
    ),
    ...KEYED_ORDERS.map((id) =>
      onAction(
        id,
        () => giveFor(context, id, orderFor(id, unit.peek()!)),
        () => !run.watching && unit.peek() !== undefined && !formation.peek(),
      ),
    ),
  );
}

function listenForPages({ page, view }: ClansContext): Cleanup {
  // From one page the keys turn to another, but they do nothing under any other dialog.
  const canTurn = (): boolean => view.peek().begun && openDialogs.peek() === Number(page.peek() !== null);
  return combineCleanups(
    ...entriesOf(PAGE_ACTIONS).map(([id, action]) =>
      onAction(action, () => (page.value = page.peek() === id ? null : id), canTurn),
    ),
  );
}

export function mountHudActions(context: ClansContext): Cleanup {
  return combineCleanups(
    listenForTurn(context),
    listenForOrders(context),
    listenForPages(context),
    mountFormationActions(context),
    mountFights(context),
    mountFlow(context),
  );
}
