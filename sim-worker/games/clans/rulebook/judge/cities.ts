import type { Hex } from "#core/hex";
import type { Order } from "../../commands/schema";
import { CITY } from "../../content/cities";
import { isStructure, isUnit, isWonder } from "../../content/items";
import type { UnitId } from "../../content/units";
import type { City, Item } from "../../state/entities";
import type { ClansView } from "../../view/types";
import { siteRefusal } from "../building-sites";
import { shotRefusal } from "../combat";
import { groundAt, isOnMap } from "../ground";
import { makingRefusal, priceOf, queuingRefusal } from "../production";
import { rallyRefusal } from "../rally";
import { type Refusal, firstRefusal, lacksGold } from "../refusals";
import { Gait } from "../steps";
import { isWorkable } from "../yields";

export type CityOrder = Extract<Order, { city: number }>;

/** Where a new unit would stand. */
export function musterHex(view: ClansView, city: City, kind: UnitId): Hex | undefined {
  return new Gait(view, { id: -1, kind, promotions: [], treasure: null }).roomNear(
    city.hex,
    CITY.musterRadius,
  );
}

/** Why an item has no place in the queue, behind those that are `ahead` of it. */
export function itemRefusal(view: ClansView, city: City, { id, hex }: Item, ahead: Item[]): Refusal | null {
  const before = ahead.map((item) => item.id);
  return (
    makingRefusal(view, city, id, before) ??
    (isStructure(id) ? siteRefusal(view, city, id, hex, ahead) : null)
  );
}

/** Why a unit that is paid for must wait in the city. */
export function musterRefusal(view: ClansView, city: City, { id }: Item): Refusal | null {
  if (!isUnit(id)) return null;
  return firstRefusal(
    id === "founder" && city.size < 2 && "tooSmall",
    musterHex(view, city, id) === undefined && "noSpace",
  );
}

function buyRefusal(view: ClansView, city: City, item: Item, index: number): Refusal | null {
  return firstRefusal(
    isWonder(item.id) && "cannotBuy",
    city.unrest > 0 && "unrest",
    itemRefusal(view, city, item, []),
    musterRefusal(view, city, item),
    lacksGold(view.clan, priceOf(view, city, index)),
  );
}

function pinRefusal(view: ClansView, city: City, { hex, pinned }: Order<"pin">): Refusal | null {
  if (!city.hexes.includes(hex)) return { reason: "notCityLand" };
  return firstRefusal(
    pinned === city.pinned.includes(hex) && "alreadyDone",
    pinned && !isWorkable(groundAt(view, hex)) && "notWorkable",
    pinned && city.pinned.length >= city.size && "allPinned",
  );
}

export function judgeCityOrder(view: ClansView, city: City, order: CityOrder): Refusal | null {
  if ("index" in order && !city.queue[order.index]) return { reason: "noSuchItem" };
  switch (order.type) {
    case "enqueue": {
      const { item, hex } = order;
      return (
        queuingRefusal(view, city, item) ?? (isStructure(item) ? siteRefusal(view, city, item, hex) : null)
      );
    }
    case "prioritise":
      return itemRefusal(view, city, city.queue[order.index]!, []);
    case "buy":
      return buyRefusal(view, city, city.queue[order.index]!, order.index);
    case "pin":
      return pinRefusal(view, city, order);
    case "setRally":
      return rallyRefusal(view, city, order.hex);
    case "shoot":
      return isOnMap(view, order.target) ? shotRefusal(view, city, order.target) : { reason: "offMap" };
    case "raze": {
      const isKept = city.capitalOf !== null || city.built.some(({ id }) => isWonder(id));
      return firstRefusal((city.unrest === 0 || isKept) && "cannotRaze");
    }
    case "dequeue":
    case "setFocus":
    case "setGovernor":
      return null;
  }
}
