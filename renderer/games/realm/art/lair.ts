// A horned maw in the rock. Like the shadows that come out of it, it is dark with a pale rim.
import { art, extent, variants } from "#stage/sprites/art";
import { drawBoulder } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCrystal, drawLeaf } from "#stage/sprites/props";
import { oval, puff } from "#stage/sprites/svg-paths";
import { drawGlimpse } from "./ruins";

export const LAIR_HEIGHT = 64;
/** Whole, cracked, and falling in. */
export const LAIR_DAMAGES = 3;

const ROCK = "#4a3d6b";
const RIM = "#c79bf7";
const BONE = "#d9cdea";
const GLARE = "#ff8ae6";

const CRAG = "M-34 4L-30 -12L-23 -18L-20 -33L-10 -38L-2 -47L8 -40L19 -35L23 -19L31 -13L35 4Q0 12 -34 4Z";
const MAW = "M-16 7Q-18 -20 0 -22Q18 -20 16 7Q0 9 -16 7Z";
const HORN = {
  whole: "M12 -36Q27 -42 23 -63Q40 -42 21 -25Z",
  broken: "M12 -36L20 -41L23 -37L28 -39Q27 -31 21 -25Z",
};
const CRACKS = [
  "M-2 -46L-5 -38L-1 -35L-3 -29M30 -12L23 -9L24 -3L20 2",
  "M-29 -11L-22 -10L-24 -3L-19 2M19 -34L15 -26L19 -21",
];

function drawMaw(pen: Pen): void {
  pen.shape(MAW, "#0a0612", 0);
  pen.within(MAW, () => pen.glow(0, 6, 22, PAINT.gloom, 0.95));
  pen.shape("M-14 -13L-10 -4L-8 -19ZM-6 -20L-3 -11L0 -22ZM1 -22L4 -12L7 -20ZM9 -18L11 -3L14.6 -12Z", BONE, 0);
  pen.shape("M-14 8L-11 -1L-8 8.6ZM8 8.6L11.6 0L14 8Z", BONE, 0);
}

export const lairArt = variants(extent(48, 70, 22), (pen, damage: number) => {
  pen.glow(0, 3, 48, "#1c0f33", 0.85, 0.4);
  pen.outlined(() => {
    pen.shape(damage > 0 ? HORN.broken : HORN.whole, BONE, 2.4);
    pen.at(0, 0, { flip: true }, () => pen.shape(damage > 1 ? HORN.broken : HORN.whole, BONE, 2.4));
    pen.shape(CRAG, ROCK, 6);
    pen.line("M-23 -18L-19 -10M23 -19L20 -12M-10 -38L-6 -34M8 -40L5 -35", 0.8);
    drawMaw(pen);
    for (const flip of [false, true]) {
      pen.at(0, 0, { flip }, () => {
        const isOut = damage > 1 && !flip;
        if (!isOut) pen.glow(9, -28, 10, GLARE, 0.7);
        pen.dab("M3.4 -26L14 -32.6Q13 -24 3.4 -26Z", isOut ? "#0a0612" : "#ffe9fb");
        drawCrystal(pen, 30, 8, damage > 1 ? 9 : 18, 0.4, "#8a5fd0");
      });
    }
    for (const crack of CRACKS.slice(0, damage)) {
      pen.line(crack, 2.6, PAINT.flame, 0.8);
      pen.line(crack, 1, PAINT.flameHeart);
    }
    for (const x of [22, -21].slice(0, damage)) drawBoulder(pen, x, 14, 1.2, ROCK);
  }, RIM);
});

/** The rubble of a razed lair. Green things are already coming back. */
export const razedLairArt = art(extent(42, 32, 18), (pen) => {
  pen.groundShadow(2, 4, 36, 12);
  pen.outlined(() => {
    pen.shape("M-29 5L-22 -8L-11 -11L-4 -18L9 -13L21 -9L30 5Q0 12 -29 5Z", "#7d7690", 4);
    pen.at(-22, 22, { turn: 0.5, scale: 0.75 }, () => pen.shape(HORN.whole, BONE, 2));
    for (const [x, y, scale] of [
      [-17, 8, 1.7],
      [2, 9, 2.1],
      [20, 10, 1.3],
    ] as const)
      drawBoulder(pen, x, y, scale, PAINT.slate);
    pen.shape(puff(-27, 6, 5, 3.6, 5), PAINT.leaf);
    for (const turn of [-0.7, 0.6]) drawLeaf(pen, -9, -9, 9, turn, "#8ed15a");
    pen.shape(oval(-9, -18, 2.4), PAINT.gold, 0);
  });
});

/** A lair as it is glimpsed through the fog. */
export const lairGlimpseArt = art(extent(36, 50, 14), (pen) =>
  pen.at(0, 0, { scale: 0.76 }, () => {
    const outline =
      "M-34 4L-30 -12L-22 -24Q-40 -42 -23 -63Q-27 -42 -11 -38L-2 -47L11 -38Q27 -42 23 -63Q40 -42 22 -24L31 -13L35 4Q0 12 -34 4Z";
    drawGlimpse(pen, outline, PAINT.gloom);
    pen.dab("M3.4 -24L14 -31Q13 -22 3.4 -24ZM-3.4 -24L-14 -31Q-13 -22 -3.4 -24Z", GLARE);
    pen.dab(MAW, PAINT.gloom, 0.35);
  }),
);
