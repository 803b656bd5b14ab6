// Relics of the purse, the workshop and the Crown.
import { pointsOf } from "#stage/paint/paths";
import { SCRIPT, drawGlint, drawScroll } from "#stage/sprites/curios";
import { battlement } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { drawCoin, drawLeaf } from "#stage/sprites/props";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import type { Drawings } from "./drawings";

const CROWN = "M-6 4L-7.4 -4L-3 -0.4L0 -6L3 -0.4L7.4 -4L6 4Z";

export const TRADE = {
  royalCharter(pen) {
    pen.at(0, -2, {}, () => drawScroll(pen, 14, 13, PAINT.gold));
    pen.at(0, -6.4, { scale: 0.85 }, () => pen.shape(CROWN, PAINT.gold, 0));
    pen.line("M-10 0.6H10M-10 4.6H1", 1.1, SCRIPT);
    pen.shape("M5 10L2 21L6 19L8 13L10 19L14 21L11 10Z", PAINT.blue, 0);
    pen.shape(puff(8, 9, 5.6, 5.6, 8), PAINT.red, 1);
  },
  caravanBell(pen) {
    pen.limb("M-17 -18Q0 -8 17 -18", PAINT.red, 4);
    pen.line("M-17 -18Q0 -8 17 -18", 1, PAINT.gold);
    for (const x of [-14, 14]) pen.shape(`M${x} -14l3 10h-6Z`, "#2f9cb0", 0);
    pen.at(0, -12, { turn: 0.14 }, () => {
      pen.shape(oval(2, 28, 3.2), PAINT.iron, 0);
      pen.shape("M-14 26Q-9 20 -9 11Q-9 2 0 2T9 11Q9 20 14 26Q0 29 -14 26Z", PAINT.brass, 3.4);
      pen.line("M-10 20Q0 23 10 20M-8.6 10Q0 12 8.6 10", 1.2, PAINT.gold);
    });
  },
  waystationSeal(pen) {
    pen.shape("M-8 8L-14 20L-8 18L-5 21L0 10L5 21L8 18L14 20L8 8Z", PAINT.straw, 1);
    pen.shape(puff(0, -3, 17, 16.6, 10), "#3f8f5c", 2.4);
    pen.line(oval(0, -3, 11.4), 1, "#1f5a38");
    pen.dab(`M-5 5L-3.6 -5H3.6L5 5Z${battlement(0, -4, 11, 6.6, 3)}`, "#d4f2c8");
    pen.dab(box(-1.4, 0, 2.8, 5), "#1f5a38");
  },
  hornOfPlenty(pen) {
    const horn = "M7 -9Q-6 -3 -11 -10Q-13 -15 -9 -19Q-21 -17 -20 -3Q-17 16 6 17Z";
    pen.shape(horn, "#cf9a54", 2);
    pen.within(horn, () => pen.line("M-2 -8Q-8 4 -2 18M-8 -8Q-15 1 -11 14M-11 -10Q-17 -8 -20 1", 0.9));
    pen.shape(oval(7, 4, 7.4, 13), PAINT.darkWood, 0);
    drawLeaf(pen, 9, -2, 15, 0.6, PAINT.leaf);
    pen.shape(oval(9, 0, 5.4), "#e8483a", 1.4);
    for (const [x, y] of pointsOf("6 8, 10.4 8, 5 12.4, 9 12.6, 7 16"))
      pen.shape(oval(x, y, 2.6), "#8a5cc0", 0);
    for (const [x, y] of pointsOf("16 8, 16 15")) drawCoin(pen, x, y, 4);
  },
  strongbox(pen) {
    pen.shape(box(-18, -2, 36, 18, 1), "#7a4a2a", 3);
    pen.shape("M-18 -2V-6Q-18 -15 -9 -15H9Q18 -15 18 -6V-2Z", "#94592f", 2.4);
    for (const x of [-14, 9]) pen.shape(box(x, -15.4, 5, 31.8, 1), PAINT.slate, 1);
    for (const [x, y] of pointsOf("-11.5 -9, -11.5 4, -11.5 12, 11.5 -9, 11.5 4, 11.5 12"))
      pen.dab(oval(x, y, 1), PAINT.steel);
    pen.limb("M-3 1V-3Q0 -8 3 -3V1", PAINT.steel, 1.3);
    pen.shape(box(-5.6, 0, 11.2, 10, 2), PAINT.gold, 1.4);
    pen.line("M0 3.6V7", 2);
  },
  royalSeal(pen) {
    pen.shape(puff(0, 14, 18, 5.6, 9), PAINT.red, 1);
    pen.shape("M-3 -7Q-11 -12 -6 -18Q0 -23 6 -18Q11 -12 3 -7L4 -1H-4Z", "#6d4f9e", 2.4);
    pen.shape(box(-6, -4, 12, 3.4, 1.4), PAINT.brass, 0);
    pen.shape("M-6 -1H6Q12 2 12 12Q0 16 -12 12Q-12 2 -6 -1Z", PAINT.gold, 2.4);
    pen.at(0, 7, { scale: 0.85 }, () => pen.dab(CROWN, "#8a3a1c"));
    drawGlint(pen, -4, -16, 3);
  },
  foundersTrowel(pen) {
    for (const [x, y] of pointsOf("-10 12, 5 12, 1 5")) pen.shape(box(x, y, 14.6, 7, 1), "#c0603e", 1.4);
    pen.at(-1, -3, { turn: 0.85 }, () => {
      pen.shape("M0 -3L10 2L0 23L-10 2Z", PAINT.steel, 2.6);
      pen.limb("M0 5V-9", PAINT.slate, 1.6);
      pen.shape(box(-3.2, -22, 6.4, 14, 3), PAINT.wood, 1.6);
      pen.shape(box(-3, -10, 6, 2.8), PAINT.gold, 0);
    });
  },
} satisfies Drawings;
