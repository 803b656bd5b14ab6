// The wonders of the first eras.
import { drawBoulder } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawBarrel, drawNugget } from "#stage/sprites/props";
import { box, oval } from "#stage/sprites/svg-paths";
import { drawAntlers, drawBoat, drawCart, drawCrag, drawPine, drawPool, drawSkull } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import {
  drawAncestor,
  drawBrazier,
  drawEffigy,
  drawFire,
  drawHammer,
  drawHorns,
  drawRuneGem,
  drawShield,
  drawTankard,
  drawWheel,
} from "../parts/ornaments";
import { drawRune } from "../../runes";
import { type Drawing, mirrored, put } from "../parts/placing";
import { drawDome, drawGable } from "../parts/roofs";
import { SIDES, portal, spread, taper } from "../parts/shapes";
import {
  drawBlock,
  drawColumns,
  drawFrieze,
  drawGate,
  drawLogs,
  drawSteps,
  drawTower,
  drawWindows,
} from "../parts/stonework";

const BRONZE = "#cf8c48";

function drawTrilithon(pen: Pen, rune: number): void {
  mirrored(pen, () => pen.shape("M4.6 0L5.4 -18L4.6 -35H13L14.6 -16L14 0Z", MATERIAL.granite, 2.4));
  pen.shape("M-16 -34L-15 -43L2 -44.6L15.4 -43L16.4 -34Z", MATERIAL.granite, 2);
  pen.dab("M-15 -43L-3 -44L-6 -40L-10 -41L-15 -38Z", MATERIAL.turf);
  for (const side of SIDES) drawRune(pen, side * 9.6, -24, rune + side + 1);
}

export const ANCIENT = {
  standingStones(pen) {
    pen.dab(oval(0, -9, 36, 14), MATERIAL.turf);
    pen.line(oval(0, -7, 20, 7), 1.2, PAINT.magic);
    pen.glow(0, -44, 30, PAINT.gold, 0.9);
    pen.dab(oval(0, -50, 7), PAINT.flameHeart);
    put(pen, [0, -16, 1.42], () => drawTrilithon(pen, 0));
    put(pen, [-24, -6, 0.8], () => drawTrilithon(pen, 1));
    put(pen, [24, -6, 0.8], () => drawTrilithon(pen, 2));
    pen.shape(taper(0, -5, 17, 7, -1), MATERIAL.marble);
    for (const side of SIDES) pen.shape(taper(side * 16, 4, 9, 14, 2), MATERIAL.granite, 2);
  },
  firstDelving(pen) {
    pen.limb("M5 -40L13 -76L27 -30M8 -56H21", PAINT.wood, 2.6);
    drawWheel(pen, 13, -76, 10, PAINT.brass);
    drawCrag(pen, 73, 70, "#b09068");
    pen.line("M-27 -22l5 -6l1 -8l6 -4M22 -16l-2 -9l4 -7M-6 -52l4 -7", 2, PAINT.gold);
    for (const [width, colour] of [
      [32, "#3a2a2a"],
      [22, "#8a4a22"],
      [12, PAINT.lamplight],
    ] as const) {
      pen.shape(portal(0, 1 - (32 - width) / 5, width, width * 1.1), colour, 0);
    }
    pen.limb("M-17 1V-26L-9 -36H9L17 -26V1", MATERIAL.timber, 3.6);
    mirrored(pen, () =>
      pen.at(-7, -35, { turn: 0.7 }, () => {
        pen.limb("M0 0V-19", PAINT.darkWood, 1.8);
        pen.shape("M-9 -14Q0 -25 9 -14Q0 -19 -9 -14Z", PAINT.steel, 0);
      }),
    );
    put(pen, [22, 5, 1.05], () => drawCart(pen, PAINT.gold));
    for (const x of [-29, -22]) drawNugget(pen, x, 1, 1.3, PAINT.gold);
  },
  huntersLodge(pen) {
    const colours = { roof: MATERIAL.turf, wall: MATERIAL.timber, boards: PAINT.red };
    for (const side of SIDES) put(pen, [side * 24, -18, 1.45], drawPine);
    drawLogs(pen, taper(0, -26, 28, 24));
    drawWindows(pen, spread(3, 14), -44);
    drawGable(pen, 0, -52, 34, 20, colours);
    put(pen, [0, -69, 1.5], drawAntlers);
    put(pen, [0, -66, 1.2], drawSkull);
    drawLogs(pen, taper(0, 0, 58, 19));
    drawGable(pen, 0, -18, 66, 25, colours);
    drawGate(pen, 0, 0, 12, MATERIAL.candlelight, PAINT.darkWood);
    for (const side of SIDES) drawShield(pen, side * 19, -9, 5, PAINT.leather);
    drawWindows(pen, [0], -22);
  },
  greatTun(pen) {
    put(pen, [-1, -62, 1.15], drawTankard);
    drawBlock(pen, 0, 0, 58, 16, MATERIAL.granite);
    pen.shape(oval(0, -36, 30), PAINT.darkWood, 3);
    pen.line(oval(0, -36, 27), 2.6, PAINT.brass);
    const head = oval(0, -36, 23.6);
    pen.shape(head, MATERIAL.timber, 4);
    pen.within(head, () =>
      pen.line(
        spread(6, 38)
          .map((x) => `M${x} -62v52`)
          .join(""),
        0.7,
        PAINT.darkWood,
      ),
    );
    put(pen, [0, -43, 0.95], () => drawAncestor(pen, PAINT.gold, PAINT.brass));
    pen.limb("M0 -17V-2", "#f5b23a", 3);
    pen.limb("M0 -22V-17M-4 -22H4", PAINT.brass, 3);
    pen.shape(taper(0, 4, 17, 7, -2), PAINT.wood);
    pen.shape(oval(0, -3, 10.4, 2.6), PAINT.white, 0);
    for (const side of SIDES) put(pen, [side * 28, 3, 1.3], () => drawBarrel(pen, 0, 0));
  },
  seaLantern(pen) {
    drawPool(pen, 0, -3, 36, 9);
    for (const scale of [1, 0.85, 0.7, 0.55]) {
      const beams = "M0 0L40 -12Q44 0 40 12L-40 -12Q-44 0 -40 12Z";
      pen.light(() => pen.at(0, -72, { scale }, () => pen.dab(beams, PAINT.flameHeart, 0.25)));
    }
    drawTower(pen, -2, -5, 40, 22, MATERIAL.granite);
    drawBlock(pen, -1, -24, 25, 38, MATERIAL.marble);
    for (const top of [-38, -54]) drawFrieze(pen, -1, top, 26 + (top + 38) / 6, PAINT.red);
    drawWindows(pen, [-1], -41);
    drawGate(pen, -2, -5, 8);
    pen.shape(box(-10, -80, 18, 17), MATERIAL.candlelight, 0);
    pen.glow(-1, -72, 24, PAINT.lamplight, 0.8);
    drawFire(pen, -1, -65, 13);
    drawColumns(pen, [-10, 8], -64, 16, PAINT.brass);
    pen.shape(box(-16, -65, 30, 4), PAINT.brass, 1);
    drawDome(pen, -1, -81, 25, 11, MATERIAL.verdigris);
    drawBoulder(pen, -22, -1, 1.7, MATERIAL.basalt);
    put(pen, [24, 3, 0.55], () => drawBoat(pen, PAINT.parchment, PAINT.red));
  },
  runeVault(pen) {
    const stone = "#66709a";
    drawRuneGem(pen, 0, -76, 22);
    drawBlock(pen, 0, -44, 30, 17, stone);
    drawBlock(pen, 0, -3, 60, 44, stone);
    drawFrieze(pen, 0, -50, 58, PAINT.steel);
    spread(3, 16).forEach((x, rune) => drawRune(pen, x, -55.6, rune));
    drawSteps(pen, 70, 2, MATERIAL.granite);
    pen.shape(oval(0, -25, 18.6), PAINT.brass, 1.6);
    pen.shape(oval(0, -25, 15), "#262a52", 0);
    pen.line(oval(0, -25, 12.4), 1, PAINT.magic);
    drawRune(pen, 0, -25, 2, 2.6);
    for (const side of SIDES) {
      pen.shape(taper(side * 29, -3, 12, 52, 2.4), PAINT.steel, 2.4);
      drawRuneGem(pen, side * 29, -62, 10);
      spread(3, 24, -28).forEach((y, rune) => drawRune(pen, side * 29, y, rune + side + 1));
    }
  },
  bronzeKing(pen) {
    drawSteps(pen, 66, 2, MATERIAL.granite);
    drawBlock(pen, 0, -6, 46, 12, MATERIAL.marble);
    drawFrieze(pen, 0, -20, 48, MATERIAL.verdigris);
    put(pen, [0, -20, 1.24], () => {
      pen.shape("M-14 -34L-20 0H20L14 -34Z", MATERIAL.verdigris, 3);
      drawEffigy(pen, BRONZE, PAINT.brass);
      pen.shape("M-9 -44L-11 -57L-5 -51L0 -60L5 -51L11 -57L9 -44Z", PAINT.gold, 1.4);
      put(pen, [20, -30, 1], () => drawHammer(pen, BRONZE));
      pen.limb("M16 -27L21 -29L20 -37", BRONZE, 5);
      drawShield(pen, -17, -18, 10, BRONZE);
    });
    for (const side of SIDES) drawBrazier(pen, side * 29, -3);
  },
  ancestorHall(pen) {
    drawCrag(pen, 73, 94, MATERIAL.rock, true);
    for (const side of SIDES) put(pen, [side * 20, -42, 0.95], () => drawAncestor(pen, MATERIAL.sandstone));
    put(pen, [0, -61, 1.3], () => {
      put(pen, [0, -5, 1.25], () => drawHorns(pen, PAINT.gold));
      drawAncestor(pen, MATERIAL.sandstone, PAINT.gold, PAINT.flame);
    });
    pen.shape(box(-26, -25, 52, 20), MATERIAL.furnace, 0);
    pen.glow(0, -12, 24, PAINT.lamplight, 1, 0.6);
    drawColumns(pen, spread(6, 50), -4, 19, MATERIAL.sandstone);
    drawFrieze(pen, 0, -27, 60, PAINT.brass);
    put(pen, [0, 2, 1], () => drawSteps(pen, 66, 2, MATERIAL.sandstone));
  },
} satisfies Record<string, Drawing>;
