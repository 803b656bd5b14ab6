// The painted picture of each subject that has one.
import { BUILDINGS } from "#games/clans/content/buildings";
import type { ClanId } from "#games/clans/content/clans";
import type { Subject } from "#games/clans/content/subjects";
import { UNITS, UNIT_IDS, type UnitId } from "#games/clans/content/units";
import { emblemPicture } from "../art/emblems";
import { improvementPicture, resourcePicture, structurePicture } from "../art/places/pictures";
import { treasurePicture } from "../art/treasures/treasures";
import { unitPicture } from "../art/units/units";
import { type ByTable, byTable } from "../words/subjects";
import { landPicture } from "./land-picture";

/** Whose colours are worn when no clan is given. */
const USUAL_CLAN: ClanId = "ironhold";

/** Women and men take turns down the roster. */
export function isPicturedAsWoman(id: UnitId): boolean {
  return UNIT_IDS.indexOf(id) % 2 === 1;
}

export function wearerOf(id: UnitId, clan = USUAL_CLAN): ClanId | null {
  const { role, own } = UNITS[id];
  return role === "beast" ? null : (own?.clan ?? clan);
}

const none = (): null => null;

/** As the `src` of an `<img>`. Null for a subject that has only a glyph. */
export function pictureOf(subject: Subject, clan = USUAL_CLAN): string | null {
  const pictures: ByTable<string | null> = {
    biomes: (id) => landPicture(id),
    buildings: (id) => structurePicture(id, BUILDINGS[id].own?.clan ?? clan),
    clans: emblemPicture,
    improvements: improvementPicture,
    lines: (id) =>
      id === "hills" || id === "forest" || id === "mountain" ? landPicture("grassland", id) : null,
    resources: resourcePicture,
    treasures: treasurePicture,
    units: (id) => unitPicture(id, wearerOf(id, clan), isPicturedAsWoman(id)),
    wonders: (id) => structurePicture(id, clan),
    eras: none,
    governments: none,
    keywords: none,
    moods: none,
    promotions: none,
    techs: none,
    victories: none,
    welcomes: none,
  };
  return byTable(pictures, subject);
}
