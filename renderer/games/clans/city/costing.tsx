import type { JSX } from "preact";
import type { ItemId } from "#games/clans/content/items";
import { costLinesOf, costOf } from "#games/clans/rulebook/production";
import { Fact, Facts, formatNumber } from "#ui";
import { useClans } from "../context";
import { Lines } from "../parts/lines";
import { t } from "../text";

/** What the clan's own effects make of an item's base cost. */
export function Costing({ id }: { id: ItemId }): JSX.Element {
  const view = useClans().view.value;
  const lines = costLinesOf(view, id);
  return (
    <div>
      {lines.length > 0 && <Lines lines={lines} unit="percent" />}
      <Facts>
        <Fact name={t("clansCity.ownCost")}>{formatNumber(costOf(view, id))}</Fact>
      </Facts>
    </div>
  );
}
