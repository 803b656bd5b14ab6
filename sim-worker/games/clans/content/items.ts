// All that a city can make. No two of these tables share an id.
import { BUILDINGS, BUILDING_IDS, type BuildingId, type Structure } from "./buildings";
import { TREASURES, TREASURE_IDS, type TreasureId } from "./treasures";
import { UNITS, UNIT_IDS, type UnitId } from "./units";
import { WONDERS, WONDER_IDS, type WonderId } from "./wonders";

export type StructureId = BuildingId | WonderId;
export const STRUCTURES: Record<StructureId, Structure> = { ...BUILDINGS, ...WONDERS };
export const STRUCTURE_IDS: StructureId[] = [...BUILDING_IDS, ...WONDER_IDS];

export type ItemId = UnitId | StructureId | TreasureId;
export const ITEM_IDS: ItemId[] = [...UNIT_IDS, ...STRUCTURE_IDS, ...TREASURE_IDS];

function isIn<Id extends string>(table: Record<Id, unknown>): (id: string | null) => id is Id {
  const ids = new Set<string | null>(Object.keys(table));
  return (id): id is Id => ids.has(id);
}

export const isUnit = isIn(UNITS);
export const isBuilding = isIn(BUILDINGS);
export const isWonder = isIn(WONDERS);
export const isStructure = isIn(STRUCTURES);
export const isTreasure = isIn(TREASURES);
