// The wonders of the last eras.
import type { Colour } from "#stage/colour";
import { drawBanner, drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { arch, box, oval, puff, twinkle } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../../colours";
import { drawCrag, drawTree } from "../parts/country";
import { MATERIAL } from "../parts/materials";
import {
  drawBrazier,
  drawCog,
  drawCrossedAxes,
  drawRuneGem,
  drawShield,
  drawWheel,
} from "../parts/ornaments";
import { drawRune } from "../../runes";
import { type Drawing, mirrored, put } from "../parts/placing";
import { drawDome, drawHipRoof } from "../parts/roofs";
import { SIDES, dome, portal, rules, spread, taper } from "../parts/shapes";
import {
  drawBlock,
  drawColumns,
  drawFrieze,
  drawGate,
  drawSmoke,
  drawSteps,
  drawTower,
  drawWindows,
} from "../parts/stonework";

const EVERY_CLAN = Object.values(CLAN_COLOURS).map(({ main }) => main);

function drawEngine(pen: Pen): void {
  drawSmoke(pen, 17, -41, MATERIAL.steam, 1.7);
  pen.shape(taper(17, -26, 6, 15, -2.4), PAINT.iron, 1.6);
  pen.shape(dome(3, -27, 9, 7), PAINT.gold, 1.4);
  pen.shape(box(-10, -28, 35, 17, 5), "#2f7a5a", 2.4);
  pen.line("M-1 -27.4v16M8 -27.4v16M18 -27.4v16", 1.5, PAINT.gold);
  pen.shape(box(-24, -35, 16, 25), PAINT.red, 2.4);
  pen.shape(box(-26, -38, 20, 4, 1.6), PAINT.iron, 0);
  drawWindows(pen, [-16], -23, MATERIAL.candlelight, 6);
  pen.shape("M-25 -12H25L33 -1H22L20 -7H-25Z", PAINT.iron, 0);
  for (const x of spread(3, 29, -2)) drawWheel(pen, x, -6.6, 6, PAINT.red);
  pen.limb("M-16 -5H13", PAINT.steel, 1.2);
  pen.glow(27, -21, 10, PAINT.lamplight, 0.9);
  pen.shape(oval(26, -21, 2.4, 3.4), PAINT.flameHeart, 0);
}

function drawAirship(pen: Pen): void {
  const envelope = "M-28 0Q-16 -14 6 -14Q28 -13 30 0Q28 13 6 13Q-16 13 -28 0Z";
  pen.shape("M-18 -5L-27 -14H-33L-29 0L-33 13H-27L-18 5Z", PAINT.red, 1.4);
  pen.line("M-8 10L-5 18M14 11L11 18", 1);
  pen.shape("M-10 17H17L12 24H-7Z", PAINT.wood, 1.4);
  pen.dab(oval(-3, 20.4, 1.2) + oval(3, 20.4, 1.2) + oval(9, 20.4, 1.2), MATERIAL.candlelight);
  pen.shape(envelope, PAINT.parchment, 3);
  pen.within(envelope, () => {
    pen.line("M-28 0H30", 5, PAINT.red);
    pen.line("M-12 -14Q-17 0 -12 14M3 -15V15M17 -14Q22 0 17 14", 1.3, PAINT.brass);
  });
}

/** A bay of glass, with a tree inside. */
function drawHothouse(pen: Pen, width: number, height: number, leaves: Colour): void {
  const glass = arch(0, 0, width, height);
  const bars = spread(3, width / 2).map(
    (x) => `M${x} 0V${width / 2 - height}Q${x} ${3 - height} 0 ${-height}`,
  );
  pen.shape(glass, "#c6f0e2", 3);
  pen.within(glass, () => {
    put(pen, [0, 0, height / 27], () => drawTree(pen, leaves));
    pen.dab(glass, MATERIAL.glass, 0.25);
    pen.line(bars.join("") + rules(11), 1, PAINT.white);
  });
  pen.line(glass);
  pen.shape(oval(0, -height - 2, 2.4), PAINT.gold, 0);
}

export const MODERN = {
  hallOfShields(pen) {
    put(pen, [0, -48, 1.6], drawCrossedAxes);
    drawHipRoof(pen, 0, -33, 62, 19, "#9c3a34");
    drawBlock(pen, 0, -2, 60, 32, MATERIAL.basalt);
    for (const side of SIDES) {
      drawTower(pen, side * 29, 1, 15, 50, MATERIAL.granite);
      drawBrazier(pen, side * 29, -48, 0.9);
      for (const y of [-33, -20]) drawShield(pen, side * 29, y, 5, y < -30 ? PAINT.red : PAINT.blue);
      drawShield(pen, side * 15.4, -13, 5, PAINT.parchment);
    }
    spread(EVERY_CLAN.length, 36).forEach((x, clan) => drawShield(pen, x, -28, 4.6, EVERY_CLAN[clan]!));
    drawShield(pen, 0, -55, 13, PAINT.brass);
    drawGate(pen, 0, -2, 12);
    put(pen, [0, 3, 1], () => drawSteps(pen, 34, 2, MATERIAL.granite));
  },
  crystalDome(pen) {
    const shell = "M-32 -20L-29 -42L-17 -60L0 -68L17 -60L29 -42L32 -20Z";
    pen.glow(0, -44, 40, "#f0c8ff", 0.7);
    drawRuneGem(pen, 0, -76, 19, "#ff9ad5");
    pen.shape(shell, "#b8d4ff", 0);
    pen.dab("M-29 -42L-17 -60L-11 -42ZM0 -68L-11 -42H11Z", PAINT.white, 0.8);
    pen.dab("M-32 -20L-11 -42L0 -20ZM17 -60L29 -42H11Z", "#e4b4f7");
    pen.dab("M0 -20L11 -42L32 -20ZM0 -68L17 -60L11 -42Z", "#8f9cf0");
    pen.dab("M-11 -42H11L0 -20Z", "#a2f0f0");
    pen.line(
      "M-29 -42H29M-32 -20L-11 -42L0 -68L11 -42L32 -20M-17 -60L-11 -42L0 -20L11 -42L17 -60",
      1.1,
      PAINT.gold,
    );
    pen.line(shell);
    drawBlock(pen, 0, -2, 66, 17, MATERIAL.marble);
    drawFrieze(pen, 0, -22, 68, PAINT.gold);
    drawWindows(pen, [-25, -15, 15, 25], -6, "#e4b4f7", 5);
    drawGate(pen, 0, -2, 10);
    drawSteps(pen, 70, 1, MATERIAL.marble);
    pen.dab(twinkle(-19, -56, 7) + twinkle(24, -34, 4.6), PAINT.white);
  },
  deepRailway(pen) {
    put(pen, [-5, -8, 1], () => drawCrag(pen, 62, 84, MATERIAL.rock, true));
    drawStonework(pen, portal(-12, -10, 44, 50), MATERIAL.brick, 2);
    pen.shape(portal(-12, -10, 33, 43), PAINT.hollow, 0);
    drawCog(pen, -12, -60, 7);
    drawBlock(pen, 0, 3, 72, 14, MATERIAL.sandstone);
    for (const x of spread(5, 54)) pen.shape(arch(x, 3, 8, 9), PAINT.hollow, 0);
    pen.limb("M-35 -11.6H35", PAINT.steel, 1.4);
    put(pen, [3, -12, 0.98], drawEngine);
  },
  greatPress(pen) {
    pen.limb("M0 -48V-84", PAINT.brass, 6);
    pen.line(
      spread(9, 30, -66)
        .map((y) => `M-3 ${y + 1}l6 -2`)
        .join(""),
      0.8,
    );
    pen.limb("M-19 -85H19", PAINT.iron, 2.4);
    for (const side of SIDES) {
      pen.shape(oval(side * 20, -85, 4.4), PAINT.gold);
      drawCog(pen, side * 26, -42 + side * 6, 11, MATERIAL.copper);
      pen.shape(box(side * 20 - 4, -70, 8, 48), PAINT.darkWood, 2);
    }
    pen.shape(box(-27, -75, 54, 9, 1), PAINT.wood, 1.6);
    pen.shape(taper(0, -42, 30, 8, 4), PAINT.iron, 1.4);
    drawBlock(pen, 0, 0, 66, 24, MATERIAL.brick);
    drawFrieze(pen, 0, -27, 66, PAINT.brass);
    drawWindows(pen, spread(2, 48), -7, MATERIAL.candlelight, 7);
    pen.shape("M-13 -38H13Q16 -20 14 -2H-14Q-11 -20 -13 -38Z", PAINT.parchment, 2);
    pen.shape(box(-16, -3, 32, 7, 3.4), PAINT.parchment, 1.4);
    pen.dab(box(-9, -33, 7, 8), PAINT.red);
    pen.line("M1 -32h9M1 -27h9M-9 -21h19M-9 -16h20M-9 -11h20M-10 -6.6h13", 1.3);
  },
  glassGardens(pen) {
    put(pen, [0, -8, 1], () => drawHothouse(pen, 38, 72, PAINT.leaf));
    put(pen, [-22, -6, 1], () => drawHothouse(pen, 26, 40, "#f78ab4"));
    put(pen, [22, -6, 1], () => drawHothouse(pen, 26, 40, "#f5a83a"));
    drawBlock(pen, 0, 0, 72, 8, MATERIAL.marble);
    drawGate(pen, 0, 0, 10, "#c6f0e2", MATERIAL.verdigris);
    for (const x of [-28, -16, 16, 28]) {
      pen.shape(puff(x, 0, 6, 4, 6), PAINT.leaf, 1.2);
      pen.dab(oval(x - 2, -1, 1.2) + oval(x + 2, 0.6, 1.2), Math.abs(x) > 20 ? PAINT.gold : PAINT.white);
    }
  },
  cloudHarbour(pen) {
    pen.limb("M-18 -48H20M-18 -32L4 -47", PAINT.wood, 2.2);
    drawBlock(pen, -22, -14, 19, 48, MATERIAL.marble);
    drawWindows(pen, [-22], -50);
    drawWindows(pen, [-22], -34);
    pen.limb("M-22 -70V-90", PAINT.brass, 1.4);
    drawDome(pen, -22, -62, 19, 10, PAINT.blue);
    drawBlock(pen, -4, 0, 60, 17, MATERIAL.granite);
    drawHipRoof(pen, -4, -16, 62, 9, PAINT.blue);
    drawGate(pen, -4, 0, 9);
    drawWindows(pen, [-24, -16, 8, 16], -5);
    put(pen, [8, -76, 0.98], drawAirship);
    pen.dab(puff(24, -36, 13, 5, 8) + puff(-27, -42, 11, 4, 7), PAINT.white, 0.88);
  },
  ascensionSpire(pen) {
    const stone = "#eef0f8";
    pen.glow(0, -56, 30, PAINT.magic, 0.6, 1.5);
    drawSteps(pen, 66, 2, stone);
    mirrored(pen, () => pen.shape("M8 -6V-34L19 -24L24 -50L30 -6Z", "#c4cce8", 2));
    pen.shape("M-15 -6L-8 -44L-5 -80L0 -74L5 -80L8 -44L15 -6Z", stone, 4);
    pen.line("M0 -26V-72", 2.4, PAINT.magic);
    drawGate(pen, 0, -6, 10, PAINT.magic, PAINT.gold);
    for (const [y, radius] of [
      [-42, 17],
      [-56, 14],
      [-68, 11],
    ] as const) {
      pen.limb(
        `M${-radius / 2} ${y - 3}C${-radius * 1.9} ${y + 5} ${radius * 1.9} ${y + 5} ${radius / 2} ${y - 3}`,
        PAINT.gold,
        1.6,
      );
    }
    drawRuneGem(pen, 0, -90, 21);
    for (const side of SIDES) {
      drawRuneGem(pen, side * 24, -60, 12);
      drawRune(pen, side * 23, -16, 2 + side);
    }
  },
  greatMoot(pen) {
    drawBrazier(pen, 0, -72, 1.35);
    drawBlock(pen, 0, -38, 46, 12, MATERIAL.marble);
    drawWindows(pen, spread(5, 32), -41.6, MATERIAL.candlelight, 3.4);
    drawDome(pen, 0, -51, 46, 22, PAINT.gold, "#b9801c");
    for (const side of SIDES) drawPennant(pen, side * 29 - 3, -38, 18, PAINT.white);
    drawSteps(pen, 74, 2, MATERIAL.marble);
    pen.shape(box(-31, -35, 62, 29), MATERIAL.furnace, 0);
    pen.glow(0, -10, 32, PAINT.lamplight, 1, 0.6);
    spread(EVERY_CLAN.length, 49.6).forEach((x, clan) =>
      put(pen, [x, -35, 1.25], () => drawBanner(pen, 0, 0, 17, EVERY_CLAN[clan]!)),
    );
    drawColumns(pen, spread(EVERY_CLAN.length + 1, 62), -6, 29);
    drawFrieze(pen, 0, -39, 70, PAINT.gold);
  },
} satisfies Record<string, Drawing>;
