// Whatever a ledger's line or a chronicle's entry can name, as `table.id`. That is also the key of its text.
import { BUILDING_IDS } from "./buildings";
import { CLAN_IDS } from "./clans";
import { COURIER_IDS } from "./couriers";
import { FORMATION_SHAPE_IDS } from "./formations";
import { GOVERNMENT_IDS } from "./governments";
import { MOOD_IDS } from "./happiness";
import { JOB_IDS } from "./improvements";
import { ITEM_IDS, type ItemId, isBuilding, isUnit, isWonder } from "./items";
import { BIOME_IDS } from "./land";
import { RESOURCE_IDS } from "./resources";
import { ERA_IDS, TECH_IDS } from "./techs";
import { KEYWORD_IDS, PROMOTION_IDS } from "./traits";
import { TREASURE_IDS } from "./treasures";
import { UNIT_IDS } from "./units";
import { VICTORY_IDS } from "./victory";
import { WELCOME_IDS } from "./wilds";
import { WONDER_IDS } from "./wonders";

/** The lines of a ledger that are no row of any other table. */
const LINE_IDS = [
  "hills",
  "mountain",
  "forest",
  "river",
  "centre",
  "palace",
  "land",
  "citizens",
  "crafters",
  "eaten",
  "unrest",
  "soldWork",
  "cities",
  "crowding",
  "contentment",
  "wars",
  "tradeRoutes",
  "buildingUpkeep",
  "soldierUpkeep",
  "goldenAge",
  "spareSupply",
  "difficulty",
  "flanking",
  "fortified",
  "acrossRiver",
  "shortage",
  "embarked",
  "wounds",
  "era",
  "garrison",
  "cityShot",
  "meanStrength",
  ...FORMATION_SHAPE_IDS,
  "luxuriesGained",
  "luxuriesForgone",
  "dealIncome",
  "dealPayments",
  "arrears",
] as const;

export const SUBJECT_TABLES = {
  biomes: BIOME_IDS,
  buildings: BUILDING_IDS,
  clans: CLAN_IDS,
  couriers: COURIER_IDS,
  eras: ERA_IDS,
  governments: GOVERNMENT_IDS,
  improvements: JOB_IDS,
  keywords: KEYWORD_IDS,
  lines: LINE_IDS,
  moods: MOOD_IDS,
  promotions: PROMOTION_IDS,
  resources: RESOURCE_IDS,
  techs: TECH_IDS,
  treasures: TREASURE_IDS,
  units: UNIT_IDS,
  victories: VICTORY_IDS,
  welcomes: WELCOME_IDS,
  wonders: WONDER_IDS,
};
type Tables = typeof SUBJECT_TABLES;

export type Subject = { [Table in keyof Tables]: `${Table}.${Tables[Table][number]}` }[keyof Tables];

export const SUBJECTS = Object.entries(SUBJECT_TABLES).flatMap(([table, ids]) =>
  ids.map((id) => `${table}.${id}` as Subject),
);

function spell(id: ItemId): Subject {
  if (isUnit(id)) return `units.${id}`;
  if (isBuilding(id)) return `buildings.${id}`;
  return isWonder(id) ? `wonders.${id}` : `treasures.${id}`;
}

const ITEM_SUBJECTS = new Map(ITEM_IDS.map((id) => [id, spell(id)]));

export function subjectOf(id: ItemId): Subject {
  return ITEM_SUBJECTS.get(id)!;
}
