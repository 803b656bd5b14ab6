// The luxuries and strategic resources that a clan's land gives it.
import { memoizeInPlace } from "#core/memoize";
import { recordOf } from "#core/objects";
import type { Ground } from "../content/ground";
import { RESOURCES, type ResourceId, STRATEGIC_IDS, SUPPLY, type StrategicId } from "../content/resources";
import { UNITS } from "../content/units";
import type { ClansView } from "../view/types";
import { ownUnits } from "./board";
import { termsInForce } from "./deals";
import { statOf } from "./effects";
import { groundAt } from "./ground";

/** Whether its resource is the owner's to use: under a city, or under its own improvement. */
function isTapped({ resource, works, pillaged }: Ground): boolean {
  return resource !== null && !pillaged && (works === "city" || works === RESOURCES[resource].improvement);
}

/** One for each deposit. */
const tappedBy = memoizeInPlace((view: ClansView): ResourceId[] => {
  const tapped: ResourceId[] = [];
  for (const { hexes } of view.ownCities) {
    for (const hex of hexes) {
      const ground = groundAt(view, hex);
      if (isTapped(ground)) tapped.push(ground.resource!);
    }
  }
  return tapped;
});

export function luxuriesOf(view: ClansView): ResourceId[] {
  return [...new Set(tappedBy(view))].filter((id) => RESOURCES[id].kind === "luxury");
}

export interface LuxuryTrade {
  /** One for each of its own deposits that it has not promised away. */
  wares: ResourceId[];
  /** The kinds that it enjoys only by a deal, and its own that it goes without. */
  gained: ResourceId[];
  forgone: ResourceId[];
  /** Those that it has promised, and no longer has. */
  lacking: ResourceId[];
}

export const luxuryTradeOf = memoizeInPlace((view: ClansView): LuxuryTrade => {
  const [own, terms] = [luxuriesOf(view), termsInForce(view, view.seat)];
  const wares = tappedBy(view).filter((id) => own.includes(id));
  const lacking: ResourceId[] = [];
  for (const id of terms.flatMap(({ gives }) => gives.luxuries)) {
    if (wares.includes(id)) wares.splice(wares.indexOf(id), 1);
    else lacking.push(id);
  }
  const received = [...new Set(terms.flatMap(({ takes }) => takes.luxuries))];
  return {
    wares,
    gained: received.filter((id) => !own.includes(id)),
    forgone: own.filter((id) => !wares.includes(id) && !received.includes(id)),
    lacking,
  };
});

export interface Supply {
  total: number;
  /** One for each soldier who needs it. */
  used: number;
  /** Below 0 in a shortage. */
  spare: number;
}

export const supplyOf = memoizeInPlace((view: ClansView): Record<StrategicId, Supply> =>
  recordOf(STRATEGIC_IDS, (id) => {
    const deposits = tappedBy(view).filter((each) => each === id).length;
    const total = deposits * (SUPPLY.perDeposit + statOf(view, "supply"));
    const used = ownUnits(view).filter(({ kind }) => UNITS[kind].needs === id).length;
    return { total, used, spare: total - used };
  }),
);

export function hasSpare(view: ClansView, resource: StrategicId | undefined): boolean {
  return resource === undefined || supplyOf(view)[resource].spare > 0;
}
