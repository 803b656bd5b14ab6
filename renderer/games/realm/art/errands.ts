// The marks of the Crown's errand. They are crimson, so that none is taken for a commission's blue pennant.
import type { ErrandId } from "#games/realm/content/errands";
import { jitter } from "#stage/paint/noise";
import { art, extent, variants } from "#stage/sprites/art";
import { drawLantern } from "#stage/sprites/fire";
import { drawBoulder, drawPennant } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawBarrel, drawCrate } from "#stage/sprites/props";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";

export const RIVER_INK = "#6cc4ff";
export const SCRAPE_SHAPES = 4;

const CRIMSON = "#a3243b";
const DEEP_INK = "#1c56c4";
const CREAM = "#fff3d2";
const SHIELD = "M-13 -35Q0 -39 13 -35V-19Q12 -8 0 -1Q-12 -8 -13 -19Z";

/** Drawn about the origin, some 18 units across. */
export const EMBLEMS = {
  lighthouse(pen: Pen): void {
    pen.dab("M-4.4 10L-2.4 -2H2.4L4.4 10ZM-4 -3H4V-1.6H-4ZM-3.4 -7.4L0 -11L3.4 -7.4Z", CREAM);
    pen.dab("M-2 -6.8H2V-3.6H-2ZM3.4 -5.2L10 -8.6V-2ZM-3.4 -5.2L-10 -8.6V-2Z", PAINT.gold);
    pen.line("M-4 5.4L4 2.6", 1.8, CRIMSON);
  },
  lair(pen: Pen): void {
    pen.dab("M-7 8L-6 -1Q-10 -4 -8.6 -10Q-6.6 -5 -3 -4.6H3Q6.6 -5 8.6 -10Q10 -4 6 -1L7 8Z", CREAM);
    pen.dab("M-4.4 -2L-1 0L-4 1ZM4.4 -2L1 0L4 1ZM-4.4 8L-3.6 3L-1.8 5.4L0 3L1.8 5.4L3.6 3L4.4 8Z", CRIMSON);
  },
  villagers(pen: Pen): void {
    pen.dab(`${oval(-4, -6, 3.1)}M-9 7Q-9 -2 -4 -2Q1 -2 1 7Z`, CREAM);
    pen.dab(`${oval(5.4, -2, 2.5)}M1.8 7Q1.8 1 5.4 1Q9 1 9 7Z`, PAINT.gold);
  },
  caravan(pen: Pen): void {
    pen.dab("M-8 0Q-11 -9 -5 -9H5Q11 -9 8 0ZM-9 1H9V3.4H-9Z", CREAM);
    pen.line("M-3 -9V0M3 -9V0", 0.9, CRIMSON);
    pen.dab(oval(-4.6, 5.4, 3) + oval(4.6, 5.4, 3), PAINT.gold);
  },
  waystation(pen: Pen): void {
    pen.dab("M-1.2 -10H1.2V11H-1.2ZM-6 -8H6L9.6 -5L6 -2H-6Z", CREAM);
    pen.dab("M6 0H-6L-9 2.6L-6 5.2H6Z", PAINT.gold);
  },
  quill(pen: Pen): void {
    pen.dab("M-4 4Q-3 -9 9 -11Q8 1 -4 4Z", CREAM);
    pen.line("M-6.4 8L-3 2", 1.5, PAINT.gold);
    pen.line("M-3 2L5 -7", 0.8, CRIMSON);
  },
};
export type Emblem = keyof typeof EMBLEMS;

/** What marks each errand's goals. */
export const GOAL_EMBLEMS: Record<Exclude<ErrandId, "beacon">, Emblem> = {
  lighthouses: "lighthouse",
  lairs: "lair",
  villagers: "villagers",
  caravan: "waystation",
  ford: "quill",
};

/** A shield whose point is at the origin. Once its goal is done it is smaller, green and ticked. */
export const goalShieldArt = variants(extent(27, 48, 8), (pen, emblem: Emblem, done: boolean) => {
  if (!done) pen.glow(0, -21, 27, PAINT.gold, 0.55);
  pen.at(0, 0, { scale: done ? 0.72 : 1 }, () => {
    pen.outlined(() => pen.shape(SHIELD, done ? "#2f6b4a" : CRIMSON, 0));
    pen.within(SHIELD, () => pen.line(SHIELD, 3.4, PAINT.gold));
    pen.at(0, -22, { scale: 0.94 }, () => EMBLEMS[emblem](pen));
  });
  if (done) pen.outlined(() => pen.limb("M4 -7L8 -3L15 -13", "#b6f29a", 2.4));
});

/** A roofed post on the caravan's road. Its lantern is lit when the caravan gets there. */
export const waystationArt = variants(extent(32, 62, 12), (pen, reached: boolean) => {
  pen.groundShadow(2, 3, 26);
  pen.outlined(() => {
    if (reached) drawPennant(pen, 0, -44, 12, PAINT.gold);
    pen.limb("M-16 3V-31M16 3V-31", PAINT.wood, 2.4);
    pen.shape("M-25 -29L-15 -44H15L25 -29Q0 -25 -25 -29Z", CRIMSON, 4);
    pen.line("M-8 -43L-12 -28M8 -43L12 -28", 2.6, CREAM);
    pen.at(0, -27, { scale: 1.1 }, () => drawLantern(pen, reached ? 1 : 0));
    pen.shape(box(-11, -4, 22, 7, 1), PAINT.darkWood, 1);
    pen.shape(puff(0, -5, 9, 3.4, 7), PAINT.straw, 1);
    drawCrate(pen, -22, 7, 9);
    drawBarrel(pen, 22, 7);
  });
});

/** Where villagers hide: boughs against a rock. */
export const hideoutArt = art(extent(36, 42, 10), (pen) => {
  pen.groundShadow(2, 2, 31);
  pen.outlined(() => {
    drawBoulder(pen, 15, 0, 3.4, PAINT.slate);
    pen.shape("M-27 2L-5 -29L16 2Z", PAINT.hollow, 0);
    pen.limb("M-28 3L-1 -35M17 3L-9 -35", PAINT.wood, 1.8);
    pen.shape("M-5 -29L-30 3L-22 1L-19 4L-14 -3L-12 -1Z", PAINT.sacking, 1.6);
    pen.shape(puff(7, -14, 9, 8, 6) + puff(14, -3, 9, 6, 6), "#5f7f45", 2);
  });
});

/** What a knife has left of a line of ink: blue flecks in a pale scuff. It runs to the east. */
export const scrapeArt = variants(extent(18, 12), (pen, shape: number) => {
  pen.glow(0, 0, 18, PAINT.white, 0.5, 0.6);
  for (let hair = 0; hair < 3; hair++) {
    const luck = jitter(shape * 3 + hair + 1);
    const scratch = `M${-13 + luck * 8} ${hair * 4.4 - 4.4}l${10 + luck * 8} ${luck * 3 - 1.5}`;
    pen.line(scratch, hair === 1 ? 3.6 : 1.5, DEEP_INK, 0.7 + luck * 0.3);
  }
});

/** A drop of wet ink. A row of them makes a stroke. */
export const inkArt = art(extent(15), (pen) => {
  pen.glow(0, 0, 15, DEEP_INK, 0.35);
  pen.dab(oval(0, 0, 7), DEEP_INK);
});

/** A mark of the river that has been traced. */
export const tracedArt = art(extent(14), (pen) => {
  pen.glow(0, 0, 14, PAINT.flameHeart, 0.6);
  pen.dab(twinkle(0, 0, 8, 0.2), PAINT.white);
});

/** Its nib is at the origin. */
export const quillArt = art({ left: 6, right: 50, up: 74, down: 4 }, (pen) => {
  pen.outlined(() => {
    pen.shape("M8 -16Q6 -52 45 -70Q46 -52 36 -42L30 -41L33 -37Q24 -22 8 -16Z", CREAM, 2.4);
    pen.shape("M0 0L3 -12L9 -19L8 -9Z", PAINT.gold, 0);
  });
  pen.line("M6 -13Q18 -42 40 -64", 0.9);
});

/** A length of the caravan's road, which runs to the east. What lies ahead is gilded, and the rest is wheel ruts. */
export const rutsArt = variants(extent(9, 9), (pen, ahead: boolean) => {
  const ruts = "M-5 -4.6h10M-5 4.6h10";
  pen.line(ruts, ahead ? 5.4 : 2.2, "#2a1a14", ahead ? 0.75 : 0.35);
  if (ahead) pen.line(ruts, 2.8, "#ffe3a3");
});
