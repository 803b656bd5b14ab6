// What things stand on where the land itself would not bear them.
import type { Colour } from "#stage/colour";
import { art, extent, variants } from "#stage/sprites/art";
import { drawBoulder } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { oval } from "#stage/sprites/svg-paths";

const FOAM = "#f2fbff";
const SHALLOWS = "#9fd6ec";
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

/** The water round the shins of one who wades. It is drawn over them. */
export const wadingArt = art(extent(20, 10), (pen) => {
  pen.dab(oval(0, 0, 12, 4.6), SHALLOWS, 0.85);
  pen.line("M-11 -2Q0 2 11 -2", 1.1, FOAM, 0.9);
  pen.line("M-15 -3Q-19 2 -9 5M15 -3Q19 2 9 5", 1, FOAM, 0.75);
});

/** The crossing at Wren's Ford: a post on each bank, the rope between them, and pebbles under bright water. */
export const crossingArt = art({ left: 26, right: 40, up: 66, down: 46 }, (pen) => {
  pen.glow(0, 0, 26, PAINT.straw, 0.55);
  for (let pebble = 0; pebble < 11; pebble++) {
    const [x, y] = [((pebble * 17) % 29) - 14, pebble * 3.2 - 16];
    pen.dab(oval(x, y, 2.2 + (pebble % 3) * 0.6, 1.6), pebble % 2 ? FOAM : "#b9a678", 0.75);
  }
  const drawPost = (x: number, y: number): void => {
    pen.groundShadow(x, y, 7);
    pen.outlined(() => pen.shape(`M${x - 3.4} ${y}v-25q3.4 -3 6.8 0v25q-3.4 2 -6.8 0Z`, "#a9773f"));
    for (const turn of [17, 20]) pen.limb(`M${x - 3.6} ${y - turn}q3.6 2 7.2 0`, PAINT.straw, 1.6);
  };
  drawPost(17, -32);
  pen.limb("M17 -49Q19 6 30 17", PAINT.straw, 2);
  drawPost(30, 36);
});
