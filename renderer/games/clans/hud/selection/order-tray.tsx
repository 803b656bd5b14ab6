import type { JSX } from "preact";
import { isSoldier } from "#games/clans/rulebook/board";
import { judge } from "#games/clans/rulebook/judge/judge";
import { upgradeOf, upgradePrice } from "#games/clans/rulebook/production";
import type { Unit } from "#games/clans/state/entities";
import { useClans } from "../../context";
import { togglePatrol } from "../../controls/patrolling";
import { SubjectTip } from "../../parts/subject-tip";
import { t } from "../../text";
import { itemName } from "../../words/names";
import { LinkTool } from "./link-tools";
import { KEYED_ORDERS, type OrderId, orderFor, ordersOf } from "./orders";
import { Tool, Tray } from "./tool";

function OrderTool({ id, unit }: { id: OrderId; unit: Unit }): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const order = orderFor(id, unit);
  const better = id === "upgrade" ? upgradeOf(view, unit.kind) : undefined;
  return (
    <Tool
      id={id}
      action={KEYED_ORDERS.find((keyed) => keyed === id)}
      refusal={judge(view, order)}
      isOn={unit.order === id || undefined}
      price={better && upgradePrice(view, unit.kind, better)}
      onPress={(button) => void context.giveFrom(button, context.commandFor(order))}
    >
      {better && <SubjectTip subject={`units.${better}`} />}
    </Tool>
  );
}

interface OrderTrayProps {
  unit: Unit;
  /** Left out if there is no treasure that it could carry. */
  equipping?: { isOpen: boolean; toggle(): void };
}

export function OrderTray({ unit, equipping }: OrderTrayProps): JSX.Element {
  const context = useClans();
  const view = context.view.value;
  const isMoving = context.mode.value.kind === "move";
  const disband = { type: "disband", unit: unit.id } as const;
  // Disbanding is refused for nothing but being out of turn.
  const outOfTurn = judge(view, disband);

  const toggleMove = (): void => context.toggleMode({ kind: "move" });
  const askToDisband = (): void => {
    context.confirmation.value = {
      words: () => ({
        title: t("clansHud.disband.title", { name: itemName(unit.kind) }),
        about: t("clansHud.disband.about"),
        confirm: t("clansHud.orders.disband.name"),
      }),
      onConfirm: () => void context.give(context.commandFor(disband)),
    };
  };
  return (
    <Tray>
      <Tool id="move" action="move" refusal={outOfTurn} isOn={isMoving} onPress={toggleMove} />
      {ordersOf(view, unit).map((id) => (
        <OrderTool key={id === "wake" ? "wait" : id} id={id} unit={unit} />
      ))}
      {isSoldier(unit) && (
        <Tool
          id="patrol"
          action="patrol"
          refusal={outOfTurn}
          isOn={context.mode.value.kind === "patrol" || unit.order === "patrol"}
          onPress={() => togglePatrol(context)}
        />
      )}
      {isSoldier(unit) && unit.formation === null && <LinkTool unit={unit} />}
      {equipping && <Tool id="equip" isOn={equipping.isOpen} onPress={equipping.toggle} />}
      <Tool id="disband" refusal={outOfTurn} onPress={askToDisband} />
    </Tray>
  );
}
