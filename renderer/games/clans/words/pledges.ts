import type { Seat } from "#engine/turns";
import type { ResourceId } from "#games/clans/content/resources";
import { isSpare } from "#games/clans/rulebook/appraisal";
import { statOf } from "#games/clans/rulebook/effects";
import { marketOf } from "#games/clans/rulebook/market";
import type { Pledge, Terms } from "#games/clans/state/diplomacy";
import type { ClansView } from "#games/clans/view/types";
import { listFormat } from "#locales/formats";
import { formatNumber, formatSigned } from "#ui/numbers";
import { t } from "../text";
import { nameOf } from "./names";

/** What giving or taking the luxury in a deal with the other would do to the player's happiness. */
export function luxuryText(view: ClansView, other: Seat, way: keyof Terms, id: ResourceId): string {
  const happiness = statOf(view, "happinessPerLuxury");
  const isSpared = isSpare(marketOf(view, way === "gives" ? view.seat : other), id);
  return t(`clansDiplomacy.table.about.${way}.${isSpared ? "spare" : "last"}`, {
    amount: formatSigned(way === "gives" ? -happiness : happiness),
  });
}

/** All that one side of a deal gives, as a list. */
export function pledgeText(pledge: Pledge): string {
  const items = [
    ...pledge.luxuries.map((id) => nameOf(`resources.${id}`)),
    ...(["borders", "map"] as const).filter((id) => pledge[id]).map((id) => t(`clansDiplomacy.pledge.${id}`)),
    ...(["gold", "goldEachTurn"] as const)
      .filter((id) => pledge[id] > 0)
      .map((id) => t(`clansDiplomacy.pledge.${id}`, { gold: formatNumber(pledge[id]) })),
  ];
  return items.length > 0 ? listFormat({}).format(items) : t("clansDiplomacy.pledge.nothing");
}
