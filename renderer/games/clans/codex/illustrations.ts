// The codex's pictures: the map's own drawings, in a row on a mount.
import { BUILDINGS } from "#games/clans/content/buildings";
import { CLAN_IDS } from "#games/clans/content/clans";
import { BIOMES, type BiomeId } from "#games/clans/content/land";
import { type Subject, subjectOf } from "#games/clans/content/subjects";
import { ERA_IDS, type TechId } from "#games/clans/content/techs";
import { UNITS, type UnitId } from "#games/clans/content/units";
import { isMadeBy } from "#games/clans/rulebook/production";
import { unlocksOf } from "#games/clans/rulebook/unlocks";
import type { Illustration } from "#kit/codex/types";
import { type Art, paintArt } from "#stage/sprites/art";
import { emblemArt } from "../art/emblems";
import { leaderArt } from "../art/leaders/leaders";
import { buildingArt } from "../art/places/buildings/quarter";
import { jobArt } from "../art/places/improvements/improvement";
import { cityArt, resourceArt, wonderArt } from "../art/places/places";
import { treasureArt } from "../art/treasures/treasures";
import { courierArt } from "../art/units/couriers/couriers";
import { unitArt } from "../art/units/units";
import { type Cover, HEX_HALF, isCover, paintHex } from "../parts/land-picture";
import { USUAL_CLAN } from "../parts/pictures";
import { type ByTable, byTable, subjectsIn } from "../words/subjects";

const MOUNT = "#e9dcb8";
/** The share of its place in the row that a picture takes. */
const FILL = 0.88;
const MOST_UNLOCKS = 5;

/** Paints about a point, to fit a square of that side. */
export type Exhibit = (sheet: CanvasRenderingContext2D, x: number, y: number, side: number) => void;

export function inRow(exhibits: Exhibit[]): Illustration | undefined {
  if (exhibits.length === 0) return undefined;
  return (sheet) => {
    const { width, height } = sheet.canvas;
    const step = Math.min(height, width / exhibits.length);
    const first = (width - step * (exhibits.length - 1)) / 2;
    sheet.fillStyle = MOUNT;
    sheet.fillRect(0, 0, width, height);
    exhibits.forEach((paint, place) => paint(sheet, first + place * step, height / 2, step * FILL));
  };
}

function drawing(picture: Art): Exhibit {
  const { left, right, up, down } = picture;
  return (sheet, x, y, side) => {
    const density = side / Math.max(left + right, up + down);
    paintArt(sheet, picture, x + ((left - right) / 2) * density, y + ((up - down) / 2) * density, density);
  };
}

function hex(biome: BiomeId, cover?: Cover): Exhibit {
  return (sheet, x, y, side) => {
    const density = side / (2 * HEX_HALF);
    sheet.save();
    sheet.transform(density, 0, 0, density, x, y);
    paintHex(sheet, density, biome, cover);
    sheet.restore();
  };
}

function biomeExhibits(id: BiomeId): Exhibit[] {
  return BIOMES[id].family === "aquatic" ? [hex(id)] : [hex(id, "hills"), hex(id), hex(id, "mountain")];
}

/** In the colours of each clan that has it, women and men by turns. */
function unitExhibits(id: UnitId): Exhibit[] {
  const { role, cost, own } = UNITS[id];
  if (role === "beast") return [drawing(unitArt(id, null, false, 0))];
  const clans = own ? [own.clan, own.clan] : CLAN_IDS.filter((clan) => cost === null || isMadeBy(clan, id));
  return clans.map((clan, place) => drawing(unitArt(id, clan, place % 2 === 1, 0)));
}

function techExhibits(id: TechId): Exhibit[] {
  const { items, improvements } = unlocksOf(id);
  const unlocked = [...items.map(subjectOf), ...subjectsIn("improvements", improvements)];
  return unlocked.slice(0, MOST_UNLOCKS).map((subject) => byTable(EXHIBITS, subject)[0]!);
}

const none = (): Exhibit[] => [];

const EXHIBITS: ByTable<Exhibit[]> = {
  biomes: biomeExhibits,
  buildings: (id) => [drawing(buildingArt(id, BUILDINGS[id].own?.clan ?? USUAL_CLAN))],
  clans: (id) => [emblemArt(id), leaderArt(id, "calm"), cityArt(id, 3, 5, 1)].map(drawing),
  couriers: (id) => CLAN_IDS.map((clan) => drawing(courierArt(id, clan, 0))),
  improvements: (id) => [drawing(jobArt(id))],
  lines: (id) =>
    isCover(id) ? (["tundra", "grassland", "savanna"] as const).map((biome) => hex(biome, id)) : [],
  resources: (id) => [drawing(resourceArt(id))],
  techs: techExhibits,
  treasures: (id) => [drawing(treasureArt(id))],
  units: unitExhibits,
  wonders: (id) => [drawing(wonderArt(id))],
  eras: (id) => [0, 2, 4].map((look) => drawing(cityArt(USUAL_CLAN, look, ERA_IDS.indexOf(id) + 1, 0))),
  governments: none,
  keywords: none,
  moods: none,
  promotions: none,
  victories: none,
  welcomes: none,
};

export function illustrationOf(subject: Subject): Illustration | undefined {
  return inRow(byTable(EXHIBITS, subject));
}
