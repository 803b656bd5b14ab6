import { entriesOf } from "#core/objects";
import type { Currency } from "../content/currencies";
import type { Offer, RealmView } from "../view/types";

/** Something is worth buying if it is on sale, and this long at the run's best income so far would pay for it. */
const SAVING_SECONDS = 180;

function offersIn(view: RealmView): Offer[] {
  const { cartographer, worker, tower, merchant, torchLot } = view.offers;
  const improvements = [...view.towers, ...view.routes, ...view.nodes.filter((node) => node.workers > 0)];
  return [
    cartographer,
    worker,
    tower,
    merchant,
    torchLot,
    ...Object.values(view.upgrades),
    ...improvements.map(({ improve }) => improve),
    ...view.towers.flatMap(({ forking }) => forking ?? []),
    ...view.sites.flatMap(({ village }) => village?.rebuild ?? []),
  ];
}

/** The currencies that the player has met and has nothing within reach to spend on. Hints do not count. */
export function idleCurrencies(view: RealmView, bestIncome: Record<Currency, number>): Currency[] {
  const onSale = offersIn(view).filter(({ refusal }) => !refusal || refusal.reason === "tooPoor");
  const isMet: Partial<Record<Currency, boolean>> = {
    gold: view.unlocked.includes("workers"),
    knowledge: view.unlocked.includes("knowledge"),
    influence: view.unlocked.includes("influence"),
    // Torches are always wanted while there is fog to lift.
    torches: view.held === view.tiles.length,
    cp: view.phase === "ascended",
  };
  return entriesOf(isMet).flatMap(([currency, met]) => {
    // Ruins and shadows pay in lumps, so the cheapest things count as within reach of anyone.
    const means = view.purse[currency] + Math.max(10, SAVING_SECONDS * bestIncome[currency]);
    return met && !onSale.some(({ price }) => (price[currency] ?? Infinity) <= means) ? [currency] : [];
  });
}
