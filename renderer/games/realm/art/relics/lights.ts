// Relics of the lamp, the tower and the beacon.
import { TURN } from "#stage/maths";
import { GLASS, drawFire, drawGlint } from "#stage/sprites/curios";
import { drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { drawCrystal } from "#stage/sprites/props";
import { box, oval, puff } from "#stage/sprites/svg-paths";
import type { Drawings } from "./drawings";

export const LIGHTS = {
  tinderbox(pen) {
    pen.shape("M-16 2L-19 -15L9 -17L13 2Z", PAINT.slate, 2);
    pen.shape(puff(-2, 2, 12, 5, 8), PAINT.straw, 1);
    pen.shape(box(-17, 3, 32, 14, 2.4), "#aab4c4", 3);
    pen.limb("M-7 8Q-10 13 -5 13H3Q8 13 5 8", PAINT.iron, 1.4);
    pen.shape("M10 -8L16 -13L20 -7L15 -2Z", PAINT.iron, 1);
    drawFire(pen, -2, 0, 13);
    drawGlint(pen, 9, -4);
  },
  watchersLens(pen) {
    pen.limb("M7 7L17 17", PAINT.darkWood, 4.4);
    pen.shape(oval(-4, -4, 15), PAINT.brass, 1.6);
    pen.shape(oval(-4, -4, 11.6), GLASS, 0);
    pen.dab("M-14 -4Q-4 -13 6 -4Q-4 5 -14 -4Z", PAINT.white);
    pen.line("M-14 -4Q-4 -13 6 -4Q-4 5 -14 -4Z", 1);
    pen.dab(oval(-4, -4, 4.2), "#2f9470");
    pen.dab(oval(-4, -4, 2), PAINT.hollow);
    drawGlint(pen, -10, -11);
  },
  masonsMark(pen) {
    pen.shape("M-17 -7L-9 -15H17L10 -7Z", "#e8e0cc", 0);
    pen.shape("M10 -7L17 -15V9L10 17Z", "#8f8878", 0);
    pen.shape(box(-17, -7, 27, 24), PAINT.stone, 1);
    pen.line("M-11 13L-3.6 -3L4 13M-11 3L-3.6 11L4 3", 2, "#8a3a2a");
    pen.line("M-17 0l3 1M7 17l-1 -3M2 -15l-2 4", 0.7);
  },
  everburningWick(pen) {
    pen.limb("M0 10C-8 -1 -19 4 -18 11S-6 19 0 10S17 2 18 9S8 21 0 10", PAINT.parchment, 2.8);
    pen.limb("M0 10Q3 4 0 -2", PAINT.parchment, 2.8);
    pen.line("M-17 8l-2 2M-11 3.6l-1 2.4M-10 15l-1 2.4M11 3l-1 2.4M11 14.6l-1 2.4M17 9l2 2", 0.7);
    pen.glow(0, -10, 14, PAINT.magic, 0.8);
    pen.shape("M0 0C-10 -1 -7 -11 -3 -14Q0 -17 0 -22Q10 -12 7 -5Q6 0 0 0Z", "#59b8ff", 0);
    pen.dab("M0 -1C-5 -2 -3 -8 0.4 -12Q6 -3 0 -1Z", PAINT.white);
  },
  sunShard(pen) {
    pen.glow(0, 0, 23, PAINT.gold, 0.9);
    for (let ray = 0; ray < 8; ray++)
      pen.at(0, 0, { turn: ((ray + 0.9) / 8) * TURN }, () =>
        pen.shape("M-2.6 -12L0 -20L2.6 -12Z", PAINT.flame, 0),
      );
    pen.shape("M7 -20L10 -3L3 12L-7 20L-9 3L-3 -11Z", PAINT.gold, 0);
    pen.dab("M7 -20L0 0L-9 3L-3 -11Z", PAINT.flameHeart);
    pen.dab("M0 0L10 -3L3 12L-7 20Z", "#f09a1e");
    drawGlint(pen, 0, -1, 6);
  },
  shadowJar(pen) {
    pen.shape(box(-6, -19, 12, 7, 1.4), PAINT.wood, 1.4);
    pen.shape("M-7 -13H7V-9Q15 -6 15 4V13Q15 19 9 19H-9Q-15 19 -15 13V4Q-15 -6 -7 -9Z", "#b5a8e6", 1.6);
    pen.dab("M0 -6Q9 -6 9 4Q9 12 12 16L6 14L3 17L-1 14L-5 17L-7 13L-12 15Q-8 9 -8 3Q-8 -6 0 -6Z", "#2f2156");
    pen.dab(oval(-3, 2, 1.8, 2.6) + oval(4, 2, 1.8, 2.6), PAINT.white);
    pen.shape(box(-9, -14, 18, 3.4, 1.6), GLASS, 0);
    pen.line("M-12 9V3Q-12 -2 -9 -4", 1.4, PAINT.white, 0.8);
  },
  hearthstone(pen) {
    drawStonework(pen, "M-17 15V-11H17V15Z", "#b5735a", 3);
    pen.shape("M-10 15V1Q-10 -7 0 -7T10 1V15Z", PAINT.hollow, 0);
    pen.shape(box(-20, -16, 40, 5.4, 1), PAINT.stone, 1);
    pen.shape(box(-20, 14, 40, 4.6, 1), PAINT.stone, 1);
    pen.limb("M-6 12L6 11", PAINT.wood, 2.4);
    drawFire(pen, 0, 10, 16);
  },
  vigilCandle(pen) {
    pen.limb(oval(14, 10, 4), PAINT.brass, 1.5);
    pen.shape("M-16 13H14Q10 19 -1 19T-16 13Z", PAINT.brass, 1.6);
    pen.shape("M-6.4 13V-5Q-1 -3 4.4 -6V13Z", "#fff0c4", 2.4);
    pen.line("M-3.4 -4v7M1 -4v3.4M-1 -4v-3", 0.9, "#b89a62");
    pen.shape(box(-8.4, 9.6, 14.8, 3.8, 1.2), PAINT.gold, 0);
    drawFire(pen, -1, -6.4, 13);
  },
  slowMatch(pen) {
    pen.limb("M-18 19L4 -9", PAINT.wood, 2.6);
    pen.limb("M-14 9l7 5M-11 5l7 5M-8 1l7 5M-5 -3l7 5", PAINT.sacking, 2.4);
    pen.limb("M2 -13L4 -8L9 -8", PAINT.iron, 1.8);
    pen.limb("M0 -3Q3 -17 11 -12T14 2", PAINT.sacking, 2.4);
    pen.glow(14, 5, 10, PAINT.flame, 1);
    pen.shape(oval(14, 4.6, 2.8, 3.4), "#ff6a2b", 0);
    pen.dab(oval(14, 5, 1.3), PAINT.flameHeart);
    pen.line("M18 0q4 -4 1 -8t1 -9", 1.6, "#cfcbd6", 0.8);
  },
  glaziersRule(pen) {
    const pane = "M-13 14V-6Q-13 -15 -2 -20Q9 -15 9 -6V14Z";
    pen.shape(pane, "#59b8ff", 0);
    pen.within(pane, () => {
      pen.dab("M-2 -14L9 -3L-2 8L-13 -3Z", PAINT.gold);
      pen.dab("M-13 -3L-2 8L-13 19ZM9 -3L-2 8L9 19Z", "#e0504a");
      pen.line("M-13 -25L20 8M9 -25L-24 8M-13 -3L9 19M9 -3L-13 19", 1.2);
    });
    pen.at(3, 9, { turn: -0.55 }, () => {
      pen.shape(box(-17, -3, 35, 6.4), "#e2b877", 1);
      pen.line("M-13 -3v3.4m4.4 -3.4v2m4.4 -2v3.4m4.4 -3.4v2m4.4 -2v3.4m4.4 -3.4v2m4.4 -2v3.4", 0.8);
    });
  },
  silverMirror(pen) {
    pen.at(0, 0, { turn: 0.45 }, () => {
      pen.shape("M-2 8L-3.4 19Q0 24 3.4 19L2 8Z", PAINT.steel, 1.2);
      pen.shape(puff(0, -6, 14, 16, 12), PAINT.steel, 1.4);
      pen.shape(oval(0, -6, 9.6, 11.6), "#8fb8dc", 0);
      pen.within(oval(0, -6, 9.2, 11.2), () => pen.line("M-12 -4L6 -18M-8 3L12 -12", 3, PAINT.white, 0.8));
    });
    drawGlint(pen, -7, -15, 6);
  },
  brassCowl(pen) {
    pen.limb(oval(0, -17, 3), PAINT.brass, 1.3);
    pen.glow(0, 12, 14, PAINT.lamplight, 1);
    pen.shape(oval(0, 9, 8, 9), "#ffe9a0", 0);
    pen.shape("M-18 12Q-15 -14 0 -14T18 12L10 13Q9 0 0 -1Q-9 0 -10 13Z", PAINT.brass, 3);
    pen.line("M-12 -4Q0 -10 12 -4", 1.2, PAINT.gold);
    for (const x of [-14, 14]) pen.dab(oval(x, 8, 1), PAINT.darkWood);
    drawFire(pen, 0, 15, 12);
  },
  beaconOil(pen) {
    pen.limb("M4 -11Q18 -14 12 2", "#b8623e", 2.4);
    const jug = "M-9 -17H5L3 -8Q15 -4 14 6Q13 14 6 19H-8Q-15 14 -16 6Q-16 -4 -5 -8Z";
    pen.shape(jug, "#cf7a42", 3.4);
    pen.within(jug, () => pen.dab(box(-18, -1, 36, 14), "#3a2420"));
    drawFire(pen, -1, 11, 11);
    pen.shape("M-13 -17Q-19 -9 -15.4 -7Q-10.6 -7 -13 -17Z", PAINT.gold, 0);
  },
  dragonSalt(pen) {
    pen.glow(0, -4, 18, "#ff4a2b", 0.7);
    for (const [x, height, turn] of [
      [-9, 14, -0.6],
      [9, 15, 0.6],
      [-3, 21, -0.15],
      [4, 18, 0.25],
    ] as const)
      drawCrystal(pen, x * 0.8, 3, height, turn, "#ff6a5a");
    const dish = "M-17 2H17Q15 18 0 18T-17 2Z";
    pen.shape(dish, "#3f9460", 3);
    pen.within(dish, () => pen.line(`M-18 5${"q3 6 6 0".repeat(6)}M-15 10${"q3 6 6 0".repeat(5)}`, 0.9));
    drawGlint(pen, -4, -14);
  },
} satisfies Drawings;
