// Regalia and brews.
import { drawFire, drawGlint } from "#stage/sprites/curios";
import { PAINT } from "#stage/sprites/palette";
import { box, oval } from "#stage/sprites/svg-paths";
import { STUFF, bothSides, drawDots, drawGem, drawMarked } from "../motifs";
import { beside, ribbon, rungs } from "../shapes";
import type { Drawings } from "./drawings";

const LINKS = 6;

export const HALL = {
  ironCrown(pen) {
    pen.shape("M-15 0L-12 -13L-6 -5L6 -5L12 -13L15 0Z", STUFF.blackIron, 0);
    const crown = "M-17 12L-20 -12L-9 -2L0 -18L9 -2L20 -12L17 12Q0 18 -17 12Z";
    drawMarked(pen, crown, "#7c8398", 3, () => pen.line("M-19 9Q0 15 19 9", 6, PAINT.iron));
    bothSides(pen, () => {
      drawDots(pen, "4 11.9, 9 11.3, 14 10.3", 1.1, PAINT.steel);
      pen.shape(oval(19.6, -12.6, 2.2), PAINT.brass, 0);
    });
    pen.shape(oval(0, -18, 2.4), PAINT.brass, 0);
    drawGem(pen, 0, 0, 5.4, PAINT.red);
  },
  merchantChain(pen) {
    bothSides(pen, () => {
      for (let link = 0; link <= LINKS; link++) {
        const [x, y] = beside("2 -18, 22 -20, 19 -2, 5 4", link / LINKS);
        if (link % 2) pen.shape(oval(x, y, 3.2), link === 3 ? "#2fc47c" : PAINT.brass, 0.8);
        else pen.limb(oval(x, y, 2.4), PAINT.gold, 1.3);
      }
    });
    pen.shape(oval(0, 11, 10.4), PAINT.gold, 2);
    pen.line("M0 5V17M-3 17H3M-5.4 7H5.4M-5 7L-7.4 12.6H-2.6ZM5 7L7.4 12.6H2.6Z", 0.9, "#8a5210");
  },
  boundaryRod(pen) {
    pen.shape("M0 20L2 14L9 12L17 13L20 20Z", PAINT.stone, 1.6);
    pen.shape("M5 13L5.6 8L12 6L16 9L15 13Z", PAINT.slate, 1.2);
    pen.shape(oval(10.6, 4.4, 3.4, 2.6), PAINT.stone, 1);
    pen.at(-3, 0, { turn: 0.4 }, () => {
      const shaft = "0 20, 0 10, 0 0, 0 -12";
      drawMarked(pen, ribbon(shaft, 2.4, 2.4), PAINT.parchment, 0, () =>
        pen.line(rungs(shaft, 4, 4, 4), 4, PAINT.red),
      );
      pen.shape("M-2.8 18H2.8L0 24Z", PAINT.gold, 0);
      pen.shape("M-3 -10L-6 -16L0 -23L6 -16L3 -10Z", PAINT.gold, 1.4);
      drawGem(pen, 0, -15.4, 3, PAINT.blue);
    });
  },
  mountainHeart(pen) {
    pen.glow(0, -3, 21, STUFF.ember, 0.9);
    pen.shape("M-20 20L-15 3L-9 10L0 6L9 10L14 1L20 20Z", "#6d7288", 2);
    const heart = "M0 -12L6 -18H12L17 -12V-4L0 15L-17 -4V-12L-12 -18H-6Z";
    drawMarked(pen, heart, "#e8362e", 0, () => {
      pen.dab("M0 -6L17 -12V-4L0 15Z", "#a8182c");
      pen.dab("M-12 -18H-6L0 -12V-6L-17 -12Z", "#ff8a66");
      pen.dab("M0 -7L6 -12L10 -7L0 5L-10 -7L-6 -12Z", PAINT.flame);
      pen.glow(0, -4, 9, PAINT.flameHeart, 0.95);
    });
    drawGlint(pen, -11, -14, 5.4);
  },
  blackStout(pen) {
    pen.limb("M9 -6Q21 -8 19 4Q18 12 9 12", STUFF.mail, 3);
    drawMarked(pen, "M-13 -11H9L11 18H-15Z", "#3d2a26", 2, () =>
      pen.line("M-8 -11L-9 18M-2 -11V18M4 -11L5 18", 0.7, PAINT.leather),
    );
    for (const y of [-3, 14]) pen.shape(box(-15.4, y, 26.8, 4.4, 1), STUFF.mail, 1);
    pen.shape(
      "M-15 -8Q-19 -16 -11 -17Q-8 -23 -2 -19.6Q5 -23 7 -17Q14 -16 11 -9Q7 -6 3 -8.6Q0 -6 -4 -8Q-4 1 -7.6 0Q-10 -1 -10 -7.6Z",
      "#f6e6c0",
      1.6,
    );
  },
  marchingAle(pen) {
    pen.limb("M-10 -6Q-12 -21 0 -21T10 -6", PAINT.leather, 2);
    pen.shape(box(-2.4, -14, 4.8, 6, 1), PAINT.sacking, 0);
    const keg = "M-15 -6Q0 -14 14 -6Q19 5 14 16Q0 24 -15 16Z";
    drawMarked(pen, keg, "#c08a48", 2.6, () => {
      pen.line("M-15 -1Q0 -6 17 -1M-15 5H17M-15 11Q0 16 17 11", 0.6);
      pen.line("M-8 -11Q-4 5 -8 21M8 -11Q12 5 8 21", 2.8, PAINT.iron);
    });
    pen.shape(oval(-14.6, 5, 4, 11), PAINT.straw, 1);
    pen.limb("M-15 8H-20V11", PAINT.brass, 1.8);
    pen.shape("M-20 14Q-23 19 -20 19.6Q-17 19 -20 14Z", PAINT.lamplight, 0);
  },
  emberMead(pen) {
    const horn = "-7 -7, -9 16, 12 24, 20 4";
    drawMarked(pen, ribbon(horn, 10, 0.6), STUFF.bone, 2.2, () => {
      pen.line(rungs(horn, 12, 3, 3), 2.8, PAINT.brass);
      pen.dab(oval(20, 4, 4), PAINT.brass);
    });
    pen.shape(oval(-7, -7, 11, 4), PAINT.gold, 0);
    pen.shape(oval(-7, -7, 8.6, 2.4), STUFF.ember, 0);
    drawFire(pen, -7, -7, 13);
    drawDots(pen, "4 -15, 7 -10, -17 -15", 1, PAINT.lamplight);
  },
} satisfies Drawings;
