import { battlement, drawBanner, drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { MATERIAL } from "../parts/materials";
import { drawCrossedAxes, drawShield } from "../parts/ornaments";
import { mirrored, put } from "../parts/placing";
import { drawHipRoof } from "../parts/roofs";
import { SIDES, spread, taper } from "../parts/shapes";
import { drawBlock, drawGate, drawTower, drawWindows } from "../parts/stonework";
import type { BuildingDrawing } from "./drawing";

export const DEFENCES = {
  barracks(pen, { main }) {
    put(pen, [0, -24, 1.15], drawCrossedAxes);
    drawBlock(pen, 0, 0, 42, 16, MATERIAL.basalt);
    drawHipRoof(pen, 0, -15, 45, 11, main);
    drawGate(pen, 0, 0, 8, PAINT.darkWood);
    for (const side of SIDES) drawShield(pen, side * 13.4, -7.6, 4.8, main);
  },
  walls(pen, { main }) {
    drawStonework(pen, battlement(0, -1, 30, 26, 5), MATERIAL.granite, 2);
    drawGate(pen, 0, -1, 11, PAINT.darkWood);
    for (const side of SIDES) {
      drawPennant(pen, side * 15 - 2, -34, 12, main);
      drawTower(pen, side * 15.4, 1, 15, 36, MATERIAL.granite);
      drawBanner(pen, side * 15.4, -26, 15, main);
    }
  },
  bastion(pen, { main }) {
    drawPennant(pen, 0, -40, 12, main);
    drawTower(pen, 0, -22, 22, 20, MATERIAL.basalt);
    drawStonework(pen, taper(0, 0, 46, 22, 6), MATERIAL.basalt);
    pen.shape(battlement(0, -20, 39, 9, 5), PAINT.slate, 1.4);
    mirrored(pen, () => pen.shape("M13 1V-13L17 -17L23 1Z", PAINT.steel, 1.2));
    drawShield(pen, 0, -11, 9.6, main);
  },
  keep(pen, { main }) {
    drawHipRoof(pen, 0, -40, 22, 13, main);
    drawTower(pen, 0, 0, 32, 44, MATERIAL.granite);
    for (const side of SIDES) drawTower(pen, side * 15, 1, 12, 24, MATERIAL.granite);
    drawWindows(pen, spread(2, 15), -27, MATERIAL.candlelight, 3.4);
    drawBanner(pen, 0, -35, 16, main);
    drawGate(pen, 0, 0, 8.6, PAINT.darkWood);
  },
} satisfies Record<string, BuildingDrawing>;
