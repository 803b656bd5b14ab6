import type { Fork } from "#games/realm/content/places";
import { type Art, art, extent, sizedVariants } from "#stage/sprites/art";
import {
  battlement,
  drawBanner,
  drawBoulder,
  drawDoor,
  drawStonework,
  drawWindow,
} from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval } from "#stage/sprites/svg-paths";
import { type Brazier, drawFierceCrown, drawWideCrown, lightStoneArt, stoneHeight } from "./forks";

export const TOWER_GRADES = 4;
export const TOWER_DAMAGES = 3;
/** A starved tower has embers left, and a doused one wears a lid. */

/** The level at which each grade after the first begins. */
const GRADE_LEVELS = [2, 3, 5];

export function towerGrade(level: number): number {
  return GRADE_LEVELS.findLastIndex((least) => level >= least) + 1;
}

function shaftHeight(grade: number): number {
  return 30 + grade * 6;
}

/** Where the flame stands, above the tower's foot. */
export function brazierHeight(grade: number): number {
  return shaftHeight(grade) + 12;
}

function drawDamage(pen: Pen, damage: number, top: number): void {
  if (damage >= 1) pen.line(`M4 ${top + 2}l-2.6 5l3 3l-2.6 5.4m2.6 -5.4l3 1.4M-9 -6l3 -4l-1 -4`, 1.1);
  if (damage < 2) return;
  pen.shape(`M-8 ${top + 8}l5 -1.6l2.6 4.4l-1.6 5l-4 2.6l-2.6 -3Z`, PAINT.hollow, 0);
  pen.line(`M-3 ${top + 16}l3 4M9 -4l-3 -5l2 -4`, 1.1);
  drawBoulder(pen, 12, 6, 0.8, PAINT.stone);
  drawBoulder(pen, -13, 5, 0.65, PAINT.stone);
}

function drawBrazier(pen: Pen, grade: number, brazier: Brazier): void {
  const metal = grade >= 2 ? PAINT.brass : PAINT.iron;
  pen.shape(box(-2, 2, 4, 8), metal, 1);
  pen.shape("M-8 0Q-7 6 0 6Q7 6 8 0Z", metal, 2);
  pen.shape(oval(0, 0, 8, 2), brazier === "lit" ? PAINT.lamplight : PAINT.hollow, 0);
  if (brazier === "starved") pen.dab(oval(-2.4, 0, 1.6, 0.9) + oval(2.6, 0.2, 1.2, 0.8), "#e0562c");
  if (brazier === "doused") {
    pen.shape(oval(0, -9.4, 1.7), PAINT.slate, 0);
    pen.shape("M-8.6 0L0 -8.6L8.6 0Q0 3 -8.6 0Z", PAINT.slate, 3);
  }
  if (grade < 3) return;
  for (const flip of [false, true]) {
    pen.at(0, 0, { flip }, () => pen.shape("M6 3Q15 -2 10 -16Q11 -5 6.6 -1Z", PAINT.gold, 0.8));
  }
}

const CROWNS = { plain: drawBrazier, wide: drawWideCrown, fierce: drawFierceCrown };

const builtTowerArt = sizedVariants(
  (grade: number, damage: number, brazier: Brazier, crown: keyof typeof CROWNS) =>
    art(extent(28, brazierHeight(grade) + 30, 12), (pen) => {
      const top = -shaftHeight(grade);
      const stone = crown === "fierce" ? "#b06a54" : grade >= 3 ? "#e4dcc8" : PAINT.stone;
      const lit = brazier === "lit";
      pen.groundShadow(4, 3, 20);
      pen.outlined(() => {
        if (grade >= 2) drawStonework(pen, "M-16.5 2L-14 -12L-8 -19H8L14 -12L16.5 2Z", stone, 4);
        drawStonework(pen, `M-12 2Q-8.6 ${top / 2} -8.4 ${top}H8.4Q8.6 ${top / 2} 12 2Q0 7 -12 2Z`, stone, 5);
        drawDoor(pen, -1, 4.2, 7);
        if (grade >= 1) drawBanner(pen, -0.6, top + 2, 11 + grade * 2, grade >= 3 ? PAINT.red : PAINT.blue);
        else drawWindow(pen, -0.6, top + 14, lit);
        if (grade >= 2) drawWindow(pen, -0.6, -10, lit, 3);
        pen.at(0, -brazierHeight(grade), {}, () => CROWNS[crown](pen, grade, brazier));
        pen.shape(`M-11.6 ${top}H11.6L8.4 ${top + 3.6}H-8.4Z`, PAINT.slate, 1);
        const parapet = damage >= 2 ? battlement(-2.6, top, 18, 6.6, 3) : battlement(0, top, 23.2, 6.6, 4);
        if (crown !== "wide") pen.shape(parapet, stone, 1.2);
        drawDamage(pen, damage, top);
      });
      if (lit) pen.glow(0, top - 8, 17, PAINT.lamplight, 0.45);
    }),
);

export function towerArt(grade: number, damage: number, brazier: Brazier, fork: Fork | null = null): Art {
  if (fork === "stone") return lightStoneArt(grade, damage, brazier === "lit");
  return builtTowerArt(grade, damage, brazier, fork ?? "plain");
}

/** Where a tower's light is, above its foot. */
export function lightHeight(grade: number, fork: Fork | null): number {
  return fork === "stone" ? stoneHeight(grade) * 0.6 : brazierHeight(grade);
}

export const scaffoldArt = art(extent(22, 42, 10), (pen) =>
  pen.outlined(() => {
    pen.limb("M-15 -4L14 -22M-18 -24H18M-18 -6H18", PAINT.wood, 1.3);
    pen.limb("M-15 6L-14 -37M15 6L14 -34", "#c08d50", 1.8);
  }),
);

export const rubbleArt = art(extent(24, 22, 12), (pen) => {
  pen.groundShadow(2, 3, 20);
  pen.outlined(() => {
    drawStonework(pen, "M-12 2L-10.6 -15L-5 -11L-1 -13L3 -6L10.6 -8L12 2Q0 7 -12 2Z", PAINT.stone);
    drawBoulder(pen, -12, 7, 1, PAINT.stone);
    drawBoulder(pen, 9, 8, 1.2, PAINT.slate);
  });
});
