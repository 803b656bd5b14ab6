// Master Durgan Coalbeard of Deepforge, fresh from the fire, with sparks still alive in his beard.
import { shaded, sunlit } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../colours";
import { drawCloth } from "../emblems";
import { STUFF, bothSides, drawDots, drawMarked } from "../motifs";
import { cog } from "../shapes";
import { type Face, drawEyes, drawMouth, drawNose, drawSkin } from "./face";
import { drawFist } from "./hand";
import type { Portrait } from "./portrait";

const { main, dark, light } = CLAN_COLOURS.deepforge;
const HAIR = "#3a323c";
const SOOT = "#2a2228";
const FACE: Face = {
  jaw: "square",
  skin: "#b57d54",
  eyes: "#6b4529",
  brows: HAIR,
  bushiness: 2.1,
  nose: 5.4,
};
const BEARD =
  "M-17 -3L-23 8L-20 8L-23 19L-19 18L-18 29L-14 26L-10 37L-6 33L0 42L6 33L10 37L14 26L18 29L19 18L23 19L20 8L23 8L17 -3Q15 6 8 6H-8Q-15 6 -17 -3Z";

export const DURGAN: Portrait = {
  expressions: {
    calm: { frown: 0.1, lids: 0.36, quirk: 1.2, mouth: "level" },
    pleased: { frown: -0.14, lids: 0.12, mouth: "laugh", tilt: 0.05 },
    angry: { frown: 0.46, lids: 0.34, mouth: "snarl" },
  },
  backdrop(pen) {
    for (const [x, y] of pointsOf("-32 -28, 35 -8")) {
      pen.dab(cog(x, y, 19, 10), dark, 0.75);
      pen.line(oval(x, y, 8), 3, main, 0.6);
    }
    pen.glow(-34, 20, 44, PAINT.flame, 0.9);
    drawDots(pen, "-34 -4, -27 -10, -37 -14, -25 0, 28 -30", 0.7, PAINT.gold);
  },
  shoulders(pen) {
    drawCloth(pen, "deepforge", "M-43 44Q-43 15 -14 11H14Q43 15 43 44Z", 36, 3);
    pen.shape("M-26 28H26L28 44H-28Z", PAINT.leather, 2);
    bothSides(pen, () => {
      pen.shape("M20 12.6L27 15L26 30H19Z", PAINT.leather, 1);
      pen.shape(box(18.6, 25, 8.4, 6, 1), PAINT.brass, 0.8);
    });
  },
  head(pen, expression) {
    drawSkin(pen, FACE, expression, () => {
      pen.glow(11, 1, 8, SOOT, 0.7, 0.6);
      pen.glow(-12, -13, 8, SOOT, 0.6);
      pen.line("M-14 0.6l5 1.6M-14 3l4 1.2", 1.2, SOOT, 0.5);
    });
    drawMarked(pen, BEARD, HAIR, 2.4, () => {
      pen.glow(-14, 34, 22, STUFF.ember, 0.75);
      bothSides(pen, () => pen.line("M16 11l1 5M12 18l0.6 6M6 21l0.6 7", 0.7, sunlit(HAIR, 0.3)));
      drawDots(pen, "-13 22, -8 29, 9 27, 15 20, -17 14, 3 35", 0.8, PAINT.lamplight);
    });
    pen.shape(box(-4.6, 29, 9.2, 5, 1), PAINT.brass, 1);
    pen.line("M-1.6 29v5M1.6 29v5", 0.5);
    drawMouth(pen, FACE, expression);
    bothSides(pen, () =>
      pen.shape("M0 4Q8 2.6 12 7Q14.6 11 14 17Q10 14 8.6 10.4Q4 10 0 8.4Z", sunlit(HAIR, 0.14), 0.8),
    );
    drawNose(pen, FACE);
    drawEyes(pen, FACE, expression);
    pen.shape("M-17.4 -13.6L-15 -20Q0 -25 15 -20L17.4 -13.6Q0 -19 -17.4 -13.6Z", shaded(PAINT.leather), 0);
    for (const x of [-7.8, 7.8]) {
      pen.shape(x < 0 ? oval(x, -21.6, 7.2) : cog(x, -22, 8.6, 10), PAINT.brass, 1.2);
      drawMarked(pen, oval(x, -21.8, 4.7), main, 0, () => {
        pen.dab(oval(x + 1, -18, 4, 2.6), PAINT.flame, 0.7);
        pen.line(`M${x - 3} -22l3 -3M${x - 1.4} -21l1.4 -1.4`, 1, light);
      });
    }
  },
  token(pen, mood) {
    const heat = mood === "angry" ? STUFF.ember : PAINT.lamplight;
    pen.at(-30, 35, { turn: -0.05 }, () => {
      pen.limb("M-2 8L1 -13Q5 -17 2.6 -22M2 8L-1 -13Q-5 -17 -2.6 -22", PAINT.slate, 1.5);
      pen.glow(0, -25, 14, heat, 0.9);
      pen.shape(box(-2.8, -32, 5.6, 13, 1), heat, 0);
      pen.dab(box(-1.2, -30.4, 2.4, 9, 1), PAINT.flameHeart);
      pen.at(0, 0, { flip: true }, () => drawFist(pen, PAINT.wood));
    });
  },
};
