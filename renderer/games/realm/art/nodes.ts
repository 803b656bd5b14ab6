import type { NodeKind } from "#games/realm/content/places";
import { type Colour, mix } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { art, extent, sizedVariants } from "#stage/sprites/art";
import { drawBoulder, drawPennant } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawBarrel, drawCrate, drawCrystal, drawLeaf, drawLogEnd, drawNugget } from "#stage/sprites/props";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";
import { GOODS_COLOURS } from "./goods";

/** `full` is false once it is spent. */
type NodeDrawing = (pen: Pen, full: boolean) => void;

function drawOutcrop(pen: Pen, rock: Colour): void {
  pen.shape("M-15 3L-13 -11L-6 -21L3 -23L10 -15L15 -9L17 3Q1 8 -15 3Z", rock, 5);
  pen.line("M-6 -21L-2 -12L10 -15M-2 -12L-4 -3", 0.6, undefined, 0.6);
  drawBoulder(pen, -13, 7, 1.2, rock);
  drawBoulder(pen, 14, 7, 1, rock);
}

const SEAM = [
  [-8, -11, 1.15],
  [3, -16, 1],
  [7, -5, 1.35],
  [-3, 5, 1.2],
] as const;

function drawSeam(pen: Pen, full: boolean, colour: Colour): void {
  for (const [x, y, scale] of SEAM) {
    if (full) drawNugget(pen, x, y, scale, colour);
    else if (y < 0) pen.dab(oval(x, y, scale * 2.4, scale * 1.8), PAINT.hollow, 0.7);
  }
}

const CLUSTER = [
  [-7, 0, 19, -0.5],
  [8, 0, 21, 0.42],
  [0, 1, 31, -0.04],
  [-4, 5, 11, -0.3],
  [5, 6, 12, 0.6],
] as const;

function drawCluster(pen: Pen, full: boolean, colour: Colour, bed: Colour): void {
  pen.shape("M-17 4Q-13 -5 0 -5Q14 -5 17 4Q0 11 -17 4Z", bed, 3);
  for (const [x, y, height, turn] of CLUSTER) drawCrystal(pen, x, y, full ? height : 5, turn, colour);
}

function drawSkep(pen: Pen, x: number, y: number, scale: number, colour: Colour): void {
  pen.at(x, y, { scale }, () => {
    pen.shape("M-8 0Q-9.6 -16 0 -17Q9.6 -16 8 0Q0 2 -8 0Z", colour, 3);
    pen.line("M-8 -4q8 2.4 16 0M-7.6 -8q7.6 2.4 15.2 0M-5.8 -12.4q5.8 2 11.6 0", 0.6);
    pen.dab(oval(-0.6, -1.4, 2.2, 2), PAINT.hollow);
  });
}

const DRAWINGS: Record<NodeKind, NodeDrawing> = {
  iron(pen, full) {
    drawOutcrop(pen, "#6d6672");
    pen.dab("M-12 -4l6 -2l3 5l-7 2ZM8 -13l5 4l-3 1Z", "#b0562f", 0.75);
    drawSeam(pen, full, GOODS_COLOURS.iron);
  },
  gold(pen, full) {
    pen.shape("M-18 4L-15 -12L-7 -23L4 -25L13 -16L18 4Q0 8 -18 4Z", "#a08463", 5);
    pen.shape("M-5 5V-11H6V5Z", PAINT.hollow, 0);
    pen.limb("M-5.6 5V-11M6.6 5V-11M-8 -11.6H9", PAINT.wood, 2.2);
    if (!full) return pen.limb("M-6 -8L7 1M-6 0L7 -7", "#c08d50", 1.6);
    for (const [x, y, scale] of [
      [-11, -9, 0.9],
      [0, -19, 1],
      [11, -8, 0.8],
      [-10, 5, 1.4],
      [3, 6, 1.1],
      [10, 5, 1.5],
    ] as const) {
      drawNugget(pen, x, y, scale, PAINT.gold);
    }
  },
  herbs(pen, full) {
    pen.shape(oval(0, 3, 16, 5.5), "#7a5a3a", 1);
    for (const [x, y, height] of [
      [-9, 2, 19],
      [9, 2, 21],
      [0, 5, 29],
    ] as const) {
      const tip = x * 1.35;
      const top = full ? `${tip} ${y - height}` : `${x} ${y - 7}`;
      pen.limb(`M${x} ${y}Q${x} ${y - height / 2} ${top}`, PAINT.leaf, 1);
      for (const turn of [-1.05, -0.4, 0.45, 1.05])
        drawLeaf(pen, x, y, full ? 13 : 6, turn, turn * turn > 1 ? "#3f8a4a" : GOODS_COLOURS.herbs);
      if (!full) continue;
      const flower = `M${tip} ${y - height + 5}q-6.4 -1.6 -3.6 -8l2 2l1.6 -4.4l1.6 4.4l2 -2q2.8 6.4 -3.6 8Z`;
      pen.shape(flower, "#ff8436", 1);
      pen.dab(oval(tip, y - height + 1.6, 1.4, 2), PAINT.flameHeart);
    }
  },
  wood(pen, full) {
    if (full) {
      pen.shape("M-16 -4L-6 -19L4 -20L12 -6L2 3Z", PAINT.darkWood, 2);
      for (const [x, y] of pointsOf("-14 0, -6 0, 2 0, -10 -7, -2 -7, -6 -14")) drawLogEnd(pen, x, y, 4.2);
    }
    pen.shape("M7 -1H18L19.6 7Q12.6 10 5.4 7Z", PAINT.darkWood, 2);
    pen.shape(oval(12.5, -1, 5.5, 2.4), GOODS_COLOURS.wood, 0);
    pen.limb("M12 -4L19 -15", PAINT.wood, 1.3);
    pen.shape("M11.6 -8L15.4 -5.4L13.6 -1L8.4 -2.4Z", PAINT.steel, 0.8);
  },
  hives(pen, full) {
    pen.limb("M-13 5V-2M13 5V-2", PAINT.darkWood, 2);
    pen.shape(box(-18, -4, 36, 3.6, 1), PAINT.wood, 1);
    const straw = full ? GOODS_COLOURS.hives : "#b9a887";
    drawSkep(pen, 9, -4.4, 0.9, straw);
    drawSkep(pen, -6, -4, 1.2, straw);
    if (!full) return;
    pen.shape("M-9 -4h5v6a1.3 1.3 0 0 1 -2.6 0v-2.6h-2.4Z", "#ffb01f", 0);
    for (const [x, y] of pointsOf("6 -25, 16 -21, -17 -20")) {
      pen.dab(oval(x, y - 2, 1.5, 1.7), PAINT.white, 0.9);
      pen.dab(oval(x, y, 2.2, 1.5), PAINT.gold);
      pen.line(`${oval(x, y, 2.2, 1.5)}M${x} ${y - 1.4}v2.8`, 0.7);
    }
  },
  emberstone(pen, full) {
    drawOutcrop(pen, "#4a3236");
    const cracks = "M-5 -20L-2 -12L-7 -5L-4 3M-2 -12L6 -10L9 -2L6 4M6 -10L9 -15";
    pen.line(cracks, 2.4, full ? GOODS_COLOURS.emberstone : PAINT.hollow);
    if (!full) return;
    pen.line(cracks, 0.9, "#ffe27a");
    pen.glow(0, -9, 19, PAINT.flame, 0.4);
    drawNugget(pen, 1, 6, 1.3, GOODS_COLOURS.emberstone);
  },
  amber(pen, full) {
    const stump =
      "M-17 5Q-9 1 -9 -9L-10 -25L-4 -20L0 -28L4 -21L9 -24L8.6 -9Q9 1 17 5Q9 7 5 4Q0 9 -6 4Q-10 7 -17 5Z";
    pen.shape(stump, "#7a5236", 5);
    pen.line("M-5 -16Q-4 -6 -7 0M4 -16Q3 -8 5 -2", 0.6);
    for (const [x, y, scale] of [
      [-6, -16, 1],
      [6, -11, 1.25],
      [-3, -2, 0.9],
    ] as const) {
      pen.at(x, y, { scale }, () => {
        if (!full) return pen.dab(oval(0, 2, 1.6, 2.4), PAINT.hollow);
        pen.shape("M0 -4Q6.4 4 3 7Q0 9 -3 7Q-6.4 4 0 -4Z", GOODS_COLOURS.amber, 1.4);
        pen.dab(oval(-1.3, 3, 0.9, 1.7), PAINT.flameHeart);
      });
    }
  },
  pearls(pen, full) {
    pen.shape(oval(0, 2, 19, 7), "#62bfd8", 0);
    if (full) {
      pen.shape(puff(0, -12, 14, 12, 9), "#f3b4c6", 2);
      pen.line("M0 -2V-20M0 -2L-8 -17M0 -2L8 -17M0 -2L-11 -9M0 -2L11 -9", 0.6, "#a85a7c");
    }
    pen.shape("M-14 -2Q-12 6 0 6Q12 6 14 -2Q0 -8 -14 -2Z", full ? "#e795b3" : "#b79aa8", 2);
    if (!full) return pen.line("M-13 -1q3 3 6.4 1q3.4 3 6.6 0.6q3.4 2.4 6.6 -0.6q3.4 2 6.4 -1");
    pen.shape(oval(0, -5, 5.4), GOODS_COLOURS.pearls, 1.6);
    pen.dab(twinkle(-2, -7.4, 4), PAINT.white);
  },
  sunglass: (pen, full) => drawCluster(pen, full, GOODS_COLOURS.sunglass, "#c98f4a"),
  obsidian(pen, full) {
    drawCluster(pen, full, GOODS_COLOURS.obsidian, "#6b6478");
    if (full) pen.line("M-1.6 -30L-5 -21M16 -19L10 -15", 1, "#7ff0e0");
  },
};

/** The level at which each stage of the works is built. */
const WORKS_LEVELS = [2, 4, 7];
export const NODE_WORKS = WORKS_LEVELS.length + 1;

/** How much has been built at a node of this level. */
export function nodeWorks(level: number): number {
  return WORKS_LEVELS.findLastIndex((least) => level >= least) + 1;
}

function drawShed(pen: Pen, works: number): void {
  if (works >= 3) drawPennant(pen, -16, -30, 10, PAINT.blue);
  pen.shape(box(-25, -21, 18, 16), "#c08d50", 3);
  pen.shape(box(-21, -16, 5, 5), PAINT.lamplight, 0);
  pen.shape("M-27.5 -19.5L-16 -31L-4.5 -19.5Z", "#b8623e", 3);
}

export const nodeArt = sizedVariants((kind: NodeKind, full: boolean, rich: boolean, works: number) =>
  art(extent(37, rich ? 54 : 48, 16), (pen) => {
    pen.groundShadow(2, 4, 22);
    if (rich && full) pen.glow(0, -8, 32, mix(GOODS_COLOURS[kind], PAINT.gold, 0.6), 0.7, 0.72);
    pen.at(0, 0, { scale: rich ? 1.25 : 1.08 }, () =>
      pen.outlined(() => {
        if (works >= 2) drawShed(pen, works);
        DRAWINGS[kind](pen, full);
        if (works >= 1) drawCrate(pen, -20, 9, 8);
        if (works >= 3) drawBarrel(pen, 21, 9);
      }),
    );
    if (rich && full)
      pen.dab(twinkle(-17, -27, 5) + twinkle(19, -20, 4) + twinkle(9, -36, 3), PAINT.flameHeart);
  }),
);
