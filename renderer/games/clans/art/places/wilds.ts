// What is found on land that is nobody's.
import type { Colour } from "#stage/colour";
import { type Art, art, extent, variants } from "#stage/sprites/art";
import { drawBoulder, drawStonework } from "#stage/sprites/masonry";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";
import { drawBurrow, drawCrag, drawSkull } from "./parts/country";
import { MATERIAL } from "./parts/materials";
import { drawFire, drawHorns } from "./parts/ornaments";
import { drawRune } from "../runes";
import { type Drawing, drawYard, mirrored, put, stand } from "./parts/placing";
import { drawCone } from "./parts/roofs";
import { SIDES, dome, drum, portal, taper } from "./parts/shapes";

function drawHut(pen: Pen): void {
  drawStonework(pen, drum(0, -3, 24, 11), PAINT.stone);
  pen.shape(portal(0, 1, 7, 10), MATERIAL.candlelight, 0);
  drawCone(pen, 0, -13, 32, 18, PAINT.straw, "#cf9f3c");
}

const VILLAGE = art(extent(26, 26, 25), (pen) => {
  drawYard(pen, PAINT.earth, 0.92);
  stand(pen, [3, -3, 0.56], drawHut);
  stand(pen, [-12, 8, 0.58], drawBurrow);
  stand(pen, [14, 12, 0.52], drawHut);
  stand(pen, [-1, 17, 0.55], () => {
    for (const x of [-5, 5, 0]) drawBoulder(pen, x, x ? 0 : 2, 0.6, PAINT.slate);
    drawFire(pen, 0, -2, 12);
  });
});

export function villageArt(): Art {
  return VILLAGE;
}

const GLARE = "#ff5a3c";
const GLOOM = "#140c1c";

/** An opening, with something looking out of it. */
function drawMouth(pen: Pen, outline: SvgPath, eyes: number, glare: Colour): void {
  pen.shape(outline, GLOOM, 0);
  pen.glow(0, eyes, 10, glare, 0.55);
  mirrored(pen, () => pen.dab(`M1.6 ${eyes + 1}l5.4 -3.4q0 4.6 -5.4 3.4Z`, glare));
}

function drawBone(pen: Pen, x: number, y: number, turn: number): void {
  pen.at(x, y, { turn }, () =>
    pen.shape(
      "M-4 -1H4Q6 -4 7 -1.4L6.4 0L7 1.4Q6 4 4 1H-4Q-6 4 -7 1.4L-6.4 0L-7 -1.4Q-6 -4 -4 -1Z",
      MATERIAL.bone,
      0,
    ),
  );
}

function drawDen(pen: Pen): void {
  pen.limb("M8 -20L12 -34L9 -43M12 -33L21 -39M11 -28L3 -35", "#5a4638", 2.2);
  pen.shape("M-27 0Q-24 -22 -4 -26Q20 -27 27 0Q0 6 -27 0Z", "#7d6248", 4);
  drawMouth(pen, "M-13 2Q-13 -18 0 -18Q13 -18 13 2Q0 4 -13 2Z", -8, PAINT.gold);
  pen.line("M-21 -8l3 -8M-18 -6l3 -8M17 -14l3 8", 0.9);
  drawBoulder(pen, -21, 4, 1.3, MATERIAL.rock);
  drawBone(pen, 16, 6, -0.3);
}

function drawCave(pen: Pen): void {
  drawCrag(pen, 64, 56, "#6c6478");
  drawMouth(pen, "M-16 2L-14 -17L-6 -28H6L15 -16L17 2Q0 5 -16 2Z", -11, GLARE);
  pen.shape("M-12 -20L-8 -13L-6 -28ZM-3 -28L0 -20L3 -28ZM6 -28L9 -13L13 -19Z", MATERIAL.bone, 0);
  for (const x of [17, 22, 27]) pen.limb(`M${x} 6q5 -8 -2 ${x / 2 - 26}`, MATERIAL.bone, 1.5);
  put(pen, [-20, 2, 1.15], drawSkull);
  drawBone(pen, -3, 8, 0.2);
}

function drawBarrow(pen: Pen): void {
  pen.shape(dome(0, -2, 68, 42), "#4f5a50", 6);
  for (const side of SIDES) {
    pen.shape(taper(side * 29, 4, 11, 30, 3), "#5c566c", 2.4);
    drawRune(pen, side * 29, -12, 2 + side, 1.1, PAINT.gloom);
  }
  drawStonework(pen, portal(0, 3, 38, 36), "#7a748a");
  drawMouth(pen, portal(0, 3, 24, 27), -10, "#ff8ae6");
  put(pen, [0, -45, 1.9], drawHorns);
  put(pen, [0, -40, 2.1], drawSkull);
  pen.dab(oval(-4.6, -42.5, 1.5) + oval(4.6, -42.5, 1.5), "#ff8ae6");
  drawBone(pen, -13, 9, -0.3);
  drawBone(pen, 12, 9, 0.4);
}

/** Each look, with the least tier of beast that has it. */
const LAIRS: { tier: number; draw: Drawing }[] = [
  { tier: 1, draw: drawDen },
  { tier: 2, draw: drawCave },
  { tier: 4, draw: drawBarrow },
];

const lairLookArt = variants(extent(28, 42, 25), (pen, look: number) => {
  pen.glow(0, 9, 28, GLOOM, 0.6, 0.55);
  stand(pen, [0, 11, 0.68], LAIRS[look]!.draw);
});

/** A den, a cave or a barrow, by the tier of the beast that keeps it. */
export function lairArt(tier: number): Art {
  return lairLookArt(
    Math.max(
      0,
      LAIRS.findLastIndex((lair) => tier >= lair.tier),
    ),
  );
}
