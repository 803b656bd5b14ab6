import { PAINT } from "#stage/sprites/palette";
import { oval } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../emblems";
import { STUFF, drawMarked } from "../motifs";
import { drawSeated } from "./dwarves/dwarf";
import { OUTFITS } from "./dwarves/outfits";
import type { Part } from "./figure";
import { drawRamHead } from "./riders";

const HULL = "M-22 -19Q-20 -9 -12 -9H11Q16 -9 17 -19H21Q23 -2 12 2H-12Q-25 -1 -22 -19Z";

/** A longboat with a ram's head, whose waterline is at the origin. */
export const drawBoat: Part = (pen, figure) => {
  const { clan, main, light } = figure;
  pen.light(() => pen.dab(oval(0, 1, 26, 5), PAINT.white, 0.3));
  pen.outlined(() => {
    pen.limb("M2 -8V-42", PAINT.darkWood, 1.8);
    pen.shape("M2 -43L-7 -41.6L2 -39Z", light, 0);
    drawCloth(pen, clan, "M-9 -37H12Q18 -26 13 -15H-8Q-4 -26 -9 -37Z", -15.4, 2.4);
    drawCharge(pen, clan, 4, -27.6, 0.95);
    pen.limb("M-10.6 -37H13.6", PAINT.wood, 1.4);
    pen.at(-13, -1.6, { scale: 0.54 }, () => drawSeated(pen, OUTFITS.kin, figure));
    drawMarked(pen, HULL, PAINT.wood, 2, () =>
      pen.line("M-23 -11Q-18 -5 -11 -5H11Q18 -5 22 -11M-21 -5Q-16 -1.6 -11 -1.6H11Q17 -2 20 -5", 0.5),
    );
    for (const x of [-10, -3, 4, 11]) {
      pen.shape(oval(x, -7, 3.1), main, 0.8);
      pen.dab(oval(x, -7, 1), PAINT.gold);
    }
    pen.at(19.6, -20, { scale: 0.6 }, () => drawRamHead(pen, STUFF.bronze, PAINT.gold));
  });
  pen.light(() => pen.line("M-22 1q3 2.4 6 1.4t6 0.4t7 0t7 0t7 -0.2t10 -2.4", 1.4, PAINT.white, 0.9));
};
