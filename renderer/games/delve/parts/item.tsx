import type { JSX } from "preact";
import { ITEMS, type ItemId } from "../../../../sim-worker/games/delve/content/items";
import { Icon, classes, formatNumber } from "../../../ui";
import { Figure } from "../art/figure";
import { ITEM_ART } from "../art/items";
import { RARITY_GLYPHS } from "../glyphs";

/** An item in its case. With none held, only its outline shows. */
export function ItemTile({
  item,
  count = 1,
  isNew,
}: {
  item: ItemId;
  count?: number;
  isNew?: boolean;
}): JSX.Element {
  const { rarity } = ITEMS[item];
  return (
    <span class={classes("item", count === 0 && "missing", isNew && "fresh")} data-rarity={rarity}>
      <Figure of={ITEM_ART[item]} silhouette={count === 0} />
      <Icon glyph={RARITY_GLYPHS[rarity]} />
      {count > 1 && <b class="count">{formatNumber(count)}</b>}
    </span>
  );
}
