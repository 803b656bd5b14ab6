// What one hex, or one building, gives its city.
import type { Hex } from "#core/hex";
import { BUILDINGS, type BuildingId } from "../content/buildings";
import { CITY } from "../content/cities";
import { type Ground, isImprovement } from "../content/ground";
import { IMPROVEMENTS } from "../content/improvements";
import { STRUCTURES, type StructureId, isBuilding, isWonder } from "../content/items";
import type { StandingImprovement } from "../content/land";
import { type Yields, YIELD_IDS, addGains, noYields } from "../content/yields";
import type { CityFacts } from "../state/entities";
import type { ClansView } from "../view/types";
import { type GainLine, adjacencyGains, groundAt, naturalLines, naturalYields } from "./ground";

/** What the improvement gives on that hex, whether or not it stands there yet. */
export function improvementGains(view: ClansView, hex: Hex, id: StandingImprovement): Yields {
  const { yields = {}, adjacency, later } = IMPROVEMENTS[id];
  const gains = adjacency ? adjacencyGains(view, hex, adjacency) : noYields();
  if (later && view.clan.techs.includes(later.tech)) addGains(gains, later.gains);
  return addGains(gains, yields);
}

function workingImprovement({ works, pillaged }: Ground): StandingImprovement | null {
  return isImprovement(works) && !pillaged ? works : null;
}

/** What a citizen would get from the hex, line by line. */
export function hexLines(view: ClansView, hex: Hex): readonly GainLine[] {
  const ground = groundAt(view, hex);
  const id = workingImprovement(ground);
  if (!id) return naturalLines(ground);
  return [...naturalLines(ground), { source: `improvements.${id}`, gains: improvementGains(view, hex, id) }];
}

export function hexYields(view: ClansView, hex: Hex): Readonly<Yields> {
  const ground = groundAt(view, hex);
  const id = workingImprovement(ground);
  return id ? addGains(improvementGains(view, hex, id), naturalYields(ground)) : naturalYields(ground);
}

/** What a city on this ground gets from its own hex. Founding clears a forest. */
export function centreYields(ground: Ground): Yields {
  const yields = { ...naturalYields(ground.forest ? { ...ground, forest: false } : ground) };
  const least = addGains(noYields(), CITY.centre);
  for (const id of YIELD_IDS) yields[id] = Math.max(yields[id], least[id]);
  return yields;
}

/** A quarter or a wonder gives what stands on it, and takes no citizen. */
export function isWorkable({ works }: Ground): boolean {
  return works !== "city" && works !== "quarter" && !isWonder(works);
}

/** What the building or wonder gives on that hex, whether or not it stands there yet. */
export function structureGains(view: ClansView, hex: Hex, id: StructureId): Yields {
  const { yields = {}, adjacency } = STRUCTURES[id];
  return addGains(adjacency ? adjacencyGains(view, hex, adjacency) : noYields(), yields);
}

/** A clan's own building counts as the one that it replaces. */
export function countsAs(id: StructureId, building: BuildingId): boolean {
  return id === building || (isBuilding(id) && BUILDINGS[id].own?.replaces === building);
}

export function hasBuilding({ built }: CityFacts, building: BuildingId): boolean {
  return built.some(({ id }) => countsAs(id, building));
}
