// Prince Orrin Fairweight of Goldvein, in all his jewels, with a coin between his fingers.
import { sunlit } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { drawGlint } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { oval, puff } from "#stage/sprites/svg-paths";
import { CLAN_COLOURS } from "../colours";
import { drawCharge, drawCloth } from "../emblems";
import { bothSides, drawDots, drawGem, drawPlait } from "../motifs";
import { type Face, drawEyes, drawMouth, drawNose, drawSkin } from "./face";
import { drawFist } from "./hand";
import type { Portrait } from "./portrait";

const { main, light } = CLAN_COLOURS.goldvein;
const HAIR = "#b95a24";
const VELVET = "#8c2446";
const EMERALD = "#2fc47c";
const FACE: Face = { jaw: "round", skin: "#f8cca2", eyes: "#3f9a5c", brows: HAIR, bushiness: 1.3, nose: 4.8 };

export const ORRIN: Portrait = {
  expressions: {
    calm: { frown: -0.06, lids: 0.3, quirk: 2, mouth: "grin", tilt: 0.03 },
    pleased: { frown: -0.22, lids: 1, mouth: "laugh", tilt: -0.07 },
    angry: { frown: 0.42, lids: 0.1, mouth: "shout" },
  },
  backdrop(pen) {
    for (let row = 0; row < 5; row++) {
      pen.dab(`M-42 ${row * 18 - 36}${"l7 -9l7 9l-7 9zm14 0".repeat(6)}`, light, 0.16);
    }
  },
  shoulders(pen) {
    drawCloth(pen, "goldvein", "M-42 44Q-42 18 -14 13H14Q42 18 42 44Z", 38, 3);
    bothSides(pen, () => {
      pen.shape("M12 8Q30 9 31 20Q24 30 20 44H6Z", "#fffaf0", 2);
      pen.line("M25 16v2.4M20 24v2.4M24.6 23v1.6M17 35v2.4", 1.3);
    });
  },
  head(pen, expression) {
    bothSides(pen, () => pen.shape(puff(17, -10, 7, 8.6, 7), HAIR, 1.2));
    drawSkin(pen, FACE, expression, () =>
      bothSides(pen, () => pen.line("M6 2.6Q10 0 14 2.4", 0.6, "#b9704e")),
    );
    bothSides(pen, () => {
      pen.limb(oval(20, 4.6, 2.6), PAINT.gold, 1);
      drawPlait(pen, "8 22, 9 25, 9 28, 9 32", HAIR, 3.6, 2);
    });
    pen.shape(
      "M-17.6 0Q-22 8 -18 13Q-19 21 -12 22Q-9 29 -3 27Q0 30 3 27Q9 29 12 22Q19 21 18 13Q22 8 17.6 0Q15 8 8 7H-8Q-15 8 -17.6 0Z",
      HAIR,
      2,
    );
    bothSides(pen, () =>
      pen.line("M15.6 13q0.6 3.6 -2.6 3.4M10 19q0 4 -3.4 3.4M2.6 21q0.6 2.6 -1.4 3.6", 0.6),
    );
    drawGem(pen, 0, 32, 4.6, EMERALD);
    drawMouth(pen, FACE, expression);
    bothSides(pen, () =>
      pen.at(0, 6, { turn: expression.frown * 0.7 }, () =>
        pen.shape("M0 -1.6Q5 -3 9 0Q14 2.6 14.6 -2.6Q18 0 15.6 3.4Q11 7.4 0 2.6Z", sunlit(HAIR, 0.2), 0.8),
      ),
    );
    drawNose(pen, FACE);
    drawEyes(pen, FACE, expression);
    pen.dab(oval(7.8, -3.8, 5.2), PAINT.white, 0.2);
    pen.limb(oval(7.8, -3.8, 5.4), PAINT.gold, 0.7);
    pen.shape("M8 -24Q12 -40 30 -38Q36 -35 35 -27L31 -30L30 -24L26 -29Q18 -29 13 -21Z", "#fffaf0", 1.4);
    pen.shape("M-18 -18Q-31 -22 -24 -29Q-12 -38 6 -34Q22 -31 19 -18Z", VELVET, 2.6);
    pen.line("M-18 -28Q-14 -25 -13 -22M-7 -32Q-4 -28 -4 -24", 0.6);
    pen.shape("M-18.6 -21Q0 -26.6 18.6 -21L18 -15.4Q0 -20.6 -18 -15.4Z", PAINT.gold, 1);
    drawDots(pen, "-14 -19.2, -4 -20.8", 1.4, PAINT.blue);
    drawDots(pen, "-9 -20.2, 1.4 -20.9", 1.4, PAINT.red);
    drawGem(pen, 10.6, -21.6, 4.8, EMERALD);
  },
  token(pen, mood) {
    pen.at(29, 33, { turn: -0.1 }, () => {
      if (mood !== "angry") {
        pen.shape(oval(-1, -11, 6.4), main, 1.4);
        drawCharge(pen, "goldvein", -1, -11, 0.56);
        drawGlint(pen, 4, -16, mood === "pleased" ? 6 : 3.6);
      }
      drawFist(pen, FACE.skin);
      for (const [x, y] of pointsOf("-3 -0.6, -1.6 5.6"))
        drawGem(pen, x, y, 2.4, y > 0 ? PAINT.blue : PAINT.red);
    });
  },
};
