// The keys of linking, and of the selected formation's orders.
import { type Cleanup, combineCleanups } from "#core/cleanup";
import { entriesOf } from "#core/objects";
import { isSoldier } from "#games/clans/rulebook/board";
import type { Formation } from "#games/clans/state/formations";
import { type ActionId, onAction } from "#input/actions";
import { showRefusal } from "#kit/context";
import type { ClansContext } from "../context";
import { linkingRefusal, toggleLinking } from "../controls/linking";
import { buttonFor, giveFor } from "./giving";
import { FORMATION_ORDER_KEYS, SHAPE_KEYS, formationOrderFor, isMixed } from "./selection/formation-orders";

function listenForFormation(context: ClansContext): Cleanup[] {
  const { view, formation, isMyTurn } = context;
  const on = (action: ActionId, act: (held: Formation) => unknown): Cleanup =>
    onAction(
      action,
      () => void act(formation.peek()!),
      () => isMyTurn.peek() && formation.peek() !== undefined,
    );
  return [
    ...entriesOf(FORMATION_ORDER_KEYS).map(([id, action]) =>
      on(action, (held) => giveFor(context, id, formationOrderFor(view.peek(), id, held))),
    ),
    ...entriesOf(SHAPE_KEYS).map(([shape, action]) =>
      on(action, ({ id }) => giveFor(context, action, { type: "setShape", formation: id, shape })),
    ),
    on("advance", () => context.toggleMode({ kind: "advance" })),
    on("volley", (held) => context.toggleMode({ kind: isMixed(view.peek(), held) ? "volley" : "move" })),
  ];
}

function listenForSoldier(context: ClansContext): Cleanup[] {
  const { unit, formation, isMyTurn } = context;
  const hasSoldier = (): boolean => isMyTurn.peek() && unit.peek() !== undefined && isSoldier(unit.peek()!);
  const link = (): void => {
    const [refusal, button] = [linkingRefusal(context.view.peek(), unit.peek()!), buttonFor("link")];
    if (!refusal) toggleLinking(context);
    else if (button) showRefusal(button, context.refusalText(refusal));
  };
  const toggleAutoJoin = (): void => {
    const { id, autoJoin } = unit.peek()!;
    giveFor(context, "autoJoin", { type: "setAutoJoin", unit: id, autoJoin: !autoJoin });
  };
  return [
    onAction("link", link, hasSoldier),
    onAction("autoJoin", toggleAutoJoin, () => hasSoldier() && !formation.peek()),
    onAction(
      "singleOut",
      () => context.select({ kind: "unit", id: unit.peek()!.id, isAlone: formation.peek() !== undefined }),
      () => (unit.peek()?.formation ?? null) !== null,
    ),
  ];
}

export function mountFormationActions(context: ClansContext): Cleanup {
  return combineCleanups(...listenForFormation(context), ...listenForSoldier(context));
}
