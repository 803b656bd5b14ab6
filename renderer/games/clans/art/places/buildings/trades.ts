// Where the dwarves make, store and sell.
import { drawBanner, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCoin } from "#stage/sprites/props";
import { oval, puff } from "#stage/sprites/svg-paths";
import { drawBoat, drawCrag, drawPool, drawRam, drawSack, drawStall } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import {
  drawAnvil,
  drawBrazier,
  drawCog,
  drawFire,
  drawHammer,
  drawHoard,
  drawWheel,
} from "../parts/ornaments";
import { drawRune } from "../../runes";
import { put } from "../parts/placing";
import { drawCone, drawGable, drawHipRoof } from "../parts/roofs";
import { SIDES, drum, portal, spread, taper } from "../parts/shapes";
import { drawBlock, drawChimney, drawFrieze, drawGate, drawLogs, drawWindows } from "../parts/stonework";
import type { BuildingDrawing } from "./drawing";

function drawHearth(pen: Pen, x: number, width: number): void {
  drawGate(pen, x, 0, width, MATERIAL.furnace, PAINT.iron);
  drawFire(pen, x, -1, width);
}

export const TRADES = {
  granary(pen, { main }) {
    for (const [x, bottom, width, height] of [
      [-8, -5, 22, 27],
      [11, -2, 17, 16],
    ] as const) {
      drawStonework(pen, drum(x, bottom, width, height), MATERIAL.sandstone);
      pen.line(`M${x + 1 - width / 2} ${bottom - height + 6}q${width / 2 - 1} 4 ${width - 2} 0`, 3, main);
      drawCone(pen, x, bottom - height, width + 5, width * 0.8, MATERIAL.wheat, "#cf9f3c");
    }
    pen.shape(portal(-7, -1.4, 7.4, 11), PAINT.darkWood, 0);
    drawSack(pen, -16, 2, MATERIAL.hide);
  },
  harbour(pen, { main, light }) {
    drawPool(pen, 0, -3, 22, 7);
    drawBlock(pen, -14, -4, 16, 30, MATERIAL.granite);
    drawWindows(pen, [-14], -22);
    drawBrazier(pen, -14, -34);
    put(pen, [4, 0, 0.92], () => drawBoat(pen, main, light));
  },
  forge(pen, { main }) {
    drawChimney(pen, -9, -14, 31, MATERIAL.brick);
    drawBlock(pen, -1, 0, 38, 19, MATERIAL.granite);
    drawHipRoof(pen, -1, -18, 41, 10, main);
    drawHearth(pen, -7, 11);
    put(pen, [12, 2, 0.95], drawAnvil);
  },
  deepForge(pen, { main }) {
    pen.at(-5, -24, { turn: 0.45, scale: 1.05 }, () => drawHammer(pen, PAINT.steel));
    drawCrag(pen, 45, 38, MATERIAL.basalt);
    drawHearth(pen, 0, 13);
    for (const side of SIDES) drawBanner(pen, side * 14.6, -15, 13, main);
    drawRune(pen, -1, -26, 3, 1, PAINT.flame);
  },
  foundry(pen, { main }) {
    spread(3, 24).forEach((x, stack) =>
      drawChimney(pen, x, -18, 30 - stack * 4, MATERIAL.brick, MATERIAL.soot),
    );
    pen.shape("M-21 -17V-28L-7 -20V-28L7 -20V-28L21 -19V-17Z", main, 1.6);
    drawBlock(pen, 0, 0, 43, 18, MATERIAL.brick);
    drawWindows(pen, spread(3, 16, -8), -6, PAINT.flame, 5);
    drawCog(pen, 13, -8, 9);
  },
  stables(pen, { main }) {
    drawLogs(pen, taper(-3, -3, 34, 18));
    pen.shape(portal(-3, -3, 15, 16), PAINT.hollow, 0);
    drawGable(pen, -3, -20, 38, 21, { roof: main, wall: MATERIAL.timber, boards: PAINT.parchment });
    pen.limb("M-5.6 -23.6a3.4 3.8 0 1 1 5.2 0", PAINT.steel, 1.3);
    pen.shape(puff(-15, -3, 6.6, 5), PAINT.straw);
    put(pen, [7, 3, 0.95], drawRam);
  },
  marketplace(pen, { main }) {
    put(pen, [0, -17, 1.05], () => drawStall(pen, main, PAINT.gold));
    put(pen, [-11.6, 1, 0.88], () => drawStall(pen, "#e0742e", PAINT.leaf));
    put(pen, [11.6, 2, 0.88], () => drawStall(pen, main, PAINT.red));
  },
  mint(pen, { main }) {
    pen.limb("M-12 -20V-42H12V-20", PAINT.iron, 3);
    pen.limb("M0 -38V-48M-9 -48H9", PAINT.brass, 2.2);
    pen.glow(0, -30, 17, PAINT.gold, 0.7);
    drawCoin(pen, 0, -31, 9.4);
    drawBlock(pen, 0, 0, 38, 17, MATERIAL.marble);
    drawHipRoof(pen, 0, -16, 42, 6, main);
    drawGate(pen, 0, 0, 8);
    for (const side of SIDES) drawHoard(pen, side * 15, 2, 3);
  },
  countingHouse(pen, { main }) {
    [3, 6, 4].forEach((coins, pile) => drawHoard(pen, pile * 9 - 9, -33, coins));
    drawBlock(pen, 0, 0, 38, 26, "#a4a8b8");
    drawHipRoof(pen, 0, -27, 39, 7, main);
    drawFrieze(pen, 0, -28, 39, PAINT.brass);
    pen.shape(oval(0, -11, 10.4), PAINT.iron, 0);
    drawWheel(pen, 0, -11, 7, PAINT.gold);
  },
} satisfies Record<string, BuildingDrawing>;
