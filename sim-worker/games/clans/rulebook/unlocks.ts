// What each technology opens, read from the tables that name it.
import type { ClanId } from "../content/clans";
import { GOVERNMENTS, GOVERNMENT_IDS, type GovernmentId } from "../content/governments";
import { IMPROVEMENTS, IMPROVEMENT_IDS, type ImprovementId } from "../content/improvements";
import { ITEM_IDS, type ItemId, STRUCTURES, isStructure, isUnit } from "../content/items";
import type { TechId } from "../content/techs";
import { TREASURES } from "../content/treasures";
import { UNITS } from "../content/units";
import { CROSSINGS } from "../content/war";
import { keysOf } from "#core/objects";
import { isMadeBy } from "./production";

export interface Unlocks {
  items: ItemId[];
  improvements: ImprovementId[];
  /** Those whose yield it raises. */
  improves: ImprovementId[];
  governments: GovernmentId[];
  crossings: (keyof typeof CROSSINGS)[];
}

function techFor(id: ItemId): TechId | undefined {
  if (isUnit(id)) return UNITS[id].tech;
  return isStructure(id) ? STRUCTURES[id].tech : TREASURES[id].craft?.tech;
}

/** With no clan given, every clan's own units and buildings are among them. */
export function unlocksOf(tech: TechId, clan?: ClanId): Unlocks {
  return {
    items: ITEM_IDS.filter((id) => techFor(id) === tech && (!clan || isMadeBy(clan, id))),
    improvements: IMPROVEMENT_IDS.filter((id) => IMPROVEMENTS[id].tech === tech),
    improves: IMPROVEMENT_IDS.filter((id) => IMPROVEMENTS[id].later?.tech === tech),
    governments: GOVERNMENT_IDS.filter((id) => GOVERNMENTS[id].tech === tech),
    crossings: keysOf(CROSSINGS).filter((id) => CROSSINGS[id] === tech),
  };
}
