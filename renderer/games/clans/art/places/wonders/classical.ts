// The wonders of the middle eras.
import type { Colour } from "#stage/colour";
import { drawBanner, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCrystal } from "#stage/sprites/props";
import { arch, box, oval, puff, twinkle } from "#stage/sprites/svg-paths";
import { drawCrag, drawPool, drawTree } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import { drawBrazier, drawCog, drawHammer, drawHoard, drawSentinel } from "../parts/ornaments";
import { drawRune } from "../../runes";
import { type Drawing, mirrored, put } from "../parts/placing";
import { drawHipRoof } from "../parts/roofs";
import { SIDES, drum, lozenge, portal, spread, taper } from "../parts/shapes";
import { drawBlock, drawFrieze, drawGate, drawSteps, drawTower, drawWindows } from "../parts/stonework";

const BLOSSOM = "#f7a8c4";
const AMETHYST = "#c79bf7";

/** Hangs from the origin. */
function drawPan(pen: Pen, load: () => void): void {
  pen.limb("M-10 26L0 0L10 26", PAINT.brass, 0.5);
  pen.at(0, 26, {}, load);
  pen.shape("M-12 26H12Q9 33 0 33Q-9 33 -12 26Z", PAINT.gold, 2);
}

function drawOrbit(pen: Pen, turn: number, radius: number, planet: Colour, size: number): void {
  pen.at(0, -58, { turn }, () => {
    pen.limb(oval(0, 0, radius, radius * 0.4), PAINT.brass, 1.3);
    pen.shape(oval(radius * 0.92, radius * 0.15, size), planet, size / 2.4);
  });
}

export const CLASSICAL = {
  goldenScales(pen) {
    drawSteps(pen, 58, 2, MATERIAL.marble);
    drawBlock(pen, 0, -6, 34, 17, MATERIAL.marble);
    drawGate(pen, 0, -6, 8);
    drawFrieze(pen, 0, -26, 35, PAINT.blue);
    pen.shape("M-8 -26L-3.4 -34L-2.6 -74H2.6L3.4 -34L8 -26Z", PAINT.gold, 2);
    put(pen, [-24, -66, 1], () =>
      drawPan(pen, () => spread(2, 9).forEach((x, pile) => drawHoard(pen, x, 0, 4 - pile))),
    );
    put(pen, [24, -75, 1], () => drawPan(pen, () => pen.shape(lozenge(0, -7, 7), PAINT.red, 2.4)));
    pen.limb("M-24 -66Q-12 -74 0 -73Q12 -78 24 -75", PAINT.gold, 3);
    pen.shape(lozenge(0, -78, 6.4, 10), PAINT.gold, 2);
    pen.shape(oval(0, -77, 2.4), PAINT.blue, 0);
    pen.dab(twinkle(-13, -83, 4.6) + twinkle(30, -33, 3.6), PAINT.white);
  },
  worldAnvil(pen) {
    pen.shape("M-35 1L-30 -15L-21 -25H22L30 -13L35 1Q0 8 -35 1Z", "#554c60", 4);
    for (const [width, colour] of [
      [4, PAINT.flame],
      [1.4, PAINT.flameHeart],
    ] as const) {
      pen.line("M-14 -23L-19 -12L-15 -6L-21 1M3 -23L0 -13L6 -7L3 3M17 -22L22 -11L20 1", width, colour);
    }
    pen.glow(0, -16, 34, PAINT.flame, 0.5, 0.6);
    pen.shape("M-36 -55H30V-44L14 -39L12 -31L22 -21H-19L-9 -31L-11 -39Q-28 -41 -36 -55Z", "#8088a4", 4);
    spread(4, 33, 4).forEach((x, rune) => drawRune(pen, x, -48, rune, 1.15, PAINT.gold));
    pen.glow(-4, -58, 22, PAINT.lamplight, 0.9);
    pen.shape(taper(-4, -55, 22, 4.6, 1.6), PAINT.flameHeart, 0);
    pen.at(32, -84, { turn: -1.82, scale: 1.55 }, () => drawHammer(pen, PAINT.steel));
    pen.dab(twinkle(-21, -66, 5) + twinkle(14, -63, 4) + twinkle(-27, -77, 3), PAINT.flameHeart);
  },
  hangingTerraces(pen) {
    put(pen, [0, -66, 1.1], () => drawTree(pen, BLOSSOM));
    for (const tier of [3, 2, 1, 0]) {
      const [width, bottom] = [68 - tier * 15, -tier * 16.6];
      drawBlock(pen, 0, bottom, width, 17, MATERIAL.sandstone);
      for (const x of spread(6 - tier, width - 13)) {
        pen.shape(arch(x, bottom - 1, 5.4, 9), "#5a4030", 0);
        pen.shape(puff(x, bottom - 16, 6.4, 3.8, 6), tier % 2 ? MATERIAL.turf : PAINT.leaf, 1.2);
        pen.dab(
          oval(x - 1.6, bottom - 17, 1.1) + oval(x + 2, bottom - 15, 1),
          tier % 2 ? PAINT.gold : BLOSSOM,
        );
      }
      if (tier < 2) for (const side of SIDES) put(pen, [side * (width / 2 - 4), bottom - 17, 0.6], drawTree);
    }
    drawPool(pen, 0, 2, 17, 4.4);
    pen.shape(taper(0, 1, 10, 63, 2.6), MATERIAL.water, 0);
    pen.line("M-1 -58v8M1.4 -44v9M-1.6 -29v9M2 -14v9M-4 -33h8M-4.4 -16h8.8M-6 1h12", 1.1, MATERIAL.foam);
  },
  mountainGate(pen) {
    drawCrag(pen, 73, 98, "#858aa0", true);
    drawTower(pen, 0, 0, 42, 64, MATERIAL.granite);
    pen.shape(portal(0, 0, 31, 48), PAINT.brass, 1.4);
    pen.shape(portal(0, 0, 25, 44), PAINT.iron, 0);
    mirrored(pen, () => pen.line("M3 -34L10 -28M3 -24L10 -18M3 -14L10 -8", 1.5, PAINT.brass));
    pen.glow(0, -16, 16, PAINT.lamplight, 0.6, 1.7);
    pen.line("M0 -1V-43", 2, PAINT.flameHeart);
    drawFrieze(pen, 0, -55, 36, PAINT.gold);
    for (const side of SIDES) {
      pen.shape(box(side * 23 - 12, -5, 24, 8), MATERIAL.granite, 1.4);
      put(pen, [side * 23, -5, 0.7], () => drawSentinel(pen, MATERIAL.marble, PAINT.brass));
    }
  },
  singingCavern(pen) {
    spread(7, 42).forEach((x) =>
      drawCrystal(pen, x, -42, 48 - Math.abs(x) * 1.1, x / 70, x % 14 ? PAINT.magic : AMETHYST),
    );
    pen.shape("M-36 0L-33 -28L-24 -47L-9 -57H10L25 -46L33 -26L36 0Q0 7 -36 0Z", "#7a7098", 4);
    const mouth =
      "M-25 1L-23 -24L-17 -38L-14 -30L-9 -46L-4 -36L1 -47L7 -35L11 -44L15 -30L19 -36L25 -18V1Q0 5 -25 1Z";
    pen.shape(mouth, "#251a45", 0);
    pen.within(mouth, () => pen.glow(0, -8, 32, PAINT.magic, 0.9));
    for (const radius of [14, 20])
      pen.line(`M${-radius} -10a${radius} ${radius} 0 0 1 ${radius * 2} 0`, 1, PAINT.white, 0.7);
    drawPool(pen, 0, 0, 22, 4.6);
    spread(3, 11).forEach((x) => drawCrystal(pen, x, -1, x ? 13 : 21, x / 14, "#f2e2ff"));
    for (const side of SIDES) drawCrystal(pen, side * 27, 4, 17, side * 0.3, AMETHYST);
  },
  skyBridge(pen) {
    drawPool(pen, 0, -2, 28, 8);
    const span = "M-28 -52H28V-22H20Q17 -44 0 -44Q-17 -44 -20 -22H-28Z";
    pen.limb("M-27 -76Q0 -42 27 -76", PAINT.brass, 1.4);
    pen.line("M-16 -65V-52M-8 -60V-52M0 -59V-52M8 -60V-52M16 -65V-52", 1);
    drawStonework(pen, span, MATERIAL.marble, 1.6);
    drawFrieze(pen, 0, -54, 50, PAINT.brass);
    for (const side of SIDES) {
      drawBlock(pen, side * 27, 2, 20, 42, MATERIAL.granite);
      drawBlock(pen, side * 27, -40, 15, 36, MATERIAL.marble);
      drawWindows(pen, [side * 27], -62);
      drawHipRoof(pen, side * 27, -75, 17, 12, PAINT.blue);
      drawCog(pen, side * 27, -42, 7);
    }
    pen.dab(puff(-14, -22, 14, 5, 8) + puff(19, -13, 14, 4.6, 8), PAINT.white, 0.88);
  },
  lawRock(pen) {
    pen.shape("M-35 1L-31 -13L-22 -19L-20 -31H21L24 -20L32 -12L35 1Q0 8 -35 1Z", MATERIAL.rock, 4);
    pen.shape(portal(0, -30, 36, 58), "#4e5068", 4);
    pen.line(portal(0, -33, 30, 52), 1.1, PAINT.gold);
    spread(4, 33, -57).forEach((y, row) =>
      spread(3, 17).forEach((x, column) => drawRune(pen, x, y, row * 3 + column, 1.1, PAINT.gold)),
    );
    pen.shape(taper(0, 4, 26, 34, 6), MATERIAL.marble, 1.6);
    pen.line(
      spread(6, 25, -13)
        .map((y) => `M${-12.2 - y / 6} ${y}H${12.2 + y / 6}`)
        .join(""),
      0.7,
    );
    for (const side of SIDES) {
      pen.limb(`M${side * 28} -12V-56m-5 3h10`, PAINT.darkWood, 1.6);
      put(pen, [side * 28, -53, 1.35], () => drawBanner(pen, 0, 0, 18, PAINT.red));
      drawBrazier(pen, side * 20, 3);
    }
  },
  orrery(pen) {
    drawStonework(pen, drum(0, -5, 52, 13), "#5f6aa0");
    pen.shape(oval(0, -18, 26, 7.6), MATERIAL.marble, 1.4);
    drawGate(pen, 0, 3.6, 8);
    for (const side of SIDES) drawCog(pen, side * 11, -25, 8 + side, MATERIAL.copper);
    pen.shape(taper(0, -17, 10, 36, 3.6), PAINT.brass, 1.6);
    pen.limb(oval(0, -58, 27), PAINT.gold, 2);
    drawOrbit(pen, -0.5, 33, MATERIAL.water, 5);
    drawOrbit(pen, 3.7, 31, PAINT.red, 4.4);
    drawOrbit(pen, 3.1, 20, MATERIAL.verdigris, 3.2);
    pen.glow(0, -58, 20, PAINT.gold, 0.9);
    pen.shape(oval(0, -58, 8.4), "#ffe27a", 2);
    pen.shape(twinkle(0, -90, 6, 0.25), PAINT.gold, 0);
  },
} satisfies Record<string, Drawing>;
