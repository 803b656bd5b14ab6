// What a city's catalogue lists, and whether each can be queued.
import { adviseSite } from "#games/clans/advisers/building";
import { ITEM_IDS, type ItemId, isStructure } from "#games/clans/content/items";
import { cityLedger, turnsToGather } from "#games/clans/rulebook/city";
import { costOf, queuingRefusal } from "#games/clans/rulebook/production";
import type { Refusal } from "#games/clans/rulebook/refusals";
import type { City, Item } from "#games/clans/state/entities";
import type { ClansView } from "#games/clans/view/types";
import { t } from "../text";
import { cityName } from "../words/names";
import { refusalText } from "../words/refusals";

/** Its `hex` is the site that the advisers would choose. */
export interface Listing extends Item {
  cost: number;
  /** Of work on it alone. */
  turns: number | null;
  /** Why it cannot be queued, whoever is to move. */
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

function hindranceText(view: ClansView, city: City, id: ItemId, refusal: Refusal): string {
  if (refusal.reason !== "alreadyQueued") return refusalText(refusal, view);
  const maker = [city, ...view.ownCities].find(({ queue }) => queue.some((item) => item.id === id))!;
  return t("clansCity.queuedIn", { city: cityName(maker.name) });
}

function listingOf(view: ClansView, city: City, id: ItemId): Listing | [] {
  const refusal = queuingRefusal(view, city, id);
  if (refusal && UNLISTED.includes(refusal.reason)) return [];
  const hex = isStructure(id) ? (adviseSite(view, city, id) ?? null) : null;
  const cost = costOf(view, id);
  const stored = city.queue.length === 0 ? city.production : 0;

  const isSiteless = isStructure(id) && hex === null;
  return {
    id,
    hex,
    cost,
    turns: turnsToGather(cost - stored, cityLedger(view, city).yields.production),
    hindrance: refusal ? hindranceText(view, city, id, refusal) : isSiteless ? t("clansCity.noSite") : null,
  };
}

export function listingsOf(view: ClansView, city: City): Listing[] {
  return ITEM_IDS.flatMap((id) => listingOf(view, city, id));
}
