// Weapons and armour.
import { pointsOf } from "#stage/paint/paths";
import { drawGlint } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { STUFF, bothSides, drawDots, drawGem, drawMarked } from "../motifs";
import { drawRune } from "../runes";
import { ribbon, scales } from "../shapes";
import type { Drawings } from "./drawings";

export const ARMS = {
  runeAxe(pen) {
    pen.at(-3, 1, { turn: 0.45 }, () => {
      pen.limb("M0 20V-19", PAINT.wood, 3.2);
      pen.line("M-1.6 10l3.2 1.4M-1.6 13l3.2 1.4M-1.6 16l3.2 1.4", 0.8);
      const blade = "M-5 -16H3Q9 -16 13 -21Q22 -8 12 4Q10 -4 3 -7H-5Z";
      drawMarked(pen, blade, "#6d7690", 0, () => pen.line("M13 -21Q22 -8 12 4", 5, PAINT.steel));
      drawRune(pen, 8.6, -10.6, 1, 0.85);
    });
  },
  gateMaul(pen) {
    pen.at(0, 1, { turn: 0.6 }, () => {
      pen.limb("M0 21V-8", PAINT.darkWood, 3.6);
      pen.shape(oval(0, 22, 2.8), PAINT.iron, 0);
      pen.shape(box(-13, -17, 26, 15, 1.6), PAINT.stone, 2.6);
      bothSides(pen, () => {
        pen.shape(box(8, -18.4, 6.4, 17.8, 1), PAINT.iron, 1);
        drawDots(pen, "11 -15, 11 -9.6, 11 -4", 0.9, PAINT.steel);
      });
      pen.shape("M-4 -4.6V-10a4 4 0 0 1 8 0V-4.6Z", PAINT.hollow, 0);
      pen.line("M-1.4 -13V-5M1.4 -13V-5M-3.6 -9H3.6", 0.7, PAINT.brass);
    });
  },
  wyrmbane(pen) {
    pen.at(0, 0, { turn: 0.78 }, () => {
      pen.limb("M0 26V0", "#7a2430", 2.8);
      const head = "M0 -28L5.4 -15L3 -15.6L7 -6L3.4 -7.6L2.4 1H-2.4L-3.4 -7.6L-7 -6L-3 -15.6L-5.4 -15Z";
      drawMarked(pen, head, STUFF.bone, 1.6, () =>
        pen.dab("M-6 -29H6V-19L2 -17L0 -13L-2 -19L-6 -18Z", "#5cb848"),
      );
      bothSides(pen, () => pen.shape("M1 1Q7 -2 13 0Q10 2 10.6 6Q7 4 5.6 8Q4 5 1 6Z", PAINT.red, 0));
      drawGem(pen, 0, 3.4, 3.4, PAINT.gold);
    });
  },
  starEdge(pen) {
    pen.glow(4, -4, 19, PAINT.magic, 0.7);
    pen.at(0, 0, { turn: 0.78 }, () => {
      pen.limb("M0 22V10", PAINT.blue, 2.8);
      pen.shape("M-3.6 10L-4.8 -19L0 -28L4.8 -19L3.6 10Z", STUFF.mithril, 0);
      pen.dab("M-1.6 8L-2 -18L0 -22L2 -18L1.6 8Z", "#2c3a80");
      drawDots(pen, "0 -16, 0.4 -10, -0.4 -4, 0.2 2", 0.75, PAINT.white);
      pen.shape("M-11 6Q0 11 11 6Q8 13 0 13T-11 6Z", PAINT.gold, 0.8);
      pen.shape(twinkle(0, 23, 5, 0.3), PAINT.gold, 0);
    });
    drawGlint(pen, 7, -16, 5);
    drawGlint(pen, 14, 0, 3);
  },
  ringMail(pen) {
    const shirt = "M-6 -16Q0 -11 6 -16L15 -13L20 -1L12 2L11 -2L13 18H-13L-11 -2L-12 2L-20 -1L-15 -13Z";
    drawMarked(pen, shirt, "#8d97ab", 2.4, () => {
      for (let row = 0; row < 11; row++) {
        const rings = Array.from({ length: 11 }, (_, ring) =>
          oval(ring * 4 - 20 + (row % 2) * 2, row * 3.2 - 15, 1.7),
        );
        pen.line(rings.join(""), 0.6, PAINT.steel);
      }
    });
    pen.limb("M-6 -15.4Q0 -9.6 6 -15.4", PAINT.leather, 2.4);
    pen.shape(box(-12.4, 5, 24.8, 4.4), PAINT.leather, 0);
    pen.shape(box(-3, 4, 6, 6.4, 1), PAINT.brass, 0);
  },
  towerShield(pen) {
    const shield = "M-14 -16L-8 -21H8L14 -16V16L8 21H-8L-14 16Z";
    drawMarked(pen, shield, PAINT.blue, 3, () => {
      pen.line(shield, 6, STUFF.mail);
      pen.line("M0 -21V21M-14 0H14", 3.6, STUFF.mail);
    });
    bothSides(pen, () => drawDots(pen, "12.4 -14, 12.4 14, 7 -19.4, 7 19.4, 12.4 0", 0.8, PAINT.iron));
    pen.shape(oval(0, 0, 5.4), PAINT.brass, 1.6);
    for (const [x, y] of pointsOf("6 -9, 7 10")) {
      pen.limb(`M${x} ${y}l11 -5`, PAINT.straw, 1);
      pen.shape(`M${x + 8} ${y - 3.6}l2 -4l4 -1.6l-1.4 3.2l3 1.4l-3.6 1.6Z`, PAINT.red, 0);
    }
  },
  drakeScale(pen) {
    const vest = "M-6 -15Q0 -9 6 -15L13 -13Q11 -5 14 -2L11 13L0 20L-11 13L-14 -2Q-11 -5 -13 -13Z";
    drawMarked(pen, vest, "#d1502a", 2.6, () => {
      pen.line(scales(-18, -13, 36, 32, 6), 0.8, "#6e1c18");
      pen.dab("M-4 -12H4L3 20H-3Z", "#ffd98a");
      pen.line("M-4 -6H4M-4 -1H4M-4 4H4M-4 9H4M-4 14H4", 0.6);
    });
    bothSides(pen, () => {
      pen.shape(ribbon("13 -13, 17 -15, 19 -17, 19 -22", 2.6, 0), STUFF.bone, 0);
      pen.shape("M7 -16Q20 -17 20 -4L16 -6.6L13 -5L11 -9Z", "#f5a33c", 1.4);
    });
  },
  mithrilCoat(pen) {
    pen.glow(0, 0, 23, PAINT.magic, 0.7);
    const coat =
      "M-6 -18L0 -13L6 -18L14 -15L20 4L14 6L10 -5L9 2L15 19Q0 23 -15 19L-9 2L-10 -5L-14 6L-20 4L-14 -15Z";
    drawMarked(pen, coat, STUFF.mithril, 2, () => {
      pen.line(scales(-21, -16, 42, 36, 3), 0.45, "#5aa6d6");
      pen.line("M-15 18.4Q0 22 15 18.4M0 -11V21M-20 3.4L-14 5.4M20 3.4L14 5.4", 2.6, PAINT.gold);
    });
    pen.limb("M-6 -17.4L0 -11L6 -17.4M-9 2H9", PAINT.gold, 2);
    drawGem(pen, 0, 2.4, 3.6, PAINT.magic);
    drawGlint(pen, -9, -10, 5);
    drawGlint(pen, 9, 11, 3.6);
  },
} satisfies Drawings;
