// Where the dwarves send word from.
import type { Colour } from "#stage/colour";
import { drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { arch, box, oval } from "#stage/sprites/svg-paths";
import { MATERIAL } from "../parts/materials";
import { put } from "../parts/placing";
import { drawLetter, drawPerchedRaven, drawPole, drawPostHorn, drawWaves } from "../parts/post";
import { drawCone, drawDome, drawGable, drawHipRoof } from "../parts/roofs";
import { SIDES, drum, portal, spread, taper } from "../parts/shapes";
import { drawBlock, drawFrieze, drawGate, drawLogs, drawWindows } from "../parts/stonework";
import type { BuildingDrawing } from "./drawing";

function drawMast(pen: Pen, tip: Colour): void {
  pen.limb("M-7 0L0 -38L7 0M-6 -6L4.4 -14L-3 -21L1.8 -28M6 -6L-4.4 -14L3 -21L-1.8 -28", PAINT.steel, 1);
  pen.shape(oval(0, -39, 3), tip, 0.8);
}

export const POST_BUILDINGS = {
  messengerHut(pen, { main }) {
    pen.limb("M16 1V-40M17 -37H6", PAINT.darkWood, 2);
    drawLogs(pen, taper(-6, 0, 27, 16));
    drawGate(pen, -6, 0, 7.6, MATERIAL.candlelight, PAINT.darkWood);
    drawGable(pen, -6, -15, 31, 15, { roof: PAINT.straw, wall: MATERIAL.timber, boards: main });
    put(pen, [12, -33, 1.05], () => drawLetter(pen, main));
  },
  rookery(pen, { main }) {
    drawStonework(pen, drum(-2, -3, 24, 30), MATERIAL.marble);
    for (const y of [-13, -23]) {
      for (const x of spread(3, 14, -2))
        pen.shape(arch(x, y + (x === -2 ? 1 : 0), 3.8, 5.6), PAINT.hollow, 0);
      pen.limb(`M-15 ${y}q13 4 26 0`, PAINT.wood, 1.1);
    }
    pen.shape(portal(-2, 0.6, 7, 9), PAINT.darkWood, 0);
    drawCone(pen, -2, -32, 31, 15, main, main);
    pen.limb("M15 1V-14M10 -14H21", PAINT.darkWood, 1.6);
    put(pen, [15, -15, 0.9], drawPerchedRaven);
    put(pen, [-3, -45, 0.7], drawPerchedRaven);
  },
  postHouse(pen, { main }) {
    drawPennant(pen, -15, -30, 14, main);
    drawBlock(pen, 0, 0, 42, 15, MATERIAL.granite);
    pen.shape(box(-20, -26, 40, 12), PAINT.parchment, 1.4);
    pen.line("M-12 -26v12M12 -26v12M-20 -14l8 -12M20 -14l-8 -12", 1.3, PAINT.darkWood);
    drawWindows(pen, spread(2, 10), -17);
    drawHipRoof(pen, 0, -25, 45, 10, main);
    pen.shape(arch(0, 0, 14, 13), PAINT.hollow, 0);
    pen.glow(0, -4, 8, PAINT.lamplight, 0.8);
    put(pen, [3, -43, 1.15], drawPostHorn);
  },
  telegraphOffice(pen, { main }) {
    put(pen, [13, 0, 1.5], drawPole);
    pen.line("M5 -43Q-3 -32 -12 -34M7 -35Q0 -29 -6 -31", 0.9);
    drawBlock(pen, -6, 0, 32, 22, MATERIAL.brick);
    drawHipRoof(pen, -6, -21, 34, 10, main);
    drawWindows(pen, [-16, 4], -4);
    drawGate(pen, -6, 0, 6.6);
    pen.shape(box(-18, -20, 24, 6), PAINT.parchment, 0);
    pen.line("M-15 -17h0.1M-12.4 -17h3M-6.8 -17h0.1M-4.2 -17h0.1M-1.4 -17h4", 1.5);
  },
  wirelessStation(pen, { main }) {
    put(pen, [6, -8, 0.92], () => drawMast(pen, PAINT.red));
    put(pen, [6, -44, 0.85], drawWaves);
    drawBlock(pen, 0, 0, 40, 14, MATERIAL.marble);
    drawDome(pen, -10, -14, 18, 10, main);
    drawWindows(pen, [4, 12], -4, MATERIAL.glass);
    drawGate(pen, -10, 0, 6.6);
  },
  telecomExchange(pen, { main }) {
    for (const side of SIDES) put(pen, [side * 15, -22, 0.7], drawPole);
    pen.line("M-15 -42Q-8 -36 0 -45Q8 -36 15 -42", 0.9);
    drawBlock(pen, 0, 0, 43, 22, "#9aa2bc");
    drawBlock(pen, 0, 0, 23, 36, MATERIAL.marble);
    drawDome(pen, 0, -36, 19, 10, main);
    drawFrieze(pen, 0, -37, 21, PAINT.brass);
    pen.shape(box(-7.6, -30, 15.2, 15), PAINT.hollow, 0);
    pen.line("M-4.4 -26.6Q-4 -15 4.4 -18.6M0 -26.6Q6 -26 4.4 -22.6M-4.4 -18.6L0 -22.6", 1, PAINT.flame);
    for (const y of spread(3, 8, -22.6))
      for (const x of spread(3, 8.8)) pen.dab(oval(x, y, 1.1), PAINT.magic);
    drawWindows(pen, [-15.4, 15.4], -7, MATERIAL.glass);
    drawGate(pen, 0, 0, 7);
  },
} satisfies Record<string, BuildingDrawing>;
