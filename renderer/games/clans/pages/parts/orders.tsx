// Buttons that ask the rulebook first. One that would be refused stays pressable, so that it can say why.
import type { ComponentChildren, JSX } from "preact";
import type { Order } from "#games/clans/commands/schema";
import { judge } from "#games/clans/rulebook/judge/judge";
import { showRefusal } from "#kit/context";
import { Button, type ButtonProps, ICONS, Icon, Tip, Tooltip } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { type ClansContext, useClans } from "../../context";

/** Why the order would not be taken now, in words. */
export function objectionTo(context: ClansContext, order: Order): string | null {
  const refusal = context.run.watching ? ({ reason: "watching" } as const) : judge(context.view.value, order);
  return refusal && context.refusalText(refusal);
}

/** Gives the order from whichever control has the focus, for a field that does not say which was pressed. */
export function giveFromField(context: ClansContext, order: Order): void {
  void context.giveFrom(document.activeElement ?? document.body, context.commandFor(order));
}

export function Objection({ text }: { text: string | null }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class={ui.danger}>
      <Icon glyph={ICONS.refused} /> {text}
    </p>
  );
}

interface OrderButtonProps extends Pick<ButtonProps, "icon" | "variant" | "size" | "class" | "autofocus"> {
  order: Order;
  /** It heads the tooltip, and is the button's words unless it has children or `isBare`. */
  name: string;
  about?: ComponentChildren;
  isBare?: boolean;
  /** The question to put before the order is given. */
  asks?: Record<"title" | "about" | "confirm", string>;
  /** Done in place of giving the order, for one that the map must complete. */
  instead?: () => void;
  onTaken?: () => void;
  children?: ComponentChildren;
}

export function OrderButton(props: OrderButtonProps): JSX.Element {
  const { order, name, about, isBare, asks, instead, onTaken, children, ...look } = props;
  const context = useClans();
  const objection = objectionTo(context, order);
  const give = async (button: Element): Promise<void> => {
    if (await context.giveFrom(button, context.commandFor(order))) onTaken?.();
  };
  const press = (button: Element): void => {
    if (objection) showRefusal(button, objection);
    else if (instead) instead();
    else if (asks) context.confirmation.value = { words: () => asks, onConfirm: () => void give(button) };
    else void give(button);
  };
  const tip = (about ?? objection ?? isBare) && (
    <Tip title={name}>
      {about && <p>{about}</p>}
      <Objection text={objection} />
    </Tip>
  );
  return (
    <Tooltip content={tip}>
      <Button
        {...look}
        aria-label={isBare || children ? name : undefined}
        aria-disabled={objection !== null}
        onClick={(event) => press(event.currentTarget)}
      >
        {!isBare && (children ?? name)}
      </Button>
    </Tooltip>
  );
}
