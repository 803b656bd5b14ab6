// What the crafts and warrants leave standing.
import type { OutworkKind } from "#games/realm/content/natures";
import { type Colour, shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { type Art, art, extent, variants } from "#stage/sprites/art";
import { drawFlame, drawLantern } from "#stage/sprites/fire";
import { drawBoulder, drawPennant, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import { drawBarrel, drawCrate, drawLeaf, drawNugget } from "#stage/sprites/props";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { drawTent } from "./camp";
import { GOODS_COLOURS } from "./goods";
import { BASALT, LAVA_PAINT } from "./vent";

/** Where each one's light is, above its foot. */
export const SUMMIT_FIRE_HEIGHT = 34;
export const BUOY_LAMP_HEIGHT = 33;
export const SUMMIT_FLAME = 36;
export const WATER_LEVELS = 6;
export const WARDSTONE_CRACKS = 3;
export const WELL_WATER = "#3fb4dc";

const CAIRN = pointsOf("-8 -14, 8 -14, -14 -5, 14 -5, 0 -7, -17 5, 17 5, -6 6, 6 7");
const SANDSTONE = "#f0dcb4";

/** An iron basket on a cairn. Its flame is drawn apart. */
export const summitFireArt = variants(extent(30, 50, 14), (pen, burning: boolean) => {
  pen.groundShadow(3, 5, 26);
  pen.outlined(() => {
    pen.limb("M-8 -14L-3 -26M8 -14L3 -26", PAINT.iron, 2.4);
    CAIRN.forEach(([x, y], stone) => drawBoulder(pen, x, y, 1.6, stone % 3 ? "#d9d2c4" : "#aaa6a4"));
    pen.limb("M-9 -32L5 -45M9 -32L-5 -45", burning ? PAINT.darkWood : "#3a3038", 2.6);
    for (const x of [-8, 8, 0]) drawNugget(pen, x, -35, 1.4, burning ? GOODS_COLOURS.emberstone : "#5a505c");
    pen.shape("M-15 -36Q-13 -24 0 -23Q13 -24 15 -36Q0 -30 -15 -36Z", PAINT.iron, 2.4);
    pen.limb("M-13 -32L-17 -42M13 -32L17 -42", PAINT.iron, 1.6);
  });
  pen.line(
    "M-8 -31.4v3.6M-2.7 -30.4v4.4M2.7 -30.4v4.4M8 -31.4v3.6",
    1.8,
    burning ? PAINT.lamplight : PAINT.hollow,
  );
});

export const buoyArt = variants(extent(24, 56, 10), (pen, lit: boolean) => {
  const float = "M-14 -9Q0 -14 14 -9Q15 4 0 5Q-15 4 -14 -9Z";
  pen.outlined(() => {
    pen.limb("M-9 -9L-4 -25M9 -9L4 -25M-7 -16L5 -22M7 -16L-5 -22", PAINT.white, 1.3);
    pen.shape(float, PAINT.red, 3.4);
    pen.within(float, () => pen.line("M-16 -5Q0 1 16 -5", 4, PAINT.white));
    pen.shape(box(-7.5, -27, 15, 3.4, 1), PAINT.red, 1);
    pen.at(0, -46, { scale: 1.6 }, () => drawLantern(pen, lit ? 1 : 0));
  });
});

export const buoyWakeArt = art(extent(26, 12), (pen) => {
  pen.dab(oval(0, 0, 23, 9), "#f2fbff", 0.25);
  pen.line(oval(0, 0, 22, 8.5), 1.1, "#f2fbff", 0.85);
});

/** The water sinks in the tank, and in the gauge on its wall. At level 0 it is dry. */
export const cisternArt = variants(extent(36, 56, 18), (pen, level: number) => {
  const share = level / WATER_LEVELS;
  const mouth = oval(0, -13, 19, 9);
  pen.groundShadow(3, 5, 30);
  pen.outlined(() => {
    pen.limb("M19 -12V-40", PAINT.darkWood, 2.4);
    pen.limb("M29 -33L-3 -51", PAINT.wood, 1.8);
    pen.shape(oval(29, -31, 4.4), "#b8623e", 1.4);
    drawStonework(pen, "M-24 -13V1A24 11 0 0 0 24 1V-13Z", SANDSTONE, 5);
    pen.shape(oval(0, -13, 24, 12), SANDSTONE, 0);
    pen.shape(mouth, shaded(SANDSTONE, 0.5), 0);
    pen.within(mouth, () => {
      const surface = -3 - share * 9.5;
      pen.dab(oval(0, surface, 19, 9), level > 0 ? WELL_WATER : "#b98f58");
      if (level === 0) return pen.line("M-9 -7l5 -2l3 3l5 -3l5 2M-4 -9l-1 -3M4 -9l1 -3", 0.8);
      pen.line(`M-11 ${surface - 2}q3 -2 6 0t6 0M2 ${surface + 3}q3 -2 6 0`, 1.1, PAINT.white, 0.85);
    });
    pen.line("M-3 -51V-37", 0.9);
    pen.shape("M-7.4 -37H1.4L0.2 -29H-6.2Z", PAINT.leather, 1.4);
    pen.shape(box(-13, 2, 26, 5.4, 2.6), PAINT.hollow, 0);
    if (level > 0) pen.dab(box(-12, 3, 24 * share, 3.4, 1.6), "#7fdcff");
    for (const turn of level > 0 ? [-0.9, 0.2, -0.35] : []) drawLeaf(pen, -23, 8, 14, turn, PAINT.leaf);
  });
});

/** The gate is raised while the lava is on its way, and is dropped on it once it has pooled. */
export const sluiceArt = variants(extent(32, 60, 14), (pen, holding: boolean) => {
  pen.groundShadow(3, 4, 28);
  pen.outlined(() => {
    pen.shape("M-13 -8H13L16 7H-16Z", holding ? LAVA_PAINT.body : BASALT, 0);
    if (holding) pen.dab("M-8 -6H8L10 4H-10Z", LAVA_PAINT.core);
    pen.limb("M0 -26V-44", PAINT.steel, 1.6);
    pen.at(0, holding ? -6 : -16, {}, () => {
      pen.shape(box(-13, -17, 26, 17), "#4d3d73", 2.4);
      pen.line("M-12 -12.5H12M-12 -4H12", 1.6, PAINT.brass);
    });
    for (const flip of [false, true])
      pen.at(0, 0, { flip }, () => drawStonework(pen, "M12 5V-34H22L26 5Z", "#d3cab8", 3));
    pen.shape(box(-25, -39, 50, 6.4, 1), PAINT.brass, 1.6);
    pen.limb(`${oval(0, -47, 7)}M-7 -47H7M0 -54V-40`, PAINT.gold, 1.4);
  });
  if (holding) pen.glow(0, -1, 20, LAVA_PAINT.core, 0.6, 0.7);
});

export const forwardCampArt = art(extent(42, 62, 16), (pen) => {
  pen.groundShadow(2, 2, 36);
  pen.outlined(() => {
    drawPennant(pen, -4, -32, 24, PAINT.gold);
    pen.at(-3, -2, { scale: 1.3 }, () => drawTent(pen, 0, 0, false, PAINT.blue));
    pen.limb("M34 5V-33H26", PAINT.darkWood, 1.4);
    pen.at(26, -33, { scale: 1.1 }, () => drawLantern(pen, 1));
    drawCrate(pen, -27, 8, 10);
    drawBarrel(pen, 24, 9);
  });
});

const CRACKS = [
  "M3 -47l-3 7l4 5M-17 -12l6 -2l2 -5",
  "M4 -35l-5 8l4 7M17 -27l-7 2l-3 5",
  "M3 -20l-5 8l3 7l-2 8M-16 -34l8 3l7 4",
];

/** A slab with a shield cut in it. Light leaks from it as it cracks. */
export const wardstoneArt = variants(extent(30, 56, 12), (pen, cracks: number) => {
  const rune = "M0 -38Q5 -34 10 -34Q11 -18 0 -11Q-11 -18 -10 -34Q-5 -34 0 -38Z";
  pen.groundShadow(3, 3, 24);
  pen.outlined(() => {
    pen.shape("M-14 3L-18 -34L-9 -45L3 -48L17 -38L15 3Q0 7 -14 3Z", "#6f7a99", 5);
    drawBoulder(pen, -16, 6, 1.2, PAINT.slate);
    drawBoulder(pen, 15, 7, 0.9 + cracks * 0.2, PAINT.slate);
  });
  pen.glow(0, -25, 22, PAINT.magic, 0.55 - cracks * 0.12);
  pen.line(rune, 3.4, "#1d2a4a");
  pen.line(rune, 1.7, "#c9f4ff", 1 - cracks * 0.22);
  pen.dab(twinkle(0, -25, 6, 0.25), PAINT.white);
  const split = CRACKS.slice(0, cracks).join("");
  pen.line(split, 3.2);
  pen.line(split, 1.2, PAINT.flameHeart);
});

const burningFireArt = art(extent(30, SUMMIT_FIRE_HEIGHT + SUMMIT_FLAME * 1.2, 14), (pen) => {
  summitFireArt(true).paint(pen);
  pen.at(0, -SUMMIT_FIRE_HEIGHT, {}, () => drawFlame(pen, SUMMIT_FLAME));
});

const AT_REST: Record<OutworkKind, (working: boolean) => Art> = {
  summitFire: (working) => (working ? burningFireArt : summitFireArt(false)),
  buoy: buoyArt,
  cistern: (working) => cisternArt(working ? WATER_LEVELS : 0),
  sluice: sluiceArt,
  forwardCamp: () => forwardCampArt,
  wardstone: (working) => wardstoneArt(working ? 0 : WARDSTONE_CRACKS),
};

/** Any outwork as one still picture, for a preview or a page. */
export function outworkArt(kind: OutworkKind, working = true): Art {
  return AT_REST[kind](working);
}

/** Marks a tile where a craft could go. A starred one is better than the rest. */
export const siteMarkArt = variants(extent(13), (pen, colour: Colour, starred: boolean) => {
  const mark = starred ? twinkle(0, 0, 10, 0.24) : "M0 -4.4L4.4 0L0 4.4L-4.4 0Z";
  pen.line(mark, 2.6, "#16101f", 0.7);
  pen.dab(mark, colour);
});
