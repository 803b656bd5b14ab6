import type { ResourceId } from "#games/clans/content/resources";
import type { Colour } from "#stage/colour";
import { extent, variants } from "#stage/sprites/art";
import { drawBoulder } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCrystal, drawLeaf, drawNugget } from "#stage/sprites/props";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { drawAntlers, drawCart, drawGrazer, drawRam } from "./parts/country";
import { MATERIAL } from "./parts/materials";
import { drawRune } from "../runes";
import { type Drawing, put, stand } from "./parts/placing";
import { taper } from "./parts/shapes";

function drawGem(pen: Pen, colour: Colour): void {
  pen.shape("M0 0L-9 -10L-5 -15H5L9 -10Z", colour, 2.4);
  pen.line("M-9 -10H9M-3 -10L0 0L3 -10L0 -15Z", 0.6, PAINT.white, 0.7);
}

function drawIngot(pen: Pen, x: number, y: number): void {
  pen.shape(taper(x, y, 13, 6.4, 1.8), "#e6edf5", 1.6);
}

function drawHop(pen: Pen): void {
  pen.shape("M0 0C-9 2 -6 12 0 16C6 12 9 2 0 0Z", "#c2e070", 1.8);
  pen.line("M-5 5q2.5 3 5 0q2.5 3 5 0M-4 9.4q2 3 4 0q2 3 4 0", 0.7, MATERIAL.pine);
}

function drawBowl(pen: Pen, heap: Colour): void {
  pen.shape("M-7 -5Q-2 -15 0 -15Q2 -15 7 -5Z", heap, 2);
  pen.shape("M-8.4 -6H8.4Q7 0 3 0H-3Q-7 0 -8.4 -6Z", PAINT.leather, 1.4);
}

function drawFish(pen: Pen): void {
  pen.shape("M-6 0L-13 -6L-11 0L-13 6ZM-2 -4L1 -9L6 -4Z", "#e8895a", 0);
  pen.shape("M-8 0Q3 -11 13 0Q3 10 -8 0Z", "#cfe4f0", 1.8);
  pen.dab(oval(8, -1, 1.1), PAINT.hollow);
  pen.line("M5 -3.4Q3 0 5 3", 0.7);
}

/** Each stands on the origin, within 15 units of it on each side and 27 above. */
const DRAWINGS: Record<ResourceId, Drawing> = {
  barley(pen) {
    for (const turn of [-0.52, 0.52, 0]) {
      pen.at(0, -6, { turn }, () => {
        pen.limb("M0 6V-8", PAINT.straw, 1.4);
        pen.shape("M0 -5C-6 -8 -4 -16 0 -20C4 -16 6 -8 0 -5Z", MATERIAL.wheat, 1.2);
        pen.line("M-3 -11L0 -8.6L3 -11M-2.6 -15L0 -12.6L2.6 -15", 0.6);
      });
    }
    pen.shape(box(-3, -7, 6, 2.8), PAINT.red, 0);
  },
  goats(pen) {
    pen.limb("M8 -19Q6 -26 0 -23", PAINT.sacking, 1.6);
    pen.shape("M10 -14L11.4 -9L13 -14Z", PAINT.white, 0);
    drawGrazer(pen, PAINT.white);
  },
  deer(pen) {
    put(pen, [6, -17, 0.6], drawAntlers);
    put(pen, [-1, 0, 0.95], () => drawGrazer(pen, "#c98448"));
    pen.dab(oval(-5, -9.6, 0.9) + oval(-1.6, -9, 0.9) + oval(1.6, -10, 0.9), PAINT.parchment);
  },
  fish(pen) {
    pen.line("M-13 -1q3 -3 6.4 0t6.4 0t6.4 0t6.4 0", 1.5, MATERIAL.foam);
    pen.at(0, -13, { turn: -0.4 }, () => drawFish(pen));
  },
  stone(pen) {
    drawBoulder(pen, -2, -4, 2.3, MATERIAL.granite);
    drawBoulder(pen, 7, 0, 1.3, PAINT.slate);
    drawBoulder(pen, -8, 0, 1, PAINT.stone);
  },
  runestone(pen) {
    pen.shape("M-9 0L-8 -17L-2 -25L6 -22L9 0Z", MATERIAL.slate, 2.6);
    drawRune(pen, -0.4, -11, 0, 2);
  },
  gems(pen) {
    put(pen, [6, -9, 0.85], () => drawGem(pen, "#3fcf8a"));
    put(pen, [-3, 0, 1.15], () => drawGem(pen, "#ee3d5c"));
  },
  goldOre(pen) {
    drawNugget(pen, 0, -14, 2, PAINT.gold);
    drawNugget(pen, -6, -5, 1.8, PAINT.gold);
    drawNugget(pen, 6, -5, 1.8, PAINT.gold);
  },
  silver(pen) {
    drawIngot(pen, -6.6, -1);
    drawIngot(pen, 6.6, -1);
    drawIngot(pen, 0, -7.4);
    pen.shape(twinkle(6, -18, 5.4, 0.22), PAINT.white, 0);
  },
  marble(pen) {
    pen.shape("M-9 -2V-21L-5 -24L-2 -20L3 -22V-2Z", PAINT.white, 2.4);
    pen.line("M-6 -4V-19M-3 -4V-17M0 -4V-18", 0.6, PAINT.slate);
    pen.shape(box(-11.4, -4, 16.8, 4), PAINT.white, 1);
    pen.shape(box(3, -9, 10, 9), "#f7dfe0", 1.6);
  },
  salt(pen) {
    pen.shape("M-13 -1L-2 -20Q0 -22 2 -20L12 -1Q0 2 -13 -1Z", PAINT.white, 3.4);
    pen.shape(box(3, -7, 7, 7) + box(-8, -4.6, 5, 5), "#ffd6dc", 1);
  },
  hops(pen) {
    drawLeaf(pen, 0, -20, 12, 1.4, PAINT.leaf);
    drawLeaf(pen, 0, -20, 12, -1.3, PAINT.leaf);
    pen.at(-3, -19, { turn: 0.35 }, () => drawHop(pen));
    pen.at(4, -17, { turn: -0.25 }, () => drawHop(pen));
  },
  spices(pen) {
    put(pen, [5, -7, 1], () => drawBowl(pen, "#f5b020"));
    put(pen, [-4, 0, 1.1], () => drawBowl(pen, "#dd4426"));
  },
  furs(pen) {
    pen.shape("M2 -8Q13 -12 13 0Q4 2 0 -6Z", "#d9772e", 1.4);
    pen.dab("M9 -7.4Q13 -5 12.6 -0.4Q9 0.4 7 -1Z", PAINT.white);
    pen.shape("M-10 0Q-11 -9 -6 -15H2Q6 -8 4 0Z", "#d9772e", 2);
    pen.dab("M-7 -13H1L-3 -3Z", PAINT.white);
    pen.shape("M-10 -25L-5 -21H-1L4 -25L5 -16L-3 -10L-11 -16Z", "#e88a3c", 1.4);
    pen.dab(oval(-6, -17, 1) + oval(0, -17, 1) + oval(-3, -12, 1.2), PAINT.hollow);
  },
  amber(pen) {
    pen.shape("M0 -25C4 -18 10 -14 10 -8Q9 0 0 0Q-9 0 -10 -8C-10 -14 -4 -18 0 -25Z", "#ffa526", 2.4);
    pen.line("M-3 -11L4 -5M4 -11L-3 -5M-3.6 -8H4.6", 0.7, PAINT.darkWood);
    pen.dab(oval(0.5, -8, 1.7, 2.8), PAINT.darkWood);
    pen.line("M-6.6 -10Q-6 -14 -3 -17", 1.4, PAINT.flameHeart);
  },
  iron(pen) {
    pen.at(-4, -6, { turn: 0.5 }, () => {
      pen.limb("M0 0V-17", MATERIAL.timber, 1.8);
      pen.shape("M-9 -12Q0 -24 9 -12Q0 -17 -9 -12Z", PAINT.steel, 0);
    });
    drawBoulder(pen, -1, -1, 2.2, "#a2543c");
    drawNugget(pen, -5, -6, 1, "#b4c4d6");
    drawNugget(pen, 5, -4, 1.2, "#b4c4d6");
  },
  rams: (pen) => put(pen, [-2, -1, 1.05], () => drawRam(pen, "#b89a78")),
  coal: (pen) => put(pen, [0, -1, 1.35], () => drawCart(pen, "#4a4456")),
  mithril(pen) {
    pen.glow(0, -12, 15, PAINT.magic, 0.7);
    for (const turn of [-0.55, 0.6, 0]) drawCrystal(pen, turn * 5, -2, turn ? 17 : 24, turn, "#c8f2ff");
    drawBoulder(pen, 0, 0, 1.1, MATERIAL.slate);
  },
};

/** About the origin, to be put anywhere on its hex. */
export const resourceArt = variants(extent(12), (pen, id: ResourceId) =>
  stand(pen, [0, 9, 0.72], DRAWINGS[id]),
);
