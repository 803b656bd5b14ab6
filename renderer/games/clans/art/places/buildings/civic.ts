// Where the dwarves learn, pray and take their ease.
import { drawBanner, drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { drawBarrel } from "#stage/sprites/props";
import { arch, box, oval, twinkle } from "#stage/sprites/svg-paths";
import { drawPool } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import { drawAncestor, drawBrazier, drawOpenBook, drawTankard } from "../parts/ornaments";
import { drawRune } from "../../runes";
import { put } from "../parts/placing";
import { drawDome, drawGable, drawHipRoof } from "../parts/roofs";
import { SIDES, drum, spread, taper } from "../parts/shapes";
import {
  drawBlock,
  drawColumns,
  drawFrieze,
  drawGate,
  drawLogs,
  drawSmoke,
  drawSteps,
  drawWindows,
} from "../parts/stonework";
import type { BuildingDrawing } from "./drawing";

export const CIVIC = {
  monument(pen, { main }) {
    drawSteps(pen, 34, 2, MATERIAL.granite);
    drawBlock(pen, 0, -6, 19, 26, MATERIAL.granite);
    put(pen, [0, -24, 1.3], () => drawBanner(pen, 0, 0, 12, main));
    put(pen, [0, -39, 1], () => drawAncestor(pen, MATERIAL.marble, PAINT.brass));
  },
  aleHall(pen, { main }) {
    drawLogs(pen, taper(0, 0, 38, 16));
    drawGate(pen, -3, 0, 8, MATERIAL.candlelight, PAINT.darkWood);
    drawWindows(pen, [-13, 7], -5);
    drawHipRoof(pen, 0, -15, 43, 12, main);
    put(pen, [-1, -26, 1.1], drawTankard);
    drawBarrel(pen, 16, 2);
  },
  library(pen, { main, dark }) {
    drawBlock(pen, 0, 0, 38, 21, MATERIAL.sandstone);
    drawGate(pen, 0, 0, 8);
    drawColumns(pen, spread(2, 26), 0, 20);
    drawHipRoof(pen, 0, -20, 42, 9, main);
    put(pen, [0, -28, 1.15], () => drawOpenBook(pen, dark));
  },
  temple(pen, { main }) {
    drawBrazier(pen, 0, -37, 1.1);
    drawSteps(pen, 44, 2, MATERIAL.marble);
    pen.shape(box(-15, -23, 30, 17), MATERIAL.furnace, 0);
    pen.glow(0, -12, 13, PAINT.lamplight, 0.9);
    drawColumns(pen, spread(4, 28), -6, 17);
    pen.shape(taper(0, -25, 42, 13, 17), main, 3);
    pen.shape(oval(0, -31, 2.8), PAINT.gold, 0);
    drawFrieze(pen, 0, -26, 40, MATERIAL.marble);
  },
  bathhouse(pen, { main }) {
    for (const side of SIDES) drawDome(pen, side * 14, -21, 13, 7, MATERIAL.verdigris);
    drawBlock(pen, 0, -6, 42, 15, MATERIAL.marble);
    drawBlock(pen, 0, -6, 23, 21, MATERIAL.marble);
    drawDome(pen, 0, -27, 22, 13, main);
    drawSmoke(pen, 0, -39);
    pen.shape(arch(0, -8, 9, 14), MATERIAL.water, 0);
    pen.shape(drum(0, -3, 40, 3), MATERIAL.granite, 1);
    drawPool(pen, 0, -6, 20, 6);
    for (const x of [-14, 9]) drawSmoke(pen, x, -6, MATERIAL.steam, 0.8);
  },
  colosseum(pen, { main }) {
    for (const x of spread(3, 32, -1)) drawPennant(pen, x, -28, x === -1 ? 17 : 13, main);
    drawStonework(pen, drum(0, -5, 43, 22), MATERIAL.sandstone);
    pen.shape(oval(0, -27, 21.5, 7.6), MATERIAL.marble, 0);
    pen.shape(oval(0, -27, 17.5, 5.4), main, 0);
    pen.shape(oval(0, -25.4, 11, 3.2), PAINT.straw, 0);
    for (const x of spread(5, 34)) {
      const sag = 2 - (x * x) / 90;
      pen.shape(arch(x, sag - 1, 4.6, 7.6) + arch(x, sag - 12, 4, 6), PAINT.hollow, 0);
    }
  },
  college(pen, { main }) {
    drawBlock(pen, 0, 0, 16, 40, MATERIAL.marble);
    drawHipRoof(pen, 0, -39, 18, 14, main);
    pen.shape(oval(0, -31, 5), PAINT.hollow, 0);
    drawRune(pen, 0, -31, 2);
    for (const side of SIDES) {
      drawBlock(pen, side * 13.6, 1, 16, 17, MATERIAL.marble);
      drawWindows(pen, [side * 13.6], -4, MATERIAL.candlelight, 5.4);
      drawGable(pen, side * 13.6, -16, 16, 11, { roof: main, wall: MATERIAL.marble, boards: PAINT.brass });
    }
    drawGate(pen, 0, 1, 6.4);
  },
  observatory(pen, { main }) {
    drawStonework(pen, drum(-3, -3, 28, 20), "#9aa2bc");
    drawGate(pen, -3, 1.4, 7.6);
    drawDome(pen, -3, -23, 31, 17, main);
    pen.at(0, -31, { turn: 0.8 }, () => {
      pen.shape(oval(0, 0, 5.4), PAINT.hollow, 0);
      pen.shape(taper(0, 2, 5.4, 22, -1.2), PAINT.brass, 1.8);
      pen.shape(box(-5, -23, 10, 4, 1), PAINT.gold, 1);
    });
    pen.dab(twinkle(-13, -47, 4.6), PAINT.white);
  },
} satisfies Record<string, BuildingDrawing>;
