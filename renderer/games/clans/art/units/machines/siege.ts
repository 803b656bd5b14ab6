import { PAINT } from "#stage/sprites/palette";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../../emblems";
import { STUFF, drawDots } from "../../motifs";
import { drawRune } from "../../runes";
import { OUTFITS } from "../dwarves/outfits";
import type { Part } from "../figure";
import { drawCrew, drawWheel } from "./fittings";

export const SIEGE_ENGINES = {
  catapult(pen, figure) {
    pen.groundShadow(1, 0, 25, 6);
    pen.outlined(() => {
      pen.at(9, -11, { turn: -0.62 + figure.lift * 0.03 }, () => {
        pen.shape(box(-1.7, -26, 3.4, 27), PAINT.wood, 1);
        pen.shape(puff(3.6, -27, 5, 5, 5), PAINT.stone, 1.6);
        pen.shape("M1.6 -33Q-5 -32 -5 -27T1.6 -21Z", PAINT.iron, 1);
      });
      pen.limb("M23 -10L15 -26M2 -10L13 -22", PAINT.darkWood, 2.2);
      pen.shape(box(12, -31, 4.4, 22), PAINT.wood, 1);
      pen.shape(oval(13, -30, 3.6), PAINT.sacking, 1);
      drawCloth(pen, figure.clan, "M16.4 -28H26V-14L21 -16L16.4 -14Z", -24.4, 1);
      drawCharge(pen, figure.clan, 21.2, -20.2, 0.5);
      pen.shape(box(-10, -12, 36, 5.4, 1), PAINT.wood, 1.2);
      pen.shape(oval(9, -10, 3.4), PAINT.straw, 0);
      pen.line("M7 -12l3.6 4.4M9.4 -13l2.6 3.2M6 -9.6l2 2.6", 0.5);
      for (const x of [-2, 19]) drawWheel(pen, x, -5.4, 5.6, figure);
    });
    drawCrew(pen, -17, OUTFITS.loader, figure);
  },
  bombard(pen, figure) {
    pen.groundShadow(1, 0, 25, 6);
    pen.outlined(() => {
      pen.at(5, -15, { turn: -0.62 + figure.lift * 0.02 }, () => {
        pen.shape(oval(-10, 0, 2.4), STUFF.bronze, 0);
        pen.shape("M-4 -6.4L18 -8V8L-4 6.4Q-10 6 -10 0T-4 -6.4Z", STUFF.bronze, 2.6);
        for (const x of [0, 8]) pen.shape(box(x, -8, 2.6, 16, 1), PAINT.iron, 0);
        pen.shape(box(15.6, -9.6, 5.4, 19.2, 2.4), PAINT.brass, 1);
        pen.shape(oval(20.4, 0, 2.6, 7.4), PAINT.hollow, 0);
      });
      drawCloth(pen, figure.clan, "M-8 -5V-11L1 -13L4 -17H10L14 -12L22 -11V-5Z", -5.6, 1.4);
      pen.shape(oval(7, -13.6, 2), PAINT.brass, 0);
      for (const x of [-2, 17]) drawWheel(pen, x, -4.4, 4.8, figure, PAINT.slate);
    });
    drawCrew(pen, -17, OUTFITS.gunner, figure);
  },
  greatCannon(pen, figure) {
    pen.groundShadow(1, 0, 27, 6);
    pen.outlined(() => {
      pen.shape("M6 -18L-20 -4V0H-14L8 -8Z", STUFF.blackIron, 1);
      pen.at(2, -21, { turn: -0.4 + figure.lift * 0.015 }, () => {
        pen.shape(oval(-16, 0, 2.8), PAINT.gold, 0);
        pen.shape("M-9 -7.4L26 -4.6V4.6L-9 7.4Q-15 7 -15 0T-9 -7.4Z", STUFF.mithril, 2.6);
        pen.shape(box(7.6, -5.8, 14.4, 11.6), "#39466a", 1.4);
        for (const rune of [0, 1]) drawRune(pen, 11.8 + rune * 6, 0, rune, 0.66);
        for (const x of [-9, 5.4]) pen.shape(box(x, -7.8, 2.6, 15.6, 1), PAINT.gold, 0);
        pen.shape("M21 -5.6L19 -11L25 -7.4L33 -6.6L31 -2.6L27 -2V2L31 2.6L32 6.4L21 6Z", PAINT.gold, 1.2);
        pen.dab(oval(25.6, -4.6, 1.2, 0.9), PAINT.red);
        pen.glow(30, 0, 5, PAINT.magic, 0.9);
      });
      drawCloth(pen, figure.clan, "M-5 -8L-6 -22L-1 -27L9 -24L16 -8Z", -20.4);
      drawDots(pen, "-1 -25, 7.4 -22.6", 0.7, PAINT.gold);
      drawWheel(pen, 5, -9.4, 9.8, figure, PAINT.brass);
    });
    drawCrew(pen, -19, { ...OUTFITS.gunner, hat: OUTFITS.engineer.hat }, figure);
  },
} satisfies Record<string, Part>;
