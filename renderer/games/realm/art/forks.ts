// What a tower becomes when it forks. The crowns are drawn about the light, in place of the brazier.
import { shaded } from "#stage/colour";
import { art, extent, sizedVariants } from "#stage/sprites/art";
import { drawBoulder } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";

const DARK_GLASS = "#4d5570";
const GRANITE = "#8f9ab0";
export type Brazier = "lit" | "starved" | "doused";

export const STONE_LIGHT = "#d8fff0";

/** A broad lantern-room of many panes, under a shallow dome. Doused, it is shuttered. */
export function drawWideCrown(pen: Pen, grade: number, brazier: Brazier): void {
  const half = 18 + grade;
  const glass = { lit: "#ffe08a", starved: DARK_GLASS, doused: PAINT.wood }[brazier];
  const room = `M${-half} -9H${half}L${half - 3} 7H${3 - half}Z`;
  pen.shape(`M${1 - half} 6H${half - 1}L10 13H-10Z`, PAINT.brass, 1.6);
  pen.shape(room, glass, 0);
  pen.within(room, () => {
    if (brazier === "lit") pen.glow(0, 0, 17, PAINT.white, 1);
    if (brazier === "starved") pen.dab(oval(0, 4.6, 3, 1.4), "#e0562c");
    const bars = [-0.68, -0.25, 0.25, 0.68].map((across) => `M${across * half} -9L${across * (half - 3)} 7`);
    pen.line(`${bars.join("")}M${-half} -1H${half}`, 1, PAINT.darkWood);
  });
  pen.shape(oval(0, -21, 2.2), PAINT.gold, 0);
  const dome = `M${-half - 4} -8Q-10 -12 -7 -17Q0 -22 7 -17Q10 -12 ${half + 4} -8Z`;
  pen.shape(dome, grade >= 3 ? PAINT.gold : "#4f9c94", 3);
}

/** A burning-glass in a horned iron yoke. Doused, it is capped. */
export function drawFierceCrown(pen: Pen, grade: number, brazier: Brazier): void {
  const metal = grade >= 3 ? PAINT.gold : PAINT.iron;
  const lens = { lit: "#ff5a2a", starved: DARK_GLASS, doused: PAINT.slate }[brazier];
  for (const flip of [false, true])
    pen.at(0, -2, { flip }, () => pen.shape(`M1 14L2 8Q9 4 7 ${-15 - grade * 2}Q17 2 6 14Z`, metal, 1));
  pen.shape("M-2.4 -9L0 -26L2.4 -9Z", metal, 0.8);
  pen.shape(oval(0, -3, 8.4), PAINT.brass, 0);
  pen.shape(oval(0, -3, 6.2), lens, 0);
  if (brazier === "doused") pen.line("M-4.4 1.4L4.4 -7.4", 1.4);
  if (brazier === "starved") pen.dab(oval(0, -3, 1.6), "#e0562c");
  if (brazier !== "lit") return;
  pen.glow(0, -3, 15, "#ff4a2b", 0.6);
  pen.dab(oval(0, -3, 3.6), PAINT.gold);
  pen.dab(twinkle(0, -3, 9, 0.14), PAINT.white);
}

export function stoneHeight(grade: number): number {
  return 30 + grade * 4;
}

/** A standing stone that shines from within. Lesser stones gather round it, grade by grade. */
export const lightStoneArt = sizedVariants((grade: number, damage: number, lit: boolean) =>
  art(extent(32, stoneHeight(grade) + 14, 16), (pen) => {
    const top = -stoneHeight(grade);
    const eye = top * 0.58;
    const rune = lit ? STONE_LIGHT : shaded(GRANITE, 0.55);
    pen.groundShadow(3, 3, 19);
    if (lit) pen.glow(0, 3, 30, "#8ff0c8", 0.6, 0.42);
    pen.outlined(() => {
      for (const x of [-18, 18, -11, 12].slice(0, grade + 1))
        drawBoulder(pen, x, Math.abs(x) > 15 ? 2 : 10, 1.05, GRANITE);
      pen.shape(
        `M-10 3L-12 ${eye}L-6 ${top + 2}L3 ${top - 7}L8 ${top + 7}L11.6 ${eye + 6}L9 3Q0 6 -10 3Z`,
        GRANITE,
        4,
      );
      pen.shape(puff(-7, 2, 5, 3, 5), PAINT.leaf, 1);
      if (grade >= 3) pen.shape(box(-11, -7, 21.6, 3, 1), PAINT.gold, 0);
      if (lit) pen.glow(0, eye, 20, "#8ff0c8", 0.9);
      pen.line(`M0 ${eye - 8}l6.4 8l-6.4 8l-6.4 -8ZM-5.4 ${eye + 8}l5.4 6l5.4 -6`, 1.6, rune);
      pen.dab(twinkle(0, eye, 4, 0.25), lit ? PAINT.white : rune);
      if (damage >= 1) pen.line(`M3 ${top - 6}l-2 8l4 3`, 1.1);
      if (damage >= 2) pen.line(`M-12 ${eye + 4}l6 4l-2 6l4 5M11 ${eye + 8}l-5 4`, 1.1);
    });
  }),
);
