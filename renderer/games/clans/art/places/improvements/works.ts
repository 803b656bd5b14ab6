// Improvements that are built, and stand up from the ground.
import { battlement, drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawBarrel, drawCoin, drawCrate } from "#stage/sprites/props";
import { box, oval } from "#stage/sprites/svg-paths";
import {
  drawAntlers,
  drawCart,
  drawCrag,
  drawCrane,
  drawSack,
  drawSkull,
  drawStall,
  drawStump,
  drawWoodpile,
} from "../parts/country";
import { MATERIAL } from "../parts/materials";
import { drawFire, drawRuneGem, drawWheel } from "../parts/ornaments";
import { drawRune } from "../../runes";
import { type Drawing, drawYard, mirrored, put, stand } from "../parts/placing";
import { drawCone, drawGable } from "../parts/roofs";
import { SIDES, cog, drum, portal, taper } from "../parts/shapes";
import { drawGate, drawLogs, drawTower } from "../parts/stonework";

const SCALE = 0.62;

function drawMine(pen: Pen): void {
  pen.limb("M10 -14L16 -38L23 -8M12 -25H20", PAINT.wood, 1.8);
  drawWheel(pen, 16, -38, 6, PAINT.slate);
  drawCrag(pen, 56, 40);
  pen.shape(portal(-4, 1, 17, 19), PAINT.hollow, 0);
  pen.glow(-4, -5, 9, PAINT.lamplight, 0.8);
  pen.limb("M-13 1V-19M5 1V-19M-16 -19H8", MATERIAL.timber, 2.8);
}

function drawQuarry(pen: Pen): void {
  drawCrag(pen, 62, 36, "#b89c78");
  pen.shape("M-22 2V-19H-6V-12H8V-5H20V2Z", MATERIAL.marble, 2);
  pen.line("M-22 -12H-6M-22 -5H8M-14 -19v7M-10 -12v7M0 -12v7M-15 -5v7M-4 -5v7M8 -5v7", 0.7);
  put(pen, [21, -3, 1], drawCrane);
}

function drawSawmill(pen: Pen): void {
  drawLogs(pen, taper(-8, 0, 30, 17));
  pen.shape(portal(-10, 0, 11, 13), PAINT.hollow, 0);
  drawGable(pen, -8, -16, 35, 17, { roof: "#a8553a", wall: MATERIAL.timber, boards: PAINT.parchment });
  pen.shape(cog(18, -12, 10.6, 12), PAINT.steel, 1.6);
  pen.dab(oval(18, -12, 2), PAINT.iron);
  pen.shape(box(4, -7, 27, 6.4, 2.4), PAINT.wood, 1.2);
}

function drawFort(pen: Pen): void {
  drawPennant(pen, 0, -46, 13, PAINT.parchment);
  drawTower(pen, 0, -12, 22, 35, MATERIAL.granite);
  drawStonework(pen, battlement(0, 0, 54, 19, 7), MATERIAL.granite, 2);
  for (const side of SIDES) drawTower(pen, side * 26, 2, 16, 28, MATERIAL.granite);
  drawGate(pen, 0, 0, 9, PAINT.darkWood);
}

function drawManaWell(pen: Pen): void {
  mirrored(pen, () => pen.shape("M17 -4L18 -28L11 -42L24 -32L27 -4Z", MATERIAL.slate, 2));
  for (const side of SIDES) drawRune(pen, side * 22, -20, 2 + side);
  drawStonework(pen, drum(0, -3, 30, 9), MATERIAL.granite);
  pen.shape(oval(0, -12, 15, 5), MATERIAL.marble, 0);
  pen.shape(oval(0, -12, 11, 3.2), PAINT.magic, 0);
  pen.glow(0, -18, 13, PAINT.magic, 0.8, 1.3);
  drawRuneGem(pen, 0, -34, 19);
}

function drawHide(pen: Pen): void {
  pen.limb("M-9 0L-6 -22M9 0L6 -22M-8 -4L6 -18M8 -4L-6 -18", PAINT.wood, 1.8);
  pen.shape(box(-7, -36, 14, 10), PAINT.hollow, 0);
  drawLogs(pen, box(-9.6, -28, 19.2, 8));
  drawCone(pen, 0, -35, 26, 12, PAINT.straw, PAINT.sacking);
}

function drawTrophy(pen: Pen): void {
  pen.limb("M0 0V-18", PAINT.wood, 2);
  put(pen, [0, -22, 0.9], drawAntlers);
  put(pen, [0, -19, 1], drawSkull);
}

export const WORKS = {
  mine(pen) {
    drawYard(pen, PAINT.earth, 0.8);
    pen.line("M-5 5Q-5 15 8 17M0 5Q0 12 10 13.6", 0.9, PAINT.iron);
    stand(pen, [0, 5, SCALE], drawMine);
    stand(pen, [12, 16, 0.56], () => drawCart(pen, PAINT.slate));
  },
  quarry(pen) {
    drawYard(pen, MATERIAL.sandstone, 0.85);
    stand(pen, [0, 6, SCALE], drawQuarry);
    stand(pen, [11, 16, SCALE], () =>
      pen.shape(box(-11, -7, 11, 7) + box(0, -7, 11, 7) + box(-6, -14, 11, 7), MATERIAL.marble, 1.2),
    );
  },
  lumberMill(pen) {
    drawYard(pen, PAINT.sacking, 0.85);
    stand(pen, [0, 5, SCALE], drawSawmill);
    stand(pen, [-11, 16, SCALE], drawWoodpile);
    stand(pen, [11, 15, SCALE], drawStump);
  },
  tradingPost(pen) {
    drawYard(pen, PAINT.earth, 0.85);
    stand(pen, [14, 5, SCALE], () => {
      pen.limb("M0 0V-30", PAINT.darkWood, 1.8);
      drawCoin(pen, 0, -33, 7.4);
    });
    stand(pen, [-5, 7, 0.86], () => drawStall(pen, "#e0742e", PAINT.gold));
    stand(pen, [10, 15, SCALE], () => {
      drawCrate(pen, 5, -1, 10);
      drawSack(pen, -4, 1);
    });
    stand(pen, [-16, 14, SCALE], () => drawBarrel(pen, 0, 0));
  },
  fort(pen) {
    drawYard(pen, PAINT.earth, 0.95);
    stand(pen, [0, 12, SCALE], drawFort);
  },
  manaWell(pen) {
    pen.glow(0, 7, 24, PAINT.magic, 0.6, 0.6);
    stand(pen, [0, 11, SCALE], drawManaWell);
  },
  huntingGrounds(pen) {
    drawYard(pen, PAINT.earth, 0.75);
    stand(pen, [-10, 8, SCALE], drawHide);
    stand(pen, [12, 8, SCALE], drawTrophy);
    stand(pen, [2, 15, SCALE], () => {
      pen.limb("M-6 1L6 -2M-6 -2L6 1", PAINT.darkWood, 1.8);
      drawFire(pen, 0, -1, 10);
    });
  },
} satisfies Record<string, Drawing>;
