// The painted picture of each subject that has one.
import { BUILDINGS } from "#games/clans/content/buildings";
import type { ClanId } from "#games/clans/content/clans";
import type { Subject } from "#games/clans/content/subjects";
import { UNITS, UNIT_IDS, type UnitId } from "#games/clans/content/units";
import { emblemPicture } from "../art/emblems";
import {
  courierPicture,
  improvementPicture,
  resourcePicture,
  structurePicture,
} from "../art/places/pictures";
import { treasurePicture } from "../art/treasures/treasures";
import { unitPicture } from "../art/units/units";
import { type ByTable, byTable } from "../words/subjects";
import { isCover, landPicture } from "./land-picture";

/** Whose colours are worn when no clan is given. */
export const USUAL_CLAN: ClanId = "ironhold";

/** Gives the `src` of an `<img>`, which is painted the first time that it is asked for. */
type Painter = (clan?: ClanId) => string;

/** Women and men take turns down the roster. */
function unitPainter(id: UnitId): Painter {
  const { role, own } = UNITS[id];
  const isWoman = UNIT_IDS.indexOf(id) % 2 === 1;
  return (clan = USUAL_CLAN) => unitPicture(id, role === "beast" ? null : (own?.clan ?? clan), isWoman);
}

const none = (): undefined => undefined;

const PAINTERS: ByTable<Painter | undefined> = {
  biomes: (id) => () => landPicture(id),
  buildings: (id) => (clan) => structurePicture(id, BUILDINGS[id].own?.clan ?? clan ?? USUAL_CLAN),
  clans: (id) => () => emblemPicture(id),
  couriers: (id) => (clan) => courierPicture(id, clan ?? USUAL_CLAN),
  improvements: (id) => () => improvementPicture(id),
  lines: (id) => (isCover(id) ? () => landPicture("grassland", id) : undefined),
  resources: (id) => () => resourcePicture(id),
  treasures: (id) => () => treasurePicture(id),
  units: unitPainter,
  wonders: (id) => () => structurePicture(id, USUAL_CLAN),
  eras: none,
  governments: none,
  keywords: none,
  moods: none,
  promotions: none,
  techs: none,
  victories: none,
  welcomes: none,
};

/** Undefined for a subject that has only a glyph. */
export function painterOf(subject: Subject): Painter | undefined {
  return byTable(PAINTERS, subject);
}
