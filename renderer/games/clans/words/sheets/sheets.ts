import type { ClanId } from "#games/clans/content/clans";
import type { Subject } from "#games/clans/content/subjects";
import { t } from "../../text";
import { type ByTable, byTable } from "../subjects";
import { clanSheet, eraSheet, governmentSheet, moodSheet, techSheet, victorySheet } from "./clan";
import { courierSheet } from "./couriers";
import { biomeSheet, jobSheet, lineSheet, resourceSheet } from "./land";
import type { Sheet } from "./sheet";
import { buildingSheet, wonderSheet } from "./structures";
import { keywordSheet, promotionSheet, treasureSheet, unitSheet } from "./units";

const SHEETS: Omit<ByTable<Sheet>, "techs"> = {
  biomes: biomeSheet,
  buildings: buildingSheet,
  clans: clanSheet,
  couriers: courierSheet,
  eras: eraSheet,
  governments: governmentSheet,
  improvements: jobSheet,
  keywords: keywordSheet,
  lines: lineSheet,
  moods: moodSheet,
  promotions: promotionSheet,
  resources: resourceSheet,
  treasures: treasureSheet,
  units: unitSheet,
  victories: victorySheet,
  welcomes: () => ({ kind: t("clans.kinds.welcome") }),
  wonders: wonderSheet,
};

/** With a clan given, a technology unlocks only what that clan could make. */
export function sheetOf(subject: Subject, clan?: ClanId): Sheet {
  return byTable({ ...SHEETS, techs: (id) => techSheet(id, clan) }, subject);
}
