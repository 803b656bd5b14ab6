// Lorekeeper Ylva Farsight of Runesmith, on the road by night, with a rune alight over her hand.
import { shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { drawGlint } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../colours";
import { drawCloth } from "../emblems";
import { bothSides, drawDots, drawGem, drawMarked, drawPlait } from "../motifs";
import { drawRune } from "../runes";
import { type Face, drawEyes, drawMouth, drawNose, drawSkin } from "./face";
import type { Portrait } from "./portrait";

const { main, dark, light } = CLAN_COLOURS.runesmith;
const HAIR = "#f2cf72";
const FACE: Face = {
  jaw: "heart",
  skin: "#fad9bb",
  eyes: "#2aa4dc",
  brows: "#b9853c",
  bushiness: 0.6,
  nose: 2.7,
  lips: "#d9706c",
};

export const YLVA: Portrait = {
  expressions: {
    calm: { frown: -0.08, lids: 0, quirk: 1, mouth: "smile", tilt: 0.06 },
    pleased: { frown: -0.2, lids: 1, mouth: "laugh", tilt: -0.08 },
    angry: { frown: 0.4, lids: 0.28, mouth: "grim" },
  },
  backdrop(pen) {
    pen.dab(box(-40, -40, 80, 80, 0), "#1f1a52", 0.65);
    pen.dab("M-40 8L-33 -4L-26 6L0 0L27 4L34 -8L40 0V40H-40Z", "#1c1540");
    pen.line("M-36 -20L-31 -33L-23 -30L-17 -37M24 -35L33 -31L35 -21", 0.4, light, 0.6);
    for (const [x, y] of pointsOf("-36 -20, -31 -33, -23 -30, -17 -37, 24 -35, 33 -31, 35 -21"))
      drawGlint(pen, x, y, 2);
  },
  shoulders(pen) {
    for (const [x, turn] of pointsOf("-31 -0.35, -26 -0.12")) {
      pen.at(x, 14, { turn }, () => {
        pen.shape(box(-3, -13, 6, 30, 1), PAINT.parchment, 1.2);
        pen.shape(oval(0, -13, 3, 1.5), PAINT.sacking, 0);
        pen.line("M-3 -5h6", 1.4, PAINT.red);
      });
    }
    drawCloth(pen, "runesmith", "M-35 44Q-34 23 -12 19H12Q34 23 35 44Z", 39, 3);
    pen.shape("M-24 17L-18 19.6L-19 44H-25Z", PAINT.leather, 1);
    pen.shape("M0 -37Q22 -32 26 -6Q30 18 0 29Q-30 18 -26 -6Q-22 -32 0 -37Z", main, 3);
    pen.shape("M0 -31Q19 -27 22 -5Q24 15 0 25Q-24 15 -22 -5Q-19 -27 0 -31Z", dark, 0);
    pen.shape("M-6 10H6V20L0 25L-6 20Z", shaded(FACE.skin, 0.22), 0);
    drawGem(pen, 0, 28, 3.8, PAINT.magic);
  },
  head(pen, expression) {
    pen.shape("M-19 9Q-25 -28 0 -28T19 9Z", shaded(HAIR, 0.2), 0);
    drawSkin(pen, FACE, expression, () => {
      bothSides(pen, () => drawDots(pen, "6 2.4, 8.4 3.6, 10.6 2.2, 12 4.2, 9.6 5.6", 0.45, "#b9704e"));
      pen.glow(18, 10, 14, PAINT.magic, 0.5);
    });
    drawMouth(pen, FACE, expression);
    drawNose(pen, FACE);
    drawEyes(pen, FACE, expression);
    drawPlait(pen, "-17 4, -18 14, -12 20, -12 31", HAIR, 4.2, 6, PAINT.magic);
    const fringe =
      "M-19 5Q-25 -28 0 -28.6Q25 -28 19.6 4Q19 10 15 13Q17 4 15 -6Q13 -14 3 -21Q-1 -14 -10 -12.6L-8.6 -15.6Q-15 -10 -15 3Z";
    drawMarked(pen, fringe, HAIR, 1.6, () =>
      pen.line("M3 -21L4 -28M1 -25Q-12 -23 -17 -9M7 -24Q17 -18 18 -4", 0.6, shaded(HAIR, 0.5)),
    );
    drawRune(pen, 3, -14.6, 0, 0.5);
  },
  token(pen, mood) {
    const shine = mood === "angry" ? "#ff5a7a" : PAINT.magic;
    pen.shape("M20 44L23 35L34 36L35 44Z", dark, 1);
    pen.shape("M23 36Q18 33 17 27Q19 25 21 28L23 30H31L35 25Q38 24.6 37.6 28Q36 35 32 37Z", FACE.skin, 1);
    pen.line("M35.4 28.4Q34 32 31 33M23 30Q26 31 26.6 33.6", 0.6);
    pen.glow(28, 17, 17, shine, 0.7);
    pen.line(oval(28, 17, 8.6), 0.6, PAINT.white, 0.8);
    drawRune(pen, 28, 17, 3, 1.35, shine);
    drawRune(pen, 34, 1, 2, 0.7, shine);
    drawRune(pen, 30.6, -11, 1, 0.5, shine);
  },
};
