// What things stand on where the land itself would not bear them.
import type { Colour } from "#stage/colour";
import { art, extent, variants } from "#stage/sprites/art";
import { drawBoulder } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { oval } from "#stage/sprites/svg-paths";

const FOAM = "#f2fbff";
const KNOLL = "M-31 2Q-33 -8 -19 -11Q-4 -17 13 -12Q31 -10 32 1Q33 11 16 13Q2 18 -13 13Q-29 12 -31 2Z";

export const isletArt = art(extent(40, 22, 26), (pen) => {
  pen.dab(oval(0, 4, 38, 19), FOAM, 0.3);
  pen.line(oval(0, 4, 37, 18), 1, FOAM, 0.8);
  pen.shape(KNOLL, "#dcc48e", 3);
  drawBoulder(pen, 24, 11, 0.9, PAINT.slate);
});

/** Sets a place off from the trees or crags round it. */
export const clearingArt = variants(extent(48, 28, 32), (pen, colour: Colour) => {
  pen.glow(0, 3, 48, colour, 1, 0.56);
  for (const scale of [1.1, 1, 0.88]) pen.at(0, 2, { scale }, () => pen.dab(KNOLL, colour, 0.5));
});

/** A coracle is drawn in two halves, with its passenger between them. */
export const coracleArt = variants(extent(26, 16, 13), (pen, half: "far" | "near") => {
  if (half === "far") {
    pen.dab(oval(0, 3, 24, 8), FOAM, 0.3);
    pen.line(oval(0, 3, 23, 7.5), 1, FOAM, 0.85);
    return pen.outlined(() => pen.shape(oval(0, -8, 17, 5), PAINT.darkWood, 0));
  }
  const hull = "M-18 -9Q0 -2 19 -10.5Q17 6 0 6Q-16 6 -18 -9Z";
  pen.outlined(() => pen.shape(hull, "#c08d50", 2.4));
  pen.line("M-15 -3Q0 3.4 16 -3.6", 0.6);
  pen.limb("M-18 -9Q0 -2 19 -10.5", PAINT.straw, 1.2);
});
