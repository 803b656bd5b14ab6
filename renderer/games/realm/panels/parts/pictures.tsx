import type { JSX } from "preact";
import type { RelicId } from "#games/realm/content/relics";
import type { CartographerView } from "#games/realm/view/types";
import { ICONS, Medallion } from "#ui";
import { CALLING_ICONS } from "../icons/things";

export function Portrait({ calling }: Pick<CartographerView, "person" | "calling">): JSX.Element {
  return <Medallion icon={CALLING_ICONS[calling]} />;
}

export function RelicPicture(_: { id: RelicId }): JSX.Element {
  return <Medallion icon={ICONS.chest} />;
}
