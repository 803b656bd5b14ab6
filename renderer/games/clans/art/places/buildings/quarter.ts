import type { BuildingId } from "#games/clans/content/buildings";
import type { ClanId } from "#games/clans/content/clans";
import { type Art, art, extent, variants } from "#stage/sprites/art";
import { drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { CLAN_COLOURS } from "../../colours";
import { drawCrane, drawWoodpile } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import { type Spot, drawYard, put, stand } from "../parts/placing";
import { CIVIC } from "./civic";
import { DEFENCES } from "./defences";
import type { BuildingDrawing } from "./drawing";
import { POST_BUILDINGS } from "./post";
import { TRADES } from "./trades";

const DRAWINGS: Record<BuildingId, BuildingDrawing> = { ...CIVIC, ...TRADES, ...DEFENCES, ...POST_BUILDINGS };

/** Where one, two and three buildings stand, from the back to the front. */
const LOTS: Spot[][] = [
  [[0, 13, 0.8]],
  [
    [-10, 5, 0.64],
    [10, 17, 0.64],
  ],
  [
    [0, -3, 0.56],
    [-12.6, 16, 0.54],
    [12.6, 18, 0.54],
  ],
];

function drawBuilding(pen: Pen, spot: Spot, id: BuildingId, clan: ClanId): void {
  put(pen, spot, () => pen.groundShadow(3, 0, 25));
  stand(pen, spot, () => DRAWINGS[id](pen, CLAN_COLOURS[clan]));
}

/** One building with no ground, as large as it is when it has a hex to itself. */
export const buildingArt = variants(extent(25, 40, 21), (pen, id: BuildingId, clan: ClanId) =>
  drawBuilding(pen, LOTS[0]![0]!, id, clan),
);

const builtQuarterArt = variants(extent(29, 40, 26), (pen, clan: ClanId, ...ids: BuildingId[]) => {
  drawYard(pen, PAINT.stone);
  pen.line("M-18 12h4M-6 19h4M-3 9h4M12 -2h4M-17 -2h3M4 21h3M16 4h3", 1.1, PAINT.slate, 0.5);
  LOTS[ids.length - 1]?.forEach((spot, lot) => drawBuilding(pen, spot, ids[lot]!, clan));
});

/** A hex with up to `ROOM_PER_HEX` buildings. The first stands at the back. */
export function quarterArt(clan: ClanId, buildings: readonly BuildingId[]): Art {
  return builtQuarterArt(clan, ...buildings);
}

function drawBuildingSite(pen: Pen): void {
  put(pen, [14, -2, 1.1], drawCrane);
  drawStonework(pen, "M-20 0V-23H-10.5V-18.4H-3.5V-13.8H7V-9.2H12V0Z", MATERIAL.granite);
  pen.limb("M-22 -3L-2 -14M-25 -14H2", MATERIAL.timber, 1.4);
  pen.limb("M-22 2V-21M-1 2V-20", MATERIAL.timber, 1.8);
  put(pen, [9, 6, 0.7], drawWoodpile);
}

const SCAFFOLD = art(extent(26, 30, 25), (pen) => {
  drawYard(pen, PAINT.earth, 0.9);
  stand(pen, [0, 12, 0.74], drawBuildingSite);
});

/** A site where something is being built. */
export function scaffoldArt(): Art {
  return SCAFFOLD;
}
