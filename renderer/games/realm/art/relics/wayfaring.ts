// Relics of the road and the survey.
import { pointsOf } from "#stage/paint/paths";
import { SCRIPT, drawBook, drawGlint, drawScroll } from "#stage/sprites/curios";
import { drawLantern } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";
import type { Drawings } from "./drawings";

const BOOT = "M-7 -14H5L4.6 2Q15 4 15 11V13H-8Q-9 4 -6 0Z";

export const WAYFARING = {
  wayfarersBoots(pen) {
    for (const [x, y, leather] of [
      [4, -4, PAINT.darkWood],
      [-7, 3, "#a8683a"],
    ] as const)
      pen.at(x, y, {}, () => {
        pen.shape(BOOT, leather, 2.4);
        pen.shape("M-8.4 12H15.4V15H0V14H-3V15H-8.4Z", PAINT.iron, 0);
        pen.shape(box(-8.6, -15, 15, 6, 1.6), PAINT.leaf, 1.2);
        pen.line("M-6 1H4.6", 2, PAINT.hollow);
        pen.shape(box(-2, -1, 3.6, 4), PAINT.gold, 0);
      });
  },
  surveyorsChain(pen) {
    pen.limb("M-17 -17L-7 -17L-12 -8Z", PAINT.brass, 2);
    pen.limb("M17 17L7 17L12 8Z", PAINT.brass, 2);
    const links = [
      [-12, -2, 1.5],
      [-7.6, 5, 0.5],
      [0, 0.4, -1],
      [7.6, -5, 0.3],
      [12, 2.4, 1.5],
    ] as const;
    for (const [x, y, turn] of links)
      pen.at(x, y, { turn }, () => pen.limb(oval(0, 0, 6, 3), PAINT.steel, 1.7));
  },
  palimpsest(pen) {
    pen.at(2, -1, { turn: 0.2 }, () => pen.shape(box(-12, -15, 25, 30), "#c9ab74", 1.6));
    pen.at(-1, 1, { turn: -0.12 }, () => {
      pen.shape("M-13 -16H12V7L3 16H-13L-12 6L-14 3L-12 -3Z", PAINT.parchment, 2);
      pen.line("M-8 -12v22M-3 -12v22M2 -12v20M7 -12v16", 1.6, PAINT.red, 0.3);
      pen.line("M-9 -10h17M-9 -5h14M-9 0h17M-9 5h9M-9 10h7", 1.3, PAINT.blue);
      pen.shape("M12 7Q6 8 3 6Q5 11 3 16Z", "#d9c08a", 0);
    });
  },
  ferrymansCoin(pen) {
    pen.shape(oval(1.4, 1, 17), "#7f8ea3", 0);
    pen.shape(oval(-0.6, -0.4, 17), "#cfdbe8", 2);
    pen.line(oval(-0.6, -0.4, 13.6), 0.8, "#66768c");
    pen.dab("M-11 0Q0 4 10 -1Q7 7 0 7T-11 0ZM-5 2L-3 -7H0.6L2 2Z" + oval(-1.2, -8.6, 2.2), "#3d4f6b");
    pen.line("M6 -10L2 10M-7 9.4q2 -1.6 4 0t4 0t4 0", 1.1, "#3d4f6b");
    drawGlint(pen, -12, -12, 5);
  },
  eagleFeather(pen) {
    pen.at(0, 0, { turn: 0.7 }, () => {
      const vane = "M0 15Q-9 11 -8.6 2l3 1.4l-3.2 -5Q-8 -17 0 -24Q8.4 -16 8.6 -5l-3 4l3 -1Q9 10 0 15Z";
      pen.shape(vane, "#f6efe0", 2);
      pen.within(vane, () => {
        pen.dab("M-10 -26H10V-13L0 -8L-10 -13Z", "#4a2f20");
        pen.line("M-9 -7L0 -2L9 -7M-9 0L0 5L9 0", 2.6, PAINT.wood);
      });
      pen.limb("M0 23V-15", PAINT.parchment, 0.8);
      pen.shape(box(-2.2, 15, 4.4, 4, 1), PAINT.red, 0);
    });
  },
  homingStone(pen) {
    pen.limb("M0 -8Q-15 -19 0 -19T0 -8", PAINT.leather, 1.3);
    pen.shape("M0 -11Q13 -10 15 4Q15 18 0 18Q-16 18 -15 4Q-12 -10 0 -11Z", "#6f7f9e", 3.4);
    pen.shape(oval(0, -7, 1.7), PAINT.hollow, 0);
    pen.glow(0, 6, 13, PAINT.magic, 0.7);
    pen.line("M-8 5L0 -2L8 5M-5.6 4V12H5.6V4M0 12V8", 1.8, "#e4f9ff");
  },
  bedroll(pen) {
    pen.at(0, 2, { turn: -0.3 }, () => {
      const roll = "M-12 -10H13Q19 -10 19 0T13 10H-12Z";
      pen.limb("M-2 -10Q4 -19 10 -10", PAINT.leather, 1.6);
      pen.shape(roll, "#3f8a6b", 2.4);
      pen.within(roll, () => pen.line("M-12 -4H20M-12 4H20", 1.4, PAINT.straw));
      for (const x of [-3, 8])
        pen.shape(`M${x} -10.6h3.4q4 10.6 0 21.2h-3.4q4 -10.6 0 -21.2Z`, PAINT.leather, 0);
      pen.shape(oval(-12, 0, 6.4, 10), PAINT.parchment, 0);
      pen.line("M-12 0q2 0 1.6 -2.6t-3.6 0t0 7t5.4 -1t-1 -11", 1.1, "#2c6650");
    });
  },
  drownedKey(pen) {
    pen.at(0, 0, { turn: -0.7 }, () => {
      pen.shape("M-2 -6H2V10H9V14H6V16H9V20H-2Z", "#5fb39a", 1.2);
      pen.limb(oval(0, -13, 7), "#5fb39a", 3.4);
      pen.shape(box(-4, -5, 8, 3, 1.4), PAINT.brass, 0);
      pen.limb("M-6 -9Q-11 -2 -7 3T-10 12M-2 2Q4 4 -1 8", "#2f6b45", 1.5);
    });
    for (const [x, y, size] of [
      [9, -5, 2],
      [14, -11, 3.2],
      [8, -16, 2.2],
    ] as const)
      pen.shape(oval(x, y, size), PAINT.magic, 0);
  },
  oraclesBowl(pen) {
    pen.shape("M-6 11H6L10 18H-10Z", PAINT.brass, 1.6);
    pen.shape("M-19 -1Q-17 14 0 14T19 -1Z", "#5a3f9a", 3.4);
    pen.line("M-14 7q3.6 -2 7 1.6t7 0.6t7 -0.6t7 -2", 1.1, PAINT.gold);
    pen.shape(oval(0, -1, 19, 5), PAINT.gold, 0);
    pen.shape(oval(0, -1, 16, 3.4), PAINT.magic, 0);
    pen.glow(0, -9, 14, PAINT.magic, 0.8);
    pen.shape("M-10 -12Q0 -21 10 -12Q0 -4 -10 -12Z", PAINT.white, 0);
    pen.shape(oval(0, -12.2, 3.4), PAINT.blue, 0);
    pen.dab(oval(0, -12.2, 1.4), PAINT.hollow);
  },
  archivistsQuill(pen) {
    pen.shape("M-4 3Q-8 -14 19 -20Q16 -13 10 -10l3 0.4Q7 -2 -4 3Z", "#6fb6f0", 1.8);
    pen.limb("M-7 8Q-1 -8 13 -16", PAINT.parchment, 0.6);
    pen.shape("M-11 6H-3V9Q4 10 4 16V19H-18V16Q-18 10 -11 9Z", "#2f3f6e", 2);
    pen.shape(box(-12.6, 4, 11.2, 3.4, 1.4), PAINT.brass, 0);
    pen.line("M-15 16Q-15 13 -12 12", 1.2, PAINT.white, 0.8);
  },
  oldJournal(pen) {
    pen.at(0, -1, { turn: -0.16 }, () => {
      pen.shape("M-4 14V21L-1.6 19L1 21V14Z", PAINT.red, 0);
      drawBook(pen, "#94592f");
      pen.shape(box(-6, -12.6, 13, 7), "#e6d3a4", 0);
      pen.line("M-4 -10.4h9M-4 -8h6M-7 8l3 2m-1 -4l4 3", 0.7, SCRIPT);
      pen.shape(box(-1, -1, 16, 5, 1.6), PAINT.darkWood, 0);
      pen.shape(oval(3, 1.5, 2.6), PAINT.brass, 0);
    });
  },
  gazetteer(pen) {
    pen.shape("M-21 -9H21V14H3Q0 16 -3 14H-21Z", PAINT.blue, 1);
    for (const flip of [false, true])
      pen.at(0, 0, { flip }, () => pen.shape("M0 -9Q8 -15 19 -12V11Q8 8 0 13Z", PAINT.parchment, 1));
    pen.dab("M-17 -9Q-9 -12 -2.6 -7V9Q-9 6 -17 7.6Z", "#8cc7dc");
    pen.dab(puff(-9.6, -1, 5.6, 6, 5), PAINT.leaf);
    pen.dab(oval(-9, -2, 1.5), PAINT.red);
    pen.line("M7 -7l9 -1.4M7 -3l7 -1M7 1l9 -1.4M7 5l6 -1", 1.1, SCRIPT);
    for (const y of [-6.4, -2.4, 1.6, 5.6]) pen.dab(oval(4, y, 1.1), PAINT.red);
  },
  keepsake(pen) {
    pen.limb("M6 -5Q-14 -22 2 -19T6 -5", PAINT.gold, 0.7);
    pen.shape(oval(-11, 6, 7.6, 11), PAINT.brass, 1.6);
    pen.dab("M-11 11Q-18 5 -14.6 2Q-12 0.6 -11 3.4Q-10 0.6 -7.4 2Q-4 5 -11 11Z", PAINT.red);
    pen.shape(oval(7, 6, 11, 12.6), PAINT.gold, 1.6);
    pen.shape(oval(7, 6, 8, 9.6), "#c9607a", 0);
    pen.dab(
      "M1.6 13Q2 9 5.4 8.4Q1.4 3 5.6 0Q10.6 -1 10.6 3.6L12 5L10.4 5.6Q11 8.4 8.6 8.4Q12.6 10 12.4 13Q7 17 1.6 13Z",
      PAINT.parchment,
    );
  },
  pilgrimLamps(pen) {
    pen.limb("M-20 -13Q0 -19 20 -15", PAINT.wood, 2);
    for (const [x, y] of pointsOf("-12 -7, 12 -9, 0 0")) {
      pen.limb(`M${x} -15V${y}`, PAINT.straw, 0.5);
      pen.at(x, y, { scale: 1.5 }, () => drawLantern(pen, 0.1));
    }
  },
  musterRoll(pen) {
    pen.limb("M-18 18L13 -13", PAINT.wood, 1.8);
    pen.shape("M11 -15L21 -21L15 -11Z", PAINT.steel, 0);
    pen.at(-1, 0, {}, () => drawScroll(pen, 10, 15, PAINT.iron));
    for (const y of [-8, -3, 2, 7]) {
      pen.line(`M-8.6 ${y}l1.4 1.6l2.4 -3.2`, 1.2, PAINT.red);
      pen.line(`M-2.4 ${y}h8`, 1.2, SCRIPT);
    }
    pen.dab(twinkle(18, -18, 2.4), PAINT.white);
  },
} satisfies Drawings;
