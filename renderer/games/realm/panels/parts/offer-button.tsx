import type { ComponentChildren, JSX } from "preact";
import type { Command } from "#games/realm/commands/schema";
import type { RealmTypes } from "#games/realm/types";
import type { Offer } from "#games/realm/view/types";
import type { ActionId } from "#input/actions";
import { CommandButton, type CommandButtonProps } from "#kit/command-button";
import styles from "../styles/coins.module.css";
import { useSummary, useVerdict } from "../use-realm";
import { Price } from "./price";

/** There is no price worth showing for something that has run out. */
export function isSoldOut({ refusal }: Offer): boolean {
  return ["atMostLevel", "partyFull", "routeFull"].includes(refusal?.reason ?? "");
}

/** The price of a command that depends on its place. It is asked for again as the purse or `inputs` change. */
export function useOffer(command: Command, inputs: unknown[] = []): Offer | undefined {
  const means = useSummary(({ purse }) => Object.values(purse).map(Math.floor));
  const verdict = useVerdict(command, [means, ...inputs]);
  return verdict && ({ price: verdict.preview?.price ?? {}, refusal: verdict.refusal } as Offer);
}

/** A button's words, which push its price to the far end. */
export function ButtonLabel({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class={styles.buttonLabel} data-part="action-label">
      {children}
    </span>
  );
}

interface OfferButtonProps extends Pick<
  CommandButtonProps<RealmTypes>,
  "command" | "icon" | "class" | "onTaken"
> {
  label: string;
  offer?: Offer;
  about?: ComponentChildren;
  /** For the tooltip, under `about`. */
  facts?: ComponentChildren;
  shortcut?: ActionId;
  /** Shown in place of the label. */
  children?: ComponentChildren;
}

export function OfferButton(props: OfferButtonProps): JSX.Element {
  const { label, offer, about, facts, shortcut, children, ...rest } = props;
  return (
    <CommandButton
      {...rest}
      size="small"
      refusal={offer?.refusal}
      price={offer && !isSoldOut(offer) && <Price of={offer.price} />}
      tip={{ title: label, shortcut, about, facts }}
    >
      <ButtonLabel>{children ?? label}</ButtonLabel>
    </CommandButton>
  );
}
