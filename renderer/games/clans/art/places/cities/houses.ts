// A city's houses, towers and hall, in any era's style. Each stands on the origin.
import { type Colour, shaded, sunlit } from "#stage/colour";
import { battlement, drawBanner, drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box } from "#stage/sprites/svg-paths";
import { MATERIAL } from "../parts/materials";
import { drawRuneGem } from "../parts/ornaments";
import { drawRune } from "../../runes";
import { drawCone, drawDome, drawGable, drawHipRoof } from "../parts/roofs";
import { SIDES, drum, portal, spread, taper } from "../parts/shapes";
import { drawChimney, drawFrieze, drawGate, drawLogs, drawWindows } from "../parts/stonework";
import type { Roof, Style } from "./eras";

/** An era's style, in a clan's colour. */
export interface Livery extends Style {
  clan: Colour;
}

/** Each has its eaves at the origin. */
const ROOFS: Record<Roof, (pen: Pen, width: number, rise: number, livery: Livery) => void> = {
  tent: (pen, width, rise, { clan }) => drawCone(pen, 0, 0, width + 7, rise + 3, clan, MATERIAL.hide),
  turf: (pen, width, rise, { clan, wall }) =>
    drawGable(pen, 0, 0, width + 4, rise, { roof: MATERIAL.turf, wall, boards: clan }),
  gable: (pen, width, rise, { clan, wall, trim }) =>
    drawGable(pen, 0, 0, width + 4, rise, { roof: clan, wall, boards: trim }),
  hip: (pen, width, rise, { clan }) => drawHipRoof(pen, 0, 1, width + 4, rise, clan),
  parapet(pen, width, rise, { clan, wall }) {
    drawHipRoof(pen, 0, -2, width - 1, rise - 2, clan);
    pen.shape(battlement(0, 1, width + 2, 6.4, Math.round(width / 8) + 1), sunlit(wall, 0.2), 1.2);
  },
  dome: (pen, width, rise, { clan, trim }) => drawDome(pen, 0, 0, width, rise, clan, trim),
  glass: (pen, width, rise, { clan }) => drawDome(pen, 0, 0, width, rise, MATERIAL.glass, clan),
  spire(pen, width, rise, { clan, trim }) {
    for (const side of SIDES) pen.shape(taper(side * (width / 2 - 1), 0, 5, rise * 0.8, 2.5), trim, 0.8);
    pen.shape(taper(0, 0, width - 2, rise, width / 2 - 3), clan, width / 4);
    pen.shape(box(-width / 2 - 1.4, -1, width + 2.8, 2.8), trim, 0);
  },
};

function riseOver(width: number): number {
  return 6 + width * 0.3;
}

function drawRoof(pen: Pen, roof: Roof, eaves: number, width: number, livery: Livery): void {
  pen.at(0, eaves, {}, () => ROOFS[roof](pen, width, riseOver(width), livery));
}

function drawStorey(pen: Pen, width: number, height: number, { fabric, wall, light }: Livery): void {
  const outline = taper(0, 0, width, height, 1.2);
  if (fabric === "hide") return pen.shape(drum(0, -1.4, width - 2, height - 1), wall, 3.4);
  if (fabric === "logs") return drawLogs(pen, outline, wall);
  drawStonework(pen, outline, wall, 3.4);
  if (fabric === "runeStone") pen.line(`M${1.4 - width / 2} -2h${width - 2.8}`, 1.5, shaded(light, 0.1));
}

export function drawHouse(pen: Pen, hasChimney: boolean, livery: Livery): void {
  if (hasChimney && livery.smoke) drawChimney(pen, 7, -15, 13, livery.wall, livery.smoke);
  drawStorey(pen, 24, 13, livery);
  pen.shape(portal(-4, 0, 6.4, 9), PAINT.darkWood, 0);
  drawWindows(pen, [5], -3.4, livery.light);
  drawRoof(pen, livery.roof, -13, 24, livery);
}

export function drawCityTower(pen: Pen, livery: Livery): void {
  const { fabric, wall, trim, light, clan, cap } = livery;
  if (livery.stacks) {
    drawChimney(pen, 0, 0, 58, wall, livery.smoke);
    for (const top of [-50, -38]) pen.shape(box(-6.4, top, 12.8, 3), top < -40 ? clan : trim, 0.8);
    return;
  }
  if (fabric === "hide") {
    pen.limb("M0 0V-52M-6 -48H6", PAINT.wood, 2);
    return pen.at(0, -48, { scale: 1.6 }, () => drawBanner(pen, 0, 0, 15, clan));
  }
  drawStorey(pen, 18, 44, livery);
  drawWindows(pen, [0], -32, light);
  drawRoof(pen, cap, -44, 17, livery);
  if (fabric !== "runeStone") return drawPennant(pen, 0, -55, 9, clan);
  drawRune(pen, 0, -23, 1);
  drawRuneGem(pen, 0, -62, 10);
}

/** From the ground up. */
const STOREYS = [
  { width: 42, bottom: 0, height: 22 },
  { width: 30, bottom: -26, height: 17 },
  { width: 21, bottom: -46, height: 17 },
] as const;

function drawHallFront(pen: Pen, { fabric, trim, light, clan }: Livery): void {
  if (fabric === "stone" || fabric === "runeStone") drawFrieze(pen, 0, -21, 40, trim);
  drawGate(pen, 0, 1, 10.6, light, fabric === "stone" ? MATERIAL.marble : trim);
  for (const side of SIDES) drawBanner(pen, side * 14, -17, 14, clan);
}

export function drawHall(pen: Pen, storeys: number, livery: Livery): void {
  STOREYS.slice(0, storeys).forEach(({ width, bottom, height }, storey) =>
    pen.at(0, bottom, {}, () => {
      drawStorey(pen, width, height, livery);
      if (storey === 0) drawHallFront(pen, livery);
      else drawWindows(pen, spread(4 - storey, width - 14), -5, livery.light);
      if (storey < storeys - 1) {
        const skirt = livery.roof === "turf" ? MATERIAL.turf : livery.clan;
        return drawHipRoof(pen, 0, 1 - height, width + 5, 8, skirt);
      }
      drawRoof(pen, livery.cap, -height, width - 2, livery);
      pen.at(0, -height - riseOver(width - 2), {}, () => livery.crest(pen, livery.clan));
    }),
  );
}
