// Each hangs above its shadow, which is at the origin.
import { TURN } from "#stage/maths";
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../../emblems";
import { STUFF, drawDots, drawMarked } from "../../motifs";
import { drawSeated } from "../dwarves/dwarf";
import { OUTFITS } from "../dwarves/outfits";
import type { Part } from "../figure";

const ENVELOPE = "M-5 -31Q-17.6 -38 -17.6 -47Q-17 -61 0 -61T17.6 -47Q17.6 -38 5 -31Z";
const BASKET = "M-9 -13.6H9L7.4 -5H-7.4Z";

export const FLYERS = {
  balloon(pen, figure) {
    const { clan, light, lift } = figure;
    pen.groundShadow(0, 1, 12);
    pen.at(0, lift, { turn: figure.swing * 0.02 }, () =>
      pen.outlined(() => {
        pen.line("M-8.4 -13L-11 -36M8.4 -13L11 -36", 0.9);
        drawCloth(pen, clan, ENVELOPE, -35.6, 3.4);
        pen.within(ENVELOPE, () => {
          pen.dab("M0 -61Q-18 -54 -12.6 -40H-8Q-11 -54 0 -61Q11 -54 8 -40H12.6Q18 -54 0 -61Z", light);
          pen.line("M-18 -40H18", 1.2, PAINT.leather);
        });
        drawCharge(pen, clan, 0, -48.6, 0.9);
        pen.shape(box(-6, -32.6, 12, 2.6, 1), PAINT.brass, 0);
        pen.at(-1, -4.6, { scale: 0.62 }, () => drawSeated(pen, OUTFITS.lookout, figure));
        drawMarked(pen, BASKET, PAINT.straw, 1.6, () =>
          pen.line("M-9 -9H9M-4 -14V-5M0 -14V-5M4 -14V-5", 0.5),
        );
        pen.shape(box(-10, -14.6, 20, 2.6, 1.2), PAINT.wood, 0);
        pen.shape(oval(-9.6, -8.6, 2.2, 3), PAINT.sacking, 0.8);
      }),
    );
  },
  gyrocopter(pen, figure) {
    const { clan, main, phase, lift } = figure;
    const blade = 8 + 17 * Math.abs(Math.cos(phase * TURN));
    pen.groundShadow(0, 1, 17);
    pen.at(0, lift - 1, { turn: 0.06 }, () => {
      pen.dab(oval(-5, -44, 25, 3.6), PAINT.white, 0.4);
      pen.outlined(() => {
        pen.limb("M-10 -19L-26 -24M-10 -14L-26 -23", PAINT.brass, 1.2);
        pen.shape("M-22 -23L-25 -32H-29.6L-28 -19Z", main, 1);
        pen.limb("M-8 -22L-5 -44", PAINT.iron, 2);
        pen.shape(`M-5 -44l${-blade} -1.6v3Zl${blade} -1.4v3Z`, PAINT.parchment, 0);
        pen.shape(oval(-5, -44.4, 2.6, 2), PAINT.brass, 0);
        pen.shape(box(-15, -29, 9, 12, 3.4), STUFF.bronze, 1.6);
        pen.at(3, -13, { scale: 0.68 }, () => drawSeated(pen, OUTFITS.engineer, figure));
        pen.limb("M-5 -11L-7 -6M8 -11L10 -6M-12 -6H14Q17 -6 18 -8.6", PAINT.iron, 1.2);
        for (const y of [-18.6, -15.4]) pen.shape(box(14, y, 11, 2.6), STUFF.blackIron, 0);
        drawCloth(
          pen,
          clan,
          "M-14 -22H-4Q3 -19 9 -23Q18 -23 19 -16Q17 -9.6 6 -9.6H-4Q-13 -11 -14 -22Z",
          -10.4,
        );
        pen.shape("M13 -22.4Q18.6 -21 19 -16Q18 -12 13 -10.4Q15 -16 13 -22.4Z", PAINT.brass, 0.8);
        drawDots(pen, "-9 -19, -4 -18.4, 1 -17.6, 6 -18.2, 10.6 -19.4", 0.6, figure.dark);
      });
    });
  },
} satisfies Record<string, Part>;
