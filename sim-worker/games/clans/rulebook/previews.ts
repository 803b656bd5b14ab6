// What an order would change, found by making the change to a copy of the view and asking the rules again.
import type { Hex } from "#core/hex";
import type { GovernmentId } from "../content/governments";
import { type Ground, codeOf, isImprovement } from "../content/ground";
import type { JobId } from "../content/improvements";
import { STRUCTURES, type StructureId } from "../content/items";
import type { StandingImprovement } from "../content/land";
import { type Yields, addGains, noYields } from "../content/yields";
import type { City } from "../state/entities";
import type { ClansView } from "../view/types";
import { groundUnder } from "./building-sites";
import { cityLedger } from "./city";
import { wondersIn } from "./effects";
import { featuresBeside, groundAt } from "./ground";
import { happinessOf } from "./happiness";
import { groundAfter } from "./jobs";
import { incomeOf } from "./treasury";
import { hexYields, structureGains } from "./yields";

function withGround(view: ClansView, hex: Hex, change: Partial<Ground>): ClansView {
  return { ...view, hexes: view.hexes.with(hex, codeOf({ ...groundAt(view, hex), ...change })) };
}

function withStructure(view: ClansView, city: City, id: StructureId, hex: Hex): ClansView {
  const ownCities = view.ownCities.map((each) =>
    each.id === city.id ? { ...each, built: [...each.built, { id, hex }] } : each,
  );
  const clans = view.clans.with(view.seat, { ...view.clans[view.seat]!, wonders: wondersIn(ownCities) });
  return { ...withGround(view, hex, groundUnder(id, groundAt(view, hex))), ownCities, clans };
}

function clanYields(view: ClansView): Yields {
  return view.ownCities.reduce((sum, city) => addGains(sum, cityLedger(view, city).yields), noYields());
}

/** In a turn, for the whole clan, once its citizens have moved to suit. */
interface Change {
  yields: Yields;
  happiness: number;
}

function changeBetween(before: ClansView, after: ClansView): Change {
  return {
    yields: addGains(clanYields(after), clanYields(before), -1),
    happiness: happinessOf(after).total - happinessOf(before).total,
  };
}

export interface SitePreview extends Change {
  /** What the building itself gives there. */
  gains: Yields;
  /** The hexes that add to that. For a river, it is the site itself. */
  neighbours: Hex[];
  replaces: StandingImprovement | null;
}

export function previewSite(view: ClansView, city: City, id: StructureId, hex: Hex): SitePreview {
  const { adjacency } = STRUCTURES[id];
  const { works } = groundAt(view, hex);
  return {
    ...changeBetween(view, withStructure(view, city, id, hex)),
    gains: structureGains(view, hex, id),
    neighbours: adjacency ? featuresBeside(view, hex, adjacency.beside).slice(0, adjacency.most) : [],
    replaces: isImprovement(works) ? works : null,
  };
}

export interface JobPreview extends Change {
  /** What the hex would gain, whether or not a citizen works it. */
  gains: Yields;
  replaces: StandingImprovement | null;
}

export function previewJob(view: ClansView, hex: Hex, job: JobId): JobPreview {
  const ground = groundAt(view, hex);
  const after = withGround(view, hex, groundAfter(job, ground));
  return {
    ...changeBetween(view, after),
    gains: addGains({ ...hexYields(after, hex) }, hexYields(view, hex), -1),
    replaces:
      isImprovement(ground.works) && groundAt(after, hex).works !== ground.works ? ground.works : null,
  };
}

/** Its Gold is what would be left after upkeep, which a government can change. */
export function previewGovernment(view: ClansView, government: GovernmentId): Change {
  const clans = view.clans.with(view.seat, { ...view.clans[view.seat]!, government });
  const after = { ...view, clans, clan: { ...view.clan, government } };
  const { yields, happiness } = changeBetween(view, after);
  return { yields: { ...yields, gold: incomeOf(after).gold - incomeOf(view).gold }, happiness };
}
