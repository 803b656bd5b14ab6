// Relics of the fight and the flare.
import { pointsOf } from "#stage/paint/paths";
import { drawGlint } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";
import type { Drawings } from "./drawings";

export const ARMS = {
  thornMail(pen) {
    for (const flip of [false, true])
      pen.at(0, 0, { flip }, () =>
        pen.shape("M8 -13L13 -21L13 -11L21 -13L17 -5ZM10 5L18 6L11 10Z", "#d9cdb0", 0),
      );
    const shirt = "M-6 -15Q0 -9 6 -15L14 -12L19 -2L12 1L10 -3L12 18Q0 21 -12 18L-10 -3L-12 1L-19 -2L-14 -12Z";
    pen.shape(shirt, "#9aa6b8", 2.4);
    const row = (y: number): string => `M-20 ${y}${"q2 3.4 4 0".repeat(10)}`;
    pen.within(shirt, () => pen.line([-10, -6, -2, 2, 6, 10, 14].map(row).join(""), 0.6));
    pen.limb("M-11 -10Q2 -4 11 12", "#4f8a3c", 2);
    pen.shape("M-5 -8L-1 -12L-2 -6ZM-1 -2L-4 4L2 1ZM5 0L11 0L7 4Z", "#8ed15a", 0);
  },
  oakShield(pen) {
    const shield = "M0 -19Q8 -15 16 -16Q18 10 0 20Q-18 10 -16 -16Q-8 -15 0 -19Z";
    pen.shape(shield, "#b98548", 3);
    pen.within(shield, () => {
      pen.line("M-8 -20V20M0 -20V20M8 -20V20", 0.7);
      pen.line(shield, 5, PAINT.slate);
    });
    pen.shape(
      "M0 10Q-7 9 -4 5Q-11 2 -5 -1Q-9 -6 -3 -6Q-3 -12 0 -12T3 -6Q9 -6 5 -1Q11 2 4 5Q7 9 0 10Z",
      PAINT.leaf,
      1.2,
    );
    pen.line("M0 13V-7", 0.9);
  },
  duellistsPen(pen) {
    pen.at(0, 0, { turn: 0.78 }, () => {
      pen.shape("M-2.4 9L-3 24H3L2.4 9Z", "#8c2a2a", 1.2);
      pen.shape("M0 -26Q2 -14 7.4 -7Q4 0 4 7H-4Q-4 0 -7.4 -7Q-2 -14 0 -26Z", PAINT.steel, 2.4);
      pen.line("M0 -24V-7", 0.9);
      pen.shape(oval(0, -6, 1.8), PAINT.hollow, 0);
      pen.limb("M-11 5Q-8 10 0 8T11 12Q12 21 3 22", PAINT.gold, 1.8);
    });
    drawGlint(pen, 13, -14, 5);
  },
  censer(pen) {
    pen.shape(puff(12, -10, 7.4, 6, 6), "#ddd6ec", 1);
    pen.shape(puff(-14, -3, 5, 4, 5), "#ddd6ec", 1);
    pen.at(-3, -18, { turn: -0.14 }, () => {
      pen.limb(`${oval(0, 0, 2.2)}M0 2L-10 24M0 2L10 24M0 2V14`, PAINT.steel, 0.6);
      pen.shape("M-5 37L-3 33H3L5 37Z", PAINT.brass, 0);
      pen.shape(oval(0, 24, 11, 10.4), PAINT.brass, 3);
      pen.shape(box(-12, 23, 24, 3.2, 1.4), PAINT.gold, 0);
      for (const [x, y] of pointsOf("-5.4 20, 0 18.6, 5.4 20")) pen.shape(oval(x, y, 1.4, 2.2), "#ff6a2b", 0);
    });
  },
  signalHorn(pen) {
    pen.at(0, 0, { turn: -0.3 }, () => {
      pen.shape("M-10 6H3V19L-3.4 16L-10 19Z", PAINT.red, 1.2);
      pen.limb(box(-13, -2, 19, 9.6, 4.8), PAINT.brass, 2.2);
      pen.shape("M-19 -5L3 -6Q12 -7 17 -15V7Q12 -1 3 -1.6L-19 -2.4Z", PAINT.gold, 1.2);
      pen.shape(oval(17, -4, 3, 11), "#8a5a1c", 0);
      pen.shape(box(-21, -6.6, 3, 6, 1), PAINT.steel, 0);
    });
  },
  starShell(pen) {
    pen.limb("M4 -6Q6 -14 12 -13", PAINT.sacking, 1.4);
    pen.at(-3, 5, { turn: 0.5 }, () => {
      pen.shape(box(-3.6, -17, 7.2, 5, 1), PAINT.brass, 0);
      pen.shape(oval(0, 0, 14), "#33509c", 3.4);
      pen.shape(
        "M0 -9L2.4 -3L8.6 -2.8L3.8 1.4L5.4 7.4L0 4L-5.4 7.4L-3.8 1.4L-8.6 -2.8L-2.4 -3Z",
        PAINT.gold,
        0,
      );
    });
    pen.glow(13, -13, 10, PAINT.lamplight, 1);
    pen.shape(twinkle(13, -13, 7.4, 0.22), PAINT.flameHeart, 0);
  },
  phoenixDown(pen) {
    pen.glow(0, 0, 22, PAINT.flame, 0.8);
    const plume =
      "M-6 14Q-18 8 -15 -6Q-12 -1 -10 -2Q-13 -12 -4 -17Q-5 -10 -1 -9Q0 -19 12 -21Q7 -14 10 -9Q14 -9 17 -13Q18 -3 11 2Q14 3 17 1Q11 16 -6 14Z";
    pen.shape(plume, "#e8483a", 0);
    pen.at(-2, 4.4, { scale: 0.68 }, () => pen.dab(plume, PAINT.flame));
    pen.at(-3.6, 8, { scale: 0.4 }, () => pen.dab(plume, PAINT.gold));
    pen.limb("M-11 20Q-3 10 2 -5", PAINT.flameHeart, 0.8);
  },
  victorsCup(pen) {
    for (const flip of [false, true])
      pen.at(0, 0, { flip }, () => pen.limb("M11 -13Q21 -14 17 -5Q15 -1 7 1", PAINT.brass, 2));
    pen.shape(box(-10, 14, 20, 5.4, 1), PAINT.darkWood, 1);
    pen.shape("M-12 -17H12Q13 2 2.4 6V10L7 14H-7L-2.4 10V6Q-13 2 -12 -17Z", PAINT.gold, 3.4);
    pen.shape(oval(0, -17, 12, 2.4), "#b9801c", 0);
    pen.line("M-1 1Q-8 -3 -6 -11M1 1Q8 -3 6 -11", 2.2, PAINT.leaf);
    pen.shape(oval(0, -6, 2.4), PAINT.red, 0);
  },
} satisfies Drawings;
