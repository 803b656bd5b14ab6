// Where a city's buildings and wonders may stand, and what becomes of the ground there.
import type { Hex } from "#core/hex";
import { BUILDINGS, ROOM_PER_HEX } from "../content/buildings";
import { type Ground, isFirm } from "../content/ground";
import { STRUCTURES, type StructureId, isBuilding, isStructure, isWonder } from "../content/items";
import type { City, Item } from "../state/entities";
import type { ClansView } from "../view/types";
import { groundAt, suits } from "./ground";
import { type Refusal, firstRefusal } from "./refusals";

/** Walls ring the city's own hex, and take no room there. */
export function isWall(id: StructureId): boolean {
  return isBuilding(id) && BUILDINGS[id].defences !== undefined;
}

/** The buildings and wonders that take room on a hex: those that stand there, and those of `planned` that will. */
function tenantsOf(city: City, hex: Hex, planned: readonly Item[] = []): StructureId[] {
  return [...city.built, ...planned]
    .filter((item) => item.hex === hex)
    .map(({ id }) => id)
    .filter((id): id is StructureId => isStructure(id) && !isWall(id));
}

/** `planned` is what the city will have built first. */
export function siteRefusal(
  view: ClansView,
  city: City,
  id: StructureId,
  hex: Hex | null,
  planned: readonly Item[] = city.queue,
): Refusal | null {
  if (hex === null) return { reason: "needsHex" };
  if (!city.hexes.includes(hex)) return { reason: "notCityLand" };
  const isCentre = hex === city.hex;
  if (isWall(id)) return firstRefusal(!isCentre && "badGround");
  const ground = groundAt(view, hex);
  if (!isFirm(ground) || !suits(view, hex, STRUCTURES[id].on ?? {})) return { reason: "badGround" };
  if (!isCentre && ground.resource !== null) return { reason: "onResource" };
  const tenants = tenantsOf(city, hex, planned);
  const isFull = isWonder(id)
    ? isCentre || tenants.length > 0
    : tenants.length >= ROOM_PER_HEX || tenants.some(isWonder);
  return firstRefusal(isFull && "noRoom");
}

export function sitesFor(view: ClansView, city: City, id: StructureId): Hex[] {
  return city.hexes.filter((hex) => siteRefusal(view, city, id, hex) === null);
}

/** It takes the place of any improvement. A quarter clears a forest too. */
export function groundUnder(id: StructureId, ground: Ground): Partial<Ground> {
  if (ground.works === "city") return {};
  return isWonder(id) ? { works: id, pillaged: false } : { works: "quarter", pillaged: false, forest: false };
}
