import type { Subject } from "#games/clans/content/subjects";
import { t } from "../../text";
import { type ByTable, byTable } from "../subjects";
import { clanSheet, eraSheet, governmentSheet, moodSheet, techSheet, victorySheet } from "./clan";
import { biomeSheet, jobSheet, lineSheet, resourceSheet } from "./land";
import type { Sheet } from "./sheet";
import { buildingSheet, wonderSheet } from "./structures";
import { keywordSheet, promotionSheet, treasureSheet, unitSheet } from "./units";

const SHEETS: ByTable<Sheet> = {
  biomes: biomeSheet,
  buildings: buildingSheet,
  clans: clanSheet,
  eras: eraSheet,
  governments: governmentSheet,
  improvements: jobSheet,
  keywords: keywordSheet,
  lines: lineSheet,
  moods: moodSheet,
  promotions: promotionSheet,
  resources: resourceSheet,
  techs: techSheet,
  treasures: treasureSheet,
  units: unitSheet,
  victories: victorySheet,
  welcomes: () => ({ kind: t("clans.kinds.welcome") }),
  wonders: wonderSheet,
};

export function sheetOf(subject: Subject): Sheet {
  return byTable(SHEETS, subject);
}
