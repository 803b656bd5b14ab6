// The row of buttons that give the selection its orders.
import type { ComponentChildren, JSX } from "preact";
import { FORMATION } from "#games/clans/content/formations";
import { PILLAGE } from "#games/clans/content/improvements";
import type { Refusal } from "#games/clans/rulebook/refusals";
import { type ActionId, keyLabel } from "#input/actions";
import { Prompt } from "#input/prompt";
import { WhyNot } from "#kit/command-button";
import { showRefusal } from "#kit/context";
import { type Glyph, ICONS, Icon, Tip, Tooltip } from "#ui";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { Gains } from "../../parts/gains";
import { t } from "../../text";
import type { FormationOrderId } from "./formation-orders";
import type { OrderId } from "./orders";
import styles from "./trays.module.css";

const BLANKS = { ...PILLAGE, members: FORMATION.mostMembers };

type ToolId =
  OrderId | FormationOrderId | "move" | "volley" | "advance" | "patrol" | "link" | "equip" | "disband";

function iconOf(id: ToolId): Glyph {
  if (id === "wake") return ICONS.eye;
  return CLANS_ICONS[id === "equip" ? "treasure" : id === "dissolve" ? "unlink" : id];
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

export function Tool({ id, action, refusal, isOn, price, onPress, children }: ToolProps): JSX.Element {
  const context = useClans();
  const name = t(`clansHud.orders.${id}.name`);
  const tip = (
    <Tip title={name} keyName={action && keyLabel(action)}>
      <p>{t(`clansHud.orders.${id}.about`, BLANKS)}</p>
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

export function Tray({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div
      class={styles.tray}
      data-part="orders"
      data-surface="ink"
      data-focus-first
      role="group"
      aria-label={t("clansHud.orders.name")}
    >
      {children}
    </div>
  );
}
