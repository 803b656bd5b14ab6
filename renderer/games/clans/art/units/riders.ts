// Rams, and the dwarves who ride or follow them.
import { type Colour, shaded } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import { drawCharge, drawCloth } from "../emblems";
import { STUFF } from "../motifs";
import { type Outfit, drawAstride, drawDwarf, drawSeated } from "./dwarves/dwarf";
import { OUTFITS } from "./dwarves/outfits";
import { type Figure, type Part, bobOf } from "./figure";
import { drawOnLegs } from "./legs";
import { drawWheel } from "./machines/fittings";

const FLEECE = "#f1e6cf";

/** About the back of the skull. */
export function drawRamHead(pen: Pen, face: Colour, horn: Colour, eye: Colour = INK): void {
  pen.shape("M-4 -3Q0 -7 5 -4Q9 -1 11 3.4Q11 7 7 7Q1 7 -3 4Z", face, 1.2);
  pen.dab(oval(5, -0.2, 0.95, 1.1), eye);
  pen.line("M3.4 -2l3 1M9.6 3.2l-0.8 0.6M7 5.4h2.6", 0.7);
  pen.shape(
    "M3.6 -4Q1 -10 -4.6 -8.4Q-10.6 -6 -9 1Q-7 7 -1 5.6Q2.6 4.4 2.6 0.6Q0.6 3 -2 2.2Q-4.6 1 -3.8 -1.8Q-2.4 -4 0.6 -1.8Z",
    horn,
    1.2,
  );
  pen.line("M-0.4 -8.2L-1 -3M-5.4 -8L-3 -2.8M-9.2 -2.6L-4 -1M-7.6 3.6L-3.4 1.2M-3 5.8L-2 2.4", 0.5);
}

export function drawRam(pen: Pen, figure: Figure, fleece: Colour, face: Colour, load: () => void): void {
  drawOnLegs(
    pen,
    { build: "hoofed", colour: face, length: 11, hips: [-11, 6] },
    figure,
    () => {
      pen.shape(oval(-17, -18, 3, 2.2), fleece, 0);
    },
    () => {
      pen.shape(puff(-1.6, -15, 17, 8.6, 13), fleece, 2);
      pen.shape(puff(11.6, -17, 7, 8.6, 8), fleece, 1.4);
      load();
      pen.at(16, -21, { turn: figure.lift * 0.06 }, () => drawRamHead(pen, face, PAINT.straw));
    },
  );
}

export function drawRider(pen: Pen, outfit: Outfit, figure: Figure): void {
  pen.at(-4, -16.6, { scale: 0.8, turn: figure.swing * 0.03 }, () => drawAstride(pen, outfit, figure));
}

export const RIDERS = {
  cavalry(pen, figure) {
    pen.groundShadow(0, 0, 20);
    drawRam(pen, figure, FLEECE, "#b08a68", () => {
      drawCloth(pen, figure.clan, "M-11 -23H5V-11Q-3 -9.4 -11 -11Z", -11);
      drawRider(pen, OUTFITS.cavalry, figure);
    });
  },
  lancer(pen, figure) {
    pen.groundShadow(0, 0, 21);
    drawRam(pen, figure, "#6f6470", STUFF.mail, () => {
      drawCloth(pen, figure.clan, `M-13 -23Q-19 -21 ${-19 - figure.lift} -6H8V-23Z`, -6.2);
      pen.shape("M7 -23L17 -19Q20 -11 15 -7.4L7 -8Z", PAINT.steel, 1.6);
      pen.line("M7 -13L18 -12", 1.2, PAINT.brass);
      drawRider(pen, OUTFITS.lancer, figure);
    });
  },
  tribe(pen, figure) {
    const { clan, isWoman } = figure;
    pen.groundShadow(0, 0, 28, 7);
    pen.at(15, -3, { scale: 0.7 }, () =>
      drawRam(pen, figure, FLEECE, "#b08a68", () => pen.limb("M6 -23V-9M6 -15H-26", PAINT.leather, 2)),
    );
    pen.outlined(() => {
      pen.at(-11, bobOf(figure) * 0.4 - 5, {}, () => {
        drawCloth(pen, clan, "M-13 -14Q-17 -33 -8 -33Q-1 -31.4 7 -33Q13 -32 11 -14Z", -15.6, 2.4);
        drawCharge(pen, clan, -4.6, -25.4, 0.7);
        pen.shape(oval(8, -22.4, 4.6, 9.4), shaded(figure.dark, 0.5), 0);
        pen.at(8, -9.6, { scale: 0.46 }, () => drawSeated(pen, OUTFITS.kin, { ...figure, isWoman: true }));
        pen.shape(box(-14.6, -15.4, 29, 7.4, 1), PAINT.wood, 1.2);
        pen.line("M-14.6 -11.8H14.4", 0.5);
      });
      drawWheel(pen, -12, -8.4, 6.6, figure);
    });
    pen.at(-24, 4, { scale: 0.64 }, () =>
      pen.outlined(() =>
        drawDwarf(pen, OUTFITS.kin, {
          ...figure,
          isWoman: !isWoman,
          swing: -figure.swing,
          lift: -figure.lift,
        }),
      ),
    );
    pen.at(2, 5, { scale: 0.72 }, () => pen.outlined(() => drawDwarf(pen, OUTFITS.elder, figure)));
  },
} satisfies Record<string, Part>;
