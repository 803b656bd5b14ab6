// Warlord Grimma Ashbraid of Blackhammer, one-eyed and painted for war, before the spears of her host.
import { shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../colours";
import { drawCloth } from "../emblems";
import { STUFF, bothSides, drawDots, drawMarked, drawPlait } from "../motifs";
import { ribbon } from "../shapes";
import { type Face, drawEyes, drawMouth, drawNose, drawSkin } from "./face";
import { drawFist } from "./hand";
import type { Portrait } from "./portrait";

const { main, dark } = CLAN_COLOURS.blackhammer;
const HAIR = "#4c444e";
const ASH = "#b9b2b4";
const FACE: Face = {
  jaw: "square",
  skin: "#d9a274",
  eyes: "#e0951f",
  blindEye: "#cfdbe4",
  brows: "#2e262c",
  bushiness: 1.1,
  nose: 3.4,
  lips: "#8f3a34",
};

export const GRIMMA: Portrait = {
  expressions: {
    calm: { frown: 0.26, lids: 0.3, mouth: "level", tilt: 0.03 },
    pleased: { frown: 0.18, lids: 0.25, quirk: 1.6, mouth: "grin", tilt: -0.06 },
    angry: { frown: 0.54, lids: 0.2, mouth: "shout", tilt: 0.02 },
  },
  backdrop(pen) {
    pen.glow(0, 22, 56, PAINT.flame, 0.85);
    for (const [x, y] of pointsOf("-36 -12, -30 -26, -24 -34, 25 -35, 31 -24, 37 -30")) {
      pen.at(x, y, { turn: x / 260 }, () => pen.dab("M0 -4L2.4 4L0.7 6V70H-0.7V6L-2.4 4Z", dark));
    }
  },
  shoulders(pen) {
    drawCloth(pen, "blackhammer", "M-34 44Q-34 22 -12 18H12Q34 22 34 44Z", 40);
    pen.shape(box(-10, 8, 20, 16), shaded(FACE.skin, 0.25), 0);
    pen.shape("M-14 17Q0 25 14 17L16 25Q0 35 -16 25Z", STUFF.blackIron, 1.4);
    drawDots(pen, "-11 23, -5.6 25.4, 0 26.2, 5.6 25.4, 11 23", 1, PAINT.steel);
    bothSides(pen, () => {
      pen.shape(ribbon("25 22, 28 16, 30 12, 29 6", 3.4, 0), STUFF.bone, 1);
      pen.shape(ribbon("33 26, 37 22, 39 18, 39 13", 3.2, 0), STUFF.bone, 1);
      drawMarked(pen, "M16 22Q34 14 43 32L40 42Q22 38 16 22Z", STUFF.blackIron, 2, () =>
        pen.line("M16 22Q22 38 40 42", 4, PAINT.slate),
      );
    });
  },
  head(pen, expression) {
    pen.shape("M-19 2Q-28 -24 -10 -31Q6 -36 15 -22Z", HAIR, 2);
    drawSkin(pen, FACE, expression, () => {
      pen.dab("M-18 -9H18V0L13 0.6L12 7L10 0.6L-8 0.6L-9.6 9L-11.4 0.6L-13 7.6L-15 0.6H-18Z", main, 0.85);
      pen.dab("M4 -26H20V-8Q15 -10 13 -16Q9 -19 4 -19Z", HAIR, 0.4);
      pen.line("M10.6 -18L7.6 -4L5.6 7.6", 2, "#f6cdb4");
      pen.line("M8 -15.6l3.8 0.8M4.6 2.4l3.8 0.8M4.2 5.2l3.4 0.8M-4 12.6l-1.4 3.4", 0.7, "#7a3f30");
    });
    drawMouth(pen, FACE, expression);
    drawNose(pen, FACE);
    drawEyes(pen, FACE, expression);
    for (const y of [-4, 0.6]) pen.limb(oval(20.4, y, 1.8), PAINT.steel, 0.6);
    drawPlait(pen, "-19 1, -23 12, -15 20, -14 32", ASH, 5.4, 6, main);
    const sweep =
      "M9 -19Q15 -24 13 -31L9 -29.6Q8 -35 1 -37L1 -33.6Q-6 -37 -13 -34L-11 -32Q-25 -28 -23.6 -8L-22 3L-16 1Q-15 -10 -10 -13L-10 -10Q-6 -17 0 -17L-1 -14.6Q4 -19 9 -19Z";
    drawMarked(pen, sweep, HAIR, 2, () => {
      pen.dab(ribbon("8 -22, -6 -28, -21 -20, -19 4", 0.6, 3.6), ASH);
      pen.line("M8 -25Q-2 -33 -14 -28M-2 -20Q-10 -19 -13 -13", 0.6);
    });
  },
  token(pen, mood) {
    pen.at(27, 36, { turn: mood === "angry" ? -0.06 : 0.1 }, () => {
      pen.limb("M0 10V-16", PAINT.darkWood, 4);
      pen.shape("M-11 -26L-6 -24.6H6L11 -26V-11L6 -12.4H-6L-11 -11Z", "#57525f", 2);
      pen.line("M-6 -24.6V-12.4M6 -24.6V-12.4M-11 -21l2.6 1l-1 2.4", 0.7);
      pen.shape("M-2.6 -11V-26L0 -32L2.6 -26V-11Z", PAINT.steel, 1);
      pen.limb("M-3 -9H3", main, 2.4);
      drawFist(pen, PAINT.slate);
    });
  },
};
