// Tools and tomes.
import { pointsOf } from "#stage/paint/paths";
import { drawBook, drawGlint, drawScroll } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { STUFF, bothSides, drawDots, drawGem } from "../motifs";
import { drawRune } from "../runes";
import { cog } from "../shapes";
import type { Drawings } from "./drawings";

export const CRAFT = {
  masterPick(pen) {
    pen.at(0, 1, { turn: 0.6 }, () => {
      pen.limb("M0 21V-16", PAINT.darkWood, 3.2);
      for (const y of [9, 18]) pen.shape(box(-2.6, y, 5.2, 2.6), PAINT.gold, 0);
      pen.shape("M-20 -5Q0 -29 20 -5Q0 -15 -20 -5Z", PAINT.steel, 1.6);
      pen.shape(box(-4.4, -19, 8.8, 11, 1.4), PAINT.gold, 1);
      drawGem(pen, 0, -13.6, 3, PAINT.red);
    });
    drawGlint(pen, 18, 2, 4);
  },
  plumbLine(pen) {
    pen.shape(box(-14, 1, 28, 4), PAINT.darkWood, 0);
    pen.shape("M0 -21L20 15H14L0 -11L-14 15H-20Z", PAINT.wood, 1.2);
    pen.line("M-9 1v2M-5 1v2M5 1v2M9 1v2", 0.7, PAINT.parchment);
    pen.limb("M0 -15V9", PAINT.parchment, 0.6);
    pen.shape(oval(0, -15, 2.2), PAINT.brass, 0);
    pen.shape("M-2 7H2L5.4 12L0 22L-5.4 12Z", PAINT.gold, 1.6);
  },
  dowsingRod(pen) {
    pen.glow(0, 16, 9, PAINT.magic, 0.9);
    pen.line(oval(0, 17, 9, 2.6) + oval(0, 17, 16, 5), 1, PAINT.magic);
    pen.shape("M11 -6Q17 -11 21 -6Q16 -1 11 -6Z", PAINT.leaf, 0);
    pen.limb(
      "M-16 -18Q-9 -17 -7 -9Q-5 -3 0 0Q6 -3 8 -9Q10 -16 16 -19M0 0Q-1.4 7 0 14M7 -7L11 -6",
      "#b98548",
      3,
    );
    pen.limb("M-2 1.6H1.6M-2.2 4H1.4", PAINT.red, 1.4);
    drawGem(pen, 0, 15, 3.6, PAINT.magic);
  },
  steamHammer(pen) {
    pen.shape(puff(-14, -15, 6.4, 5, 6), STUFF.smoke, 1);
    pen.shape(cog(14, -4, 7, 8), PAINT.brass, 0);
    pen.shape("M-16 20L-12 -2Q-10 -10 0 -10T12 -2L16 20H10L7 -1H-7L-10 20Z", PAINT.iron, 1.4);
    pen.shape(box(-1.6, -8, 3.2, 12), PAINT.steel, 0);
    pen.shape(box(-6.6, -21, 13.2, 14, 2.4), STUFF.bronze, 2);
    pen.shape(oval(0, -14, 3.6), PAINT.parchment, 0);
    pen.line("M0 -14l1.8 -1.8", 0.9, PAINT.red);
    pen.shape(box(-5.6, 2, 11.2, 7, 1), PAINT.steel, 1.4);
    pen.shape("M-7 15H7L5 18H18V21.4H-18V18H-5Z", PAINT.slate, 0);
    pen.glow(0, 13, 9, PAINT.flame, 0.9);
    pen.shape(box(-4.4, 12, 8.8, 3, 1), PAINT.lamplight, 0);
  },
  almanac(pen) {
    drawBook(pen, "#4f8a48");
    pen.line("M0 10V-9", 1, PAINT.straw);
    for (const y of [6, 1.6, -2.8]) {
      bothSides(pen, () => pen.shape(`M0 ${y}q0.4 -4.6 5 -5q0 4.6 -5 5Z`, PAINT.gold, 0));
    }
    pen.shape("M0 -5Q-3.4 -9 0 -13Q3.4 -9 0 -5Z", PAINT.gold, 0);
    pen.shape("M3 16V22L5.4 20L7.6 22V16Z", PAINT.red, 0);
  },
  bookOfFeuds(pen) {
    pen.at(0, 0, { turn: -0.12 }, () => {
      drawBook(pen, "#7a2028");
      pen.shape("M11 -17V-10L4 -17ZM11 13.4V6.4L4 13.4Z", PAINT.slate, 0);
      pen.at(0.4, -1, {}, () =>
        bothSides(pen, () =>
          pen.at(0, 0, { turn: 0.62 }, () => {
            pen.limb("M0 10V-10", PAINT.straw, 1.2);
            pen.shape("M0 -9L5 -11Q7.4 -6.6 5 -2.4L0 -5.6Z", PAINT.steel, 0);
          }),
        ),
      );
      pen.shape(box(9, -4, 7, 5, 1), PAINT.iron, 0);
    });
  },
  starCharts(pen) {
    drawScroll(pen, 15, 16, PAINT.brass);
    pen.shape(oval(0, 0, 12.4), "#27347a", 0);
    pen.line(oval(0, 0, 10.4), 0.5, PAINT.gold);
    pen.line("M-7 3L-3 -4L2 -1L6 -5M2 -1L3 6", 0.6, PAINT.magic);
    for (const [x, y] of pointsOf("-7 3, -3 -4, 2 -1, 6 -5, 3 6")) drawGlint(pen, x, y, 2.8);
    drawDots(pen, "-3 6, 7 2, 0 -8", 0.5, PAINT.white);
  },
  elderTablets(pen) {
    pen.at(9, -1, { turn: 0.14 }, () => {
      pen.shape("M-10 17V-13L-5 -18H4L6 -14L10 -12V17Z", "#6d7288", 2);
      for (const row of [0, 1, 2]) drawRune(pen, 3, row * 9.4 - 8, row + 2, 0.75);
    });
    pen.at(-8, 2, { turn: -0.1 }, () => {
      pen.shape("M-11 17V-12L-6 -18H6L11 -12V4L8 6L11 9V17Z", "#858aa0", 2.2);
      pointsOf("-4.4 -8, 4 -8, -4.4 2, 4 2").forEach(([x, y], rune) => drawRune(pen, x, y, rune, 0.75));
      pen.dab(puff(-6, 14, 4.6, 2.6, 6), PAINT.leaf);
      pen.line("M8 6L4 9L3 13", 0.7);
    });
  },
} satisfies Drawings;
