// What to study next.
import { leastBy, sumBy } from "#core/maths";
import { type ItemId, STRUCTURES, isBuilding, isUnit } from "../content/items";
import { RESOURCES } from "../content/resources";
import { TECHS, type TechId } from "../content/techs";
import { UNITS } from "../content/units";
import { groundAt } from "../rulebook/ground";
import { openTechs, techCost } from "../rulebook/research";
import { unlocksOf } from "../rulebook/unlocks";
import type { ClansView } from "../view/types";
import { isPostBuilding } from "./post";
import { happinessWorth } from "./worth";

const WORTH = {
  any: 2,
  building: 1.5,
  scienceBuilding: 4,
  /** Times what a point of happiness is worth. */
  happyBuilding: 0.8,
  other: 0.4,
  improvement: 0.6,
  /** For each of the clan's hexes with a resource that needs it. */
  resource: 1.2,
  luxury: 3,
  government: 1,
  effect: 1,
};

function itemWorth(view: ClansView, id: ItemId, perSoldier: number): number {
  if (isUnit(id)) return UNITS[id].role === "scout" ? WORTH.other : perSoldier;
  if (isPostBuilding(id)) return view.posts.length > 0 ? WORTH.building : 0;
  if (!isBuilding(id)) return WORTH.other;
  const { percents, happiness } = STRUCTURES[id];
  return (
    (percents?.science ? WORTH.scienceBuilding : WORTH.building) +
    (happiness ? WORTH.happyBuilding * happinessWorth(view) : 0)
  );
}

function techWorth(view: ClansView, tech: TechId, perSoldier: number): number {
  const { items, improvements, improves, governments } = unlocksOf(tech, view.clan.id);
  const riches = sumBy(
    view.ownCities.flatMap(({ hexes }) => hexes),
    (hex) => {
      const { resource } = groundAt(view, hex);
      if (!resource || !improvements.includes(RESOURCES[resource].improvement!)) return 0;
      return RESOURCES[resource].kind === "luxury" ? WORTH.luxury : WORTH.resource;
    },
  );
  return (
    WORTH.any +
    riches +
    sumBy(items, (id) => itemWorth(view, id, perSoldier)) +
    (improvements.length + improves.length) * WORTH.improvement +
    governments.length * WORTH.government +
    TECHS[tech].effects.length * WORTH.effect
  );
}

/** `perSoldier` is what a new kind of soldier is worth, where a building is worth about one and a half. */
export function adviseResearch(view: ClansView, perSoldier = 1.5): TechId | undefined {
  return leastBy(openTechs(view.clan), (tech) => techCost(view, tech) / techWorth(view, tech, perSoldier));
}
