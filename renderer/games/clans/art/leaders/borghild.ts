// Thane Borghild Stonebrow of Ironhold, with the book of her grudges, before a wall scored with the count of them.
import { shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { drawBook } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../colours";
import { drawCharge } from "../emblems";
import { STUFF, bothSides, drawDots, drawGem, drawMarked, drawPlait } from "../motifs";
import { scales, shaggy } from "../shapes";
import { type Face, drawEyes, drawMouth, drawNose, drawSkin } from "./face";
import { drawFist } from "./hand";
import type { Portrait } from "./portrait";

const { main, dark, light } = CLAN_COLOURS.ironhold;
const HAIR = "#d9d9e0";
const FACE: Face = {
  jaw: "square",
  skin: "#e8bf9c",
  eyes: "#6f9cc9",
  brows: "#b4b4c0",
  bushiness: 1.4,
  nose: 3.8,
  lips: "#b97c72",
};
const WRINKLES =
  "M3.6 0.6Q8 2.6 12 0.4M12.6 -3.4l2.6 -1M12.6 -2l2.6 0.8M5 5.4Q9 8 8.6 13M12.6 5Q13.4 8 12 11M0 14.4Q2 14.2 3 15M0 -14.4Q5 -15.4 10 -14";

export const BORGHILD: Portrait = {
  expressions: {
    calm: { frown: 0.16, lids: 0.42, mouth: "grim" },
    pleased: { frown: 0, lids: 0.4, quirk: 1.6, mouth: "smirk", tilt: -0.03 },
    angry: { frown: 0.46, lids: 0.42, mouth: "snarl" },
  },
  backdrop(pen) {
    for (let row = 0; row < 6; row++) {
      const joints = "v13m22 -13".repeat(5);
      pen.line(`M-40 ${row * 13 - 38}h80M${(row % 2) * 11 - 44} ${row * 13 - 38}${joints}`, 0.8, dark, 0.6);
    }
    for (const [x, y] of pointsOf("-37 -35, -37 -22, -37 -9, 29 -35, 29 -22, 29 -9")) {
      pen.line(`M${x} ${y}${"v7m2.4 -7".repeat(4)}M${x - 1} ${y + 6}l9.4 -5`, 0.7, light, 0.7);
    }
  },
  shoulders(pen) {
    pen.shape("M-40 44Q-40 22 -14 16H14Q40 22 40 44Z", main, 3);
    bothSides(pen, () => pen.shape(shaggy(21, 20, 17, 10, 15), "#6f6672", 2));
    drawMarked(pen, "M-12 12H12L14 44H-14Z", STUFF.mail, 2, () =>
      pen.line(scales(-15, 16, 30, 26, 3.6), 0.5),
    );
    pen.limb("M-12 22Q0 33 12 22", PAINT.iron, 1.6);
    pen.shape(oval(0, 30, 6), main, 1.2);
    drawCharge(pen, "ironhold", 0, 30, 0.6);
  },
  head(pen, expression) {
    pen.shape("M-20 6Q-27 -28 0 -29T20 6Z", shaded(HAIR, 0.15), 2);
    drawSkin(pen, FACE, expression, () => bothSides(pen, () => pen.line(WRINKLES, 0.6, "#8a5a48")));
    drawMouth(pen, FACE, expression);
    drawNose(pen, FACE);
    drawEyes(pen, FACE, expression);
    bothSides(pen, () => {
      drawPlait(pen, "19 4, 20 14, 17 22, 17 32", HAIR, 4.6, 6, PAINT.iron);
      pen.shape("M8 -19Q15 -14 15.6 2Q20 5 22 0Q23 -14 17 -22Z", HAIR, 1.4);
      pen.line("M15 -15Q19 -8 18.6 0", 0.5);
    });
    const crown =
      "M-19.6 -16L-21 -33H-14V-28H-10.6V-34.6H-4V-29H4V-34.6H10.6V-28H14V-33H21L19.6 -16Q0 -20.6 -19.6 -16Z";
    drawMarked(pen, crown, "#7c8398", 2.4, () => pen.line("M-21 -19Q0 -23.6 21 -19", 4.4, PAINT.iron));
    drawDots(
      pen,
      "-16.6 -19.8, -11.6 -20.6, -6.6 -21.1, 6.6 -21.1, 11.6 -20.6, 16.6 -19.8",
      0.9,
      PAINT.steel,
    );
    drawGem(pen, 0, -22.4, 4.4, main);
  },
  token(pen, mood) {
    pen.at(-26, 31, { turn: -0.16, scale: 0.8 }, () => {
      drawBook(pen, "#5c2a28");
      pen.shape(box(4, -7, 10, 4.4, 1), STUFF.mail, 0);
      pen.line("M-6 -13v6m2.4 -6v6m2.4 -6v6M-7 -8l7 -4", 0.9, mood === "angry" ? STUFF.ember : PAINT.brass);
    });
    pen.at(-18, 36, { scale: 0.85, turn: -0.2 }, () => drawFist(pen, FACE.skin));
  },
};
