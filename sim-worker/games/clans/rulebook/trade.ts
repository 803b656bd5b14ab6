// Trade routes join a city that has a marketplace to the capital, by road, or by sea between harbours.
import { type Hex, hexNeighbours } from "#core/hex";
import { memoizeInPlace } from "#core/memoize";
import { TRADE_ROUTE } from "../content/cities";
import type { City } from "../state/entities";
import type { ClansView } from "../view/types";
import { capitalOf, isFriend } from "./board";
import { raised, statOf } from "./effects";
import { groundAt } from "./ground";
import { hasBuilding } from "./yields";

/** Every hex that the capital's roads and harbours reach, through land that is the clan's, an ally's or nobody's. */
export const roadNetwork = memoizeInPlace((view: ClansView): ReadonlySet<Hex> => {
  const capital = capitalOf(view);
  const ports = view.ownCities.filter((city) => hasBuilding(city, "harbour")).map(({ hex }) => hex);
  const reached = new Set(capital ? [capital.hex] : []);
  for (const hex of reached) {
    if (ports.includes(hex)) for (const port of ports) reached.add(port);
    for (const next of hexNeighbours(view, hex)) {
      const { road, owner } = groundAt(view, next);
      if (road && (owner === null || isFriend(view, owner))) reached.add(next);
    }
  }
  return reached;
});

export type RouteStanding = "capital" | "noMarket" | "noRoad" | "open";

export function routeStanding(view: ClansView, city: City): RouteStanding {
  if (city.id === capitalOf(view)!.id) return "capital";
  if (!hasBuilding(city, "marketplace")) return "noMarket";
  return roadNetwork(view).has(city.hex) ? "open" : "noRoad";
}

/** What its route pays, or would if it were open. */
export function routeGold(view: ClansView, { size }: City): number {
  return raised(TRADE_ROUTE.gold + Math.floor(size / TRADE_ROUTE.citizensPerGold), statOf(view, "tradeGold"));
}
