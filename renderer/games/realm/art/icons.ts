// Drawn about the origin, some 16 units across.
import type { Currency } from "#games/realm/content/currencies";
import { drawFlame, drawLantern } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCoin, drawCrystal, drawNugget } from "#stage/sprites/props";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { GOODS_COLOURS } from "./goods";

function drawTorch(pen: Pen): void {
  pen.at(0, 1, { turn: 0.3 }, () => {
    pen.shape("M-1.8 -1H1.8L1.1 7.4H-1.1Z", PAINT.wood, 0);
    pen.at(0, -1.4, {}, () => drawFlame(pen, 9));
    pen.shape(box(-2.8, -1.6, 5.6, 2.6), PAINT.brass, 0);
  });
}

function drawCross(pen: Pen): void {
  pen.limb("M-4.4 -4.4L4.4 4.4M4.4 -4.4L-4.4 4.4", PAINT.red, 2);
}

export const CURRENCY_ICONS: Record<Currency, (pen: Pen) => void> = {
  gold: (pen) => drawCoin(pen, 0, 0, 6),
  knowledge: (pen) =>
    pen.at(0, 0, { turn: -0.2 }, () => {
      pen.shape(box(-4.6, -5, 9.2, 10), PAINT.parchment, 0);
      pen.line("M-2.4 -1.4h4.8M-2.4 1.2h3.4", 0.9, "#2f86c4");
      for (const y of [-7, 3.8]) pen.shape(box(-6.2, y, 12.4, 3.2, 1.6), "#a9e2fb", 0.8);
    }),
  torches: drawTorch,
  influence(pen) {
    pen.shape(twinkle(0, 0, 7.6, 0.24), "#c08af2", 1.2);
    pen.dab(twinkle(0, 0, 3.6, 0.24), PAINT.white);
  },
  cp(pen) {
    pen.shape(oval(0, 0, 5.4), "#7a2a94", 0);
    pen.shape(twinkle(0, 0, 7.6), "#f6b4ff", 0);
  },
  emberstone(pen) {
    drawNugget(pen, 0, 0.4, 1.8, GOODS_COLOURS.emberstone);
    pen.line("M-2 3L0.6 0.6L3.6 1.4", 1, PAINT.gold);
  },
  amber(pen) {
    pen.shape("M0 -7.4Q6 -1 5.4 2.6Q4.6 7 0 7Q-4.6 7 -5.4 2.6Q-6 -1 0 -7.4Z", GOODS_COLOURS.amber, 1.6);
    pen.dab(oval(0.6, 2.4, 1.2, 1.8), PAINT.darkWood);
  },
  pearls(pen) {
    pen.shape("M-7.4 0Q-6 7 0 7Q6 7 7.4 0Z", "#7fa8c9", 1);
    pen.shape(oval(0, -1.4, 4.8), GOODS_COLOURS.pearls, 1.2);
  },
  sunglass(pen) {
    drawCrystal(pen, 1, 7, 10, 0.6, GOODS_COLOURS.sunglass);
    drawCrystal(pen, -1, 7, 15, -0.15, GOODS_COLOURS.sunglass);
  },
  obsidian(pen) {
    pen.shape("M1 -8L6 0L3 7L-4 6L-5.6 -1Z", "#6b58a3", 2.4);
    pen.line("M1 -7L-1 1L3 6M-1 1L-5 -1", 0.9, "#e2dcff");
  },
};

export const SIGN_ICONS = {
  torches(pen: Pen): void {
    pen.at(-2.6, 0.6, { scale: 0.9 }, () => drawTorch(pen));
    pen.at(4.6, 2.6, { scale: 0.6 }, () => drawCross(pen));
  },
  thirst(pen: Pen): void {
    pen.shape("M-1 -7.4Q5 0 4 3Q3 6.6 -1 6.6Q-5 6.6 -6 3Q-7 0 -1 -7.4Z", "#3fb4dc", 1.4);
    pen.at(4.4, 3, { scale: 0.6 }, () => drawCross(pen));
  },
  felled(pen: Pen): void {
    pen.at(-2, 6, { turn: 0.4 }, () =>
      pen.shape("M-3.6 0L-2.6 -9H-4V-13H-1.6V-11H1.6V-13H4V-9H2.6L3.6 0Z", PAINT.slate, 1),
    );
    pen.shape("M-7 7Q-6 1 -2 3Q1 0 3 3Q7 2 7 7Z", "#ff5a1f", 0);
  },
  eye(pen: Pen): void {
    pen.shape("M-8 0Q0 -9 8 0Q0 9 -8 0Z", PAINT.white, 0);
    pen.shape(oval(0, 0, 3.4), PAINT.blue, 0);
    pen.dab(oval(0, 0, 1.5), PAINT.hollow);
  },
  tired(pen: Pen): void {
    pen.shape("M0 -7L7.6 6H-7.6Z", PAINT.red, 2.4);
    pen.shape("M0 -1L2.8 6H-2.8Z", PAINT.hollow, 0);
  },
  asleep(pen: Pen): void {
    pen.shape("M0 -6.4A6.4 6.4 0 1 0 6 3Q-3 4 0 -6.4Z", "#5f7fd0", 1);
    pen.dab(twinkle(4.4, -3, 3.2, 0.25), PAINT.brass);
  },
  blocked(pen: Pen): void {
    pen.limb("M-4.6 6.4V-5.4M4.6 6.4V-5.4", PAINT.wood, 1.2);
    pen.shape(box(-7.6, -4, 15.2, 5.6), PAINT.white, 0);
    pen.dab("M-6 1.2L-3.6 -3.6H-0.8L-3.2 1.2ZM0.6 1.2L3 -3.6H5.8L3.4 1.2Z", PAINT.red);
  },
  flame: (pen: Pen): void => pen.at(0, 7, {}, () => drawFlame(pen, 14)),
  flare(pen: Pen): void {
    pen.limb("M-6.4 6.6Q-5 1 0 -1", PAINT.flame, 1.3);
    pen.at(1.6, -1.6, { turn: 0.78 }, () => pen.shape(twinkle(0, 0, 5.6, 0.3), PAINT.flame, 0));
    pen.shape(twinkle(1.6, -1.6, 7, 0.22), PAINT.gold, 0);
  },
  lantern: (pen: Pen): void => pen.at(0, -8, { scale: 1.3 }, () => drawLantern(pen, 0.2)),
  alarm(pen: Pen): void {
    pen.shape("M-2.2 -7H2.2L1.2 2H-1.2Z" + oval(0, 5.2, 1.7), PAINT.red, 0);
  },
  pick(pen: Pen): void {
    pen.at(0, 0, { turn: 0.6 }, () => {
      pen.shape(box(-1, -6, 2, 14), PAINT.wood, 0);
      pen.shape("M-7.6 -2Q0 -11 7.6 -2Q0 -5.4 -7.6 -2Z", PAINT.slate, 0);
    });
  },
  search(pen: Pen): void {
    pen.limb("M2 2L6 6", PAINT.wood, 1.8);
    pen.shape(oval(-1.6, -1.6, 5.2), PAINT.brass, 0);
    pen.shape(oval(-1.6, -1.6, 3.4), "#c9f0ff", 0);
  },
  guard(pen: Pen): void {
    pen.shape("M0 -7Q3 -5 6 -5Q6.6 4 0 7.6Q-6.6 4 -6 -5Q-3 -5 0 -7Z", PAINT.blue, 2);
    pen.dab(twinkle(0, 0, 4, 0.25), PAINT.gold);
  },
  attack(pen: Pen): void {
    pen.at(0, 0, { turn: 0.75 }, () => {
      pen.shape("M-1.6 3V-6L0 -9L1.6 -6V3Z", PAINT.steel, 0);
      pen.limb("M-3.6 3.6H3.6M0 4V7.6", PAINT.brass, 1.3);
    });
  },
  compass(pen: Pen): void {
    pen.shape(oval(0, 0, 6.8), PAINT.brass, 0);
    pen.dab(oval(0, 0, 5.2), PAINT.parchment);
    pen.shape("M4 -4L1.5 1.5L-1.5 -1.5Z", PAINT.red, 0);
    pen.shape("M-4 4L1.5 1.5L-1.5 -1.5Z", PAINT.white, 0);
  },
};
export type SignIcon = keyof typeof SIGN_ICONS;
