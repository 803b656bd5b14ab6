// Banners and charms.
import { shaded } from "#stage/colour";
import { drawGlint } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { STUFF, bothSides, drawDots, drawMarked } from "../motifs";
import { ribbon } from "../shapes";
import type { Drawings } from "./drawings";

export const TOKENS = {
  clanBanner(pen) {
    pen.limb("M0 21V-18", PAINT.darkWood, 2.2);
    const cloth = "M-13 -15H13V16L6.6 11L0 16L-6.6 11L-13 16Z";
    drawMarked(pen, cloth, PAINT.red, 2.4, () => pen.line(cloth, 3.4, PAINT.gold));
    pen.dab("M-9 6L-3.6 -5L-1 -1L3 -10L9 6Z", PAINT.parchment);
    pen.limb("M-16 -15H16", PAINT.brass, 2);
    bothSides(pen, () => pen.shape("M16 -13l2 9h-4Z", PAINT.gold, 0));
    pen.shape(oval(0, -19.4, 2.6), PAINT.gold, 0);
  },
  healersFlag(pen) {
    pen.limb("M-15 21L-13 -19", PAINT.wood, 2.2);
    const cloth = "M-12.4 -17Q-4 -21 4 -17T21 -17L15 -6L20 6Q12 10 3 6T-13.6 7Z";
    drawMarked(pen, cloth, "#fffaf0", 2, () => pen.line(cloth, 3, PAINT.leaf));
    pen.line("M1 3V-8", 1.4, PAINT.leaf);
    pen.at(1, 0, {}, () => bothSides(pen, () => pen.shape("M0 0Q1 -8 8 -7Q8 0 0 0Z", "#6fbf4e", 0)));
    pen.shape("M1 -6Q-4 -10 1 -15Q6 -10 1 -6Z", "#6fbf4e", 0);
    pen.shape(oval(-13, -20, 2.2), PAINT.brass, 0);
  },
  wolfStandard(pen) {
    pen.limb("M0 21V-4M-16 2H16", PAINT.darkWood, 2.2);
    bothSides(pen, () => {
      pen.shape("M14 2Q20 11 14 20Q8 11 14 2Z", "#9a9aa8", 1.2);
      pen.shape("M2 3H8V18L6 15L4 19L2 15Z", PAINT.red, 0);
    });
    const head =
      "M-4 -15H4L11 -22L11.6 -11L15 -5L10 -4L11 0L5 1L3 7H-3L-5 1L-11 0L-10 -4L-15 -5L-11.6 -11L-11 -22Z";
    drawMarked(pen, head, "#7f8092", 1.8, () => pen.dab("M0 -9L5 1L3 7H-3L-5 1Z", "#d9d9e0"));
    bothSides(pen, () => {
      pen.dab("M9.6 -18.4V-12.6L6 -14.4Z", "#4f4d60");
      pen.shape("M2.4 -5.6L8.4 -9Q8 -4.4 2.4 -5.6Z", PAINT.gold, 0);
    });
    pen.dab("M-2.6 1.4H2.6L0 4.8Z", INK);
  },
  hawkStone(pen) {
    pen.limb("M0 -9Q-14 -21 0 -21T0 -9", PAINT.leather, 1);
    bothSides(pen, () =>
      pen.at(8, -3, { turn: -0.4 }, () => {
        drawMarked(pen, "M0 0Q11 7 3 22Q-6 10 0 0Z", PAINT.parchment, 0, () =>
          pen.line("M-5 9L9 6M-5 14L9 11M-5 19L9 17", 2.2, PAINT.leather),
        );
      }),
    );
    pen.shape("M0 -12Q12 -10 12 3Q11 15 0 17Q-11 15 -12 3Q-12 -10 0 -12Z", "#5f8a9c", 2.6);
    pen.shape("M-9 0L9 2Q6 9.6 -1 9T-9 0Z", PAINT.gold, 0);
    pen.dab(oval(0, 4, 3), INK);
    pen.line("M-9.6 -1L9.6 1.6", 1.8);
    drawGlint(pen, -5, -6, 3.4);
  },
  goatBoots(pen) {
    for (const near of [false, true]) {
      pen.at(near ? -7 : 6, near ? 3 : -2, {}, () => {
        pen.shape("M-6 -13H6L5 3Q11 6 12 12H-7Q-8 5 -5.4 1Z", shaded(PAINT.wood, near ? 0 : 0.25), 2);
        pen.shape("M-7.4 11H5L7 8.6Q12 9 13.4 16H8L7 13.4L6 16H-7.4Z", "#3a2e30", 0);
        pen.line("M0 -6l5 3M5 -6l-5 3M0 -1l5 3M5 -1l-5 3", 0.8, PAINT.parchment);
        pen.shape(puff(0, -13, 9, 5, 9), STUFF.bone, 1);
      });
    }
  },
  trollTooth(pen) {
    pen.limb("M-5 -9Q-23 -12 -14 -19Q0 -23 12 -19Q20 -12 1 -9", PAINT.leather, 1.1);
    for (const x of [-14, 11]) pen.shape(oval(x, -11.6, 3), PAINT.leaf, 0.8);
    drawMarked(pen, ribbon("-2 -9, -7 4, -2 16, 12 21", 7, 0), "#ecdca8", 2.4, () => {
      pen.line("M-9 4l4 1.6l1 3M3 1l-3 1.6", 0.7);
      drawDots(pen, "-6 -1, -3.6 0.6, 1 13", 1.1, "#8fa052");
    });
    pen.at(-2.4, -8, { turn: 0.25 }, () => pen.shape(box(-8.4, -3.4, 16.8, 6.4, 2), PAINT.slate, 1.2));
  },
} satisfies Drawings;
