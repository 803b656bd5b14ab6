import type { ComponentChildren, JSX } from "preact";
import { PILLAGE } from "#games/clans/content/improvements";
import { isSoldier } from "#games/clans/rulebook/board";
import { judge } from "#games/clans/rulebook/judge/judge";
import { upgradeOf, upgradePrice } from "#games/clans/rulebook/production";
import type { Refusal } from "#games/clans/rulebook/refusals";
import type { Unit } from "#games/clans/state/entities";
import { type ActionId, keyLabel } from "#input/actions";
import { Prompt } from "#input/prompt";
import { WhyNot } from "#kit/command-button";
import { showRefusal } from "#kit/context";
import { type Glyph, ICONS, Icon, Tip, Tooltip } from "#ui";
import { useClans } from "../../context";
import { togglePatrol } from "../../controls/patrolling";
import { CLANS_ICONS } from "../../icons/icons";
import { Gains } from "../../parts/gains";
import { SubjectTip } from "../../parts/subject-tip";
import { t } from "../../text";
import { itemName } from "../../words/names";
import { KEYED_ORDERS, type OrderId, orderFor, ordersOf } from "./orders";
import styles from "./trays.module.css";

type ToolId = OrderId | "move" | "patrol" | "equip" | "disband";

function iconOf(id: ToolId): Glyph {
  if (id === "wake") return ICONS.eye;
  return CLANS_ICONS[id === "equip" ? "treasure" : id];
}

interface ToolProps {
  id: ToolId;
  action?: ActionId;
  refusal?: Refusal | null;
  isOn?: boolean;
  price?: number;
  onPress(button: Element): void;
  /** More for its tooltip. */
  children?: ComponentChildren;
}

function Tool({ id, action, refusal, isOn, price, onPress, children }: ToolProps): JSX.Element {
  const context = useClans();
  const name = t(`clansHud.orders.${id}.name`);
  const tip = (
    <Tip title={name} keyName={action && keyLabel(action)}>
      <p>{t(`clansHud.orders.${id}.about`, PILLAGE)}</p>
      {children}
      <WhyNot refusal={refusal} />
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <button
        type="button"
        class={styles.tool}
        data-action={id}
        aria-pressed={isOn}
        aria-disabled={Boolean(refusal)}
        onClick={({ currentTarget: button }) =>
          refusal ? showRefusal(button, context.refusalText(refusal)) : onPress(button)
        }
      >
        <Icon glyph={iconOf(id)} />
        <span class={styles.toolName}>{name}</span>
        {price !== undefined && (
          <span class={styles.tag}>
            <Gains gains={{ gold: price }} />
          </span>
        )}
        {action && (
          <span class={styles.key} aria-hidden="true">
            <Prompt action={action} />
          </span>
        )}
      </button>
    </Tooltip>
  );
}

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
    <div
      class={styles.tray}
      data-part="orders"
      data-surface="ink"
      data-focus-first
      role="group"
      aria-label={t("clansHud.orders.name")}
    >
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
      {equipping && <Tool id="equip" isOn={equipping.isOpen} onPress={equipping.toggle} />}
      <Tool id="disband" refusal={outOfTurn} onPress={askToDisband} />
    </div>
  );
}
