import type { SiteKind } from "#games/realm/content/places";
import type { VillageKind } from "#games/realm/content/wilds";
import { pointsOf } from "#stage/paint/paths";
import { extent, variants } from "#stage/sprites/art";
import { drawFlame } from "#stage/sprites/fire";
import { drawBoulder, drawPennant, drawPlinth, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawBarrel, drawCoin, drawCrate, drawCrystal } from "#stage/sprites/props";
import { arch, box, oval, puff, twinkle } from "#stage/sprites/svg-paths";

export type LesserSite = Exclude<SiteKind, "ruin" | "lighthouse" | VillageKind>;

const SPINES = [PAINT.red, PAINT.blue, PAINT.straw, PAINT.leaf, PAINT.parchment] as const;

/** `fresh` is false once it has been searched. */
const DRAWINGS: Record<LesserSite, (pen: Pen, fresh: boolean) => void> = {
  cache(pen, fresh) {
    for (const turn of fresh ? [-0.4, 0.36, 0] : []) {
      pen.at(-3 + turn * 8, -8, { turn }, () => {
        pen.limb("M0 0V-14", PAINT.wood, 1.8);
        pen.shape(box(-2.4, -19, 4.8, 6, 1.4), PAINT.sacking, 1);
        if (turn === 0) pen.light(() => pen.at(0, -18, {}, () => drawFlame(pen, 13)));
      });
    }
    drawCrate(pen, -3, 5, 17);
    drawBarrel(pen, 12, 7);
  },
  hoard(pen, fresh) {
    drawBoulder(pen, -15, -3, 2.2, PAINT.slate);
    pen.shape("M-13 -10L-15 -25Q0 -33 15 -25L13 -10Z", PAINT.darkWood, 2);
    pen.line("M-9 -11L-10 -27M9 -11L10 -27", 1.6, PAINT.brass);
    pen.shape(fresh ? puff(0, -11, 13, 8, 9) : oval(0, -10, 13, 3), fresh ? PAINT.gold : PAINT.hollow, 2);
    if (fresh) drawCrystal(pen, 5, -13, 9, 0.4, "#ff5a7a");
    pen.shape(box(-14, -10, 28, 15, 1.4), PAINT.leather, 3);
    pen.line("M-9 -9V4M9 -9V4M-13 -9H13", 1.8, PAINT.brass);
    pen.shape(box(-2.4, -8, 4.8, 6, 1), PAINT.gold, 0);
    if (!fresh) return;
    for (const [x, y] of pointsOf("17 4, 12 7, -16 6")) drawCoin(pen, x, y, 3);
    pen.dab(twinkle(-6, -18, 5), PAINT.white);
  },
  library(pen, fresh) {
    drawStonework(pen, "M-19 -2V-31H19V-2Z", "#cfc6d8", 4);
    pen.shape("M-16 -34Q-15 -50 0 -50Q15 -50 16 -34Z", "#4f78b8", 5);
    pen.shape(oval(0, -52, 2.2), PAINT.gold, 0);
    pen.shape(box(-22, -35, 44, 5, 1), "#cfc6d8", 1);
    pen.shape(arch(0, -3, 22, 25), PAINT.hollow, 0);
    for (const y of [-13, -4]) {
      SPINES.forEach((colour, index) => {
        if (fresh || index === -y % 3)
          pen.dab(box(index * 3.4 - 8.4, y - 8 + ((index - y) % 3), 2.8, 8 - ((index - y) % 3)), colour);
      });
      pen.line(`M-10 ${y}H10`, 1.2, PAINT.wood);
    }
    if (fresh) pen.glow(0, -14, 18, PAINT.magic, 0.4);
    drawPlinth(pen, 48, "#cfc6d8");
  },
  shrine(pen, fresh) {
    pen.limb("M-11 -3V-27M11 -3V-27", PAINT.red, 3);
    pen.shape("M-22 -29Q-9 -31 0 -45Q9 -31 22 -29Q19 -24 13 -25H-13Q-19 -24 -22 -29Z", "#6d4f9e", 4);
    pen.shape(twinkle(0, -48, 4.6, 0.3), PAINT.gold, 0);
    pen.shape("M-6.6 -11H6.6L3 -7V-3H-3V-7Z", PAINT.brass);
    drawPlinth(pen, 36, PAINT.stone);
    pen.glow(0, -16, 16, fresh ? PAINT.gloom : PAINT.magic, 0.7);
    if (fresh) drawCrystal(pen, 0, -11, 11, 0, "#d2a6f5");
    else pen.light(() => pen.at(0, -11, {}, () => drawFlame(pen, 13, 0, "cold")));
  },
  lookout(pen, fresh) {
    pen.limb("M-12 -2L9 -17L-7 -30M12 -2L-9 -17L7 -30", PAINT.darkWood, 1.1);
    pen.limb("M-13 5L-8 -32M13 5L8 -32M-9 -40V-50M9 -40V-50", PAINT.wood, 2);
    if (fresh) pen.shape("M0 -44L19 -51L20.6 -46L1 -41Z", PAINT.brass, 1);
    pen.shape(box(-12, -40, 24, 10), "#c08d50", 3);
    pen.line("M-6 -40v10M0 -40v10M6 -40v10", 0.5);
    pen.shape("M-15 -49L0 -61L15 -49Z", PAINT.straw, 5);
    if (!fresh) drawPennant(pen, 0, -60, 7, PAINT.blue);
  },
};

export const lesserSiteArt = variants(extent(32, 72, 14), (pen, kind: LesserSite, fresh: boolean) => {
  pen.groundShadow(2, 4, kind === "library" ? 29 : 22);
  pen.outlined(() => DRAWINGS[kind](pen, fresh));
});
