// What a city's catalogue lists, and whether each can be queued.
import { adviseSite } from "#games/clans/advisers/building";
import { ITEM_IDS, type ItemId, isStructure } from "#games/clans/content/items";
import { turnsToGather, cityLedger } from "#games/clans/rulebook/city";
import { costOf, queuingRefusal } from "#games/clans/rulebook/production";
import type { Refusal } from "#games/clans/rulebook/refusals";
import type { City, Item } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { t } from "../text";
import { refusalText } from "../words/refusals";

/** Its `hex` is the site that the advisers would choose. */
export interface Listing extends Item {
  cost: number;
  /** Of work on it alone. */
  turns: number | null;
  /** Why it cannot be queued, on this turn or any other while things stand as they do. */
  hindrance: string | null;
}

/** What is not known yet, or is past, is left out. */
const UNLISTED: Refusal["reason"][] = [
  "notBuildable",
  "needsTech",
  "needsEra",
  "obsolete",
  "alreadyBuilt",
  "alreadyHeld",
  "wonderTaken",
];

function listingOf(view: ClansView, city: City, id: ItemId): Listing | [] {
  const refusal = queuingRefusal(view, city, id);
  if (refusal && UNLISTED.includes(refusal.reason)) return [];
  const hex = isStructure(id) ? (adviseSite(view, city, id) ?? null) : null;
  const cost = costOf(view, id);
  const stored = city.queue.length === 0 ? city.production : 0;
  const siteless = isStructure(id) && hex === null ? t("clansCity.noSite") : null;
  return {
    id,
    hex,
    cost,
    turns: turnsToGather(cost - stored, cityLedger(view, city).yields.production),
    hindrance: refusal ? refusalText(refusal, view) : siteless,
  };
}

export function listingsOf(view: ClansView, city: City): Listing[] {
  return ITEM_IDS.flatMap((id) => listingOf(view, city, id));
}
