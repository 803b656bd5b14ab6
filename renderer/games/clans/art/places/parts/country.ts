// What grows, grazes and lies about. Those that take no place stand on the origin.
import { type Colour, shaded, sunlit } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawLogEnd } from "#stage/sprites/props";
import { type SvgPath, box, oval, polyline, puff } from "#stage/sprites/svg-paths";
import { MATERIAL } from "./materials";
import { mirrored } from "./placing";
import { drawAwning } from "./roofs";
import { dome, spread, taper } from "./shapes";
import { drawChimney } from "./stonework";

/** In hundredths of the peak's width and height. */
const CRAG = {
  outline:
    "-50 0, -44 -30, -35 -40, -29 -66, -19 -60, -3 -100, 9 -86, 16 -66, 26 -72, 37 -42, 44 -32, 50 0, 0 4",
  shade: "-3 -100, 2 -72, -4 -56, 10 -34, 6 10, 60 10, 60 -100",
  snow: "-30 -102, -30 -74, -13 -70, -8 -78, -2 -68, 4 -77, 12 -71, 30 -88, 30 -102",
  clefts: [
    "-35 -40, -30 -24, -34 -10",
    "-29 -66, -27 -44, -19 -30",
    "26 -72, 23 -50, 29 -36",
    "44 -32, 36 -16",
  ],
};

/** A peak of any proportions. */
export function drawCrag(
  pen: Pen,
  width: number,
  height: number,
  colour: Colour = MATERIAL.rock,
  snowy = false,
): void {
  const fitted = (points: string): SvgPath =>
    polyline(pointsOf(points).map(([x, y]) => ({ x: (x * width) / 100, y: (y * height) / 100 })));
  const outline = `${fitted(CRAG.outline)}Z`;
  pen.shape(outline, colour, 1.4);
  pen.within(outline, () => {
    if (snowy) pen.dab(fitted(CRAG.snow), MATERIAL.foam);
    pen.dab(fitted(CRAG.shade), shaded(colour, 0.8), 0.3);
    pen.line(CRAG.clefts.map(fitted).join(""), 0.7, shaded(colour, 0.65));
  });
  pen.line(outline);
}

export function drawPine(pen: Pen): void {
  pen.limb("M0 0V-5", PAINT.darkWood, 2);
  pen.shape("M-9 -4L-4 -13H-7L-2.6 -21H-4.6L0 -30L4.6 -21H2.6L7 -13H4L9 -4Q0 -1 -9 -4Z", MATERIAL.pine, 3);
}

export function drawTree(pen: Pen, leaves: Colour = PAINT.leaf): void {
  pen.limb("M0 0V-9", PAINT.darkWood, 2.4);
  pen.shape(puff(0, -14, 9.4, 8.4), leaves, 3);
}

export function drawStump(pen: Pen): void {
  pen.shape("M-7 1L-4.6 -2V-7H4.6V-2L7 1Q0 3 -7 1Z", PAINT.darkWood, 1.4);
  pen.shape(oval(0, -7, 4.6, 2), MATERIAL.hide, 0);
}

export function drawWoodpile(pen: Pen): void {
  for (const x of spread(3, 13)) drawLogEnd(pen, x, -3.3, 3.4);
  for (const x of spread(2, 6.5)) drawLogEnd(pen, x, -9, 3.4);
}

export function drawPool(pen: Pen, x: number, y: number, across: number, down: number): void {
  pen.shape(oval(x, y, across, down), MATERIAL.water, 0);
  pen.line(
    `M${x - across * 0.7} ${y}h${across * 0.35}M${x + across * 0.15} ${y + down * 0.45}h${across * 0.4}`,
    0.9,
    MATERIAL.foam,
  );
}

export function drawSack(pen: Pen, x: number, y: number, colour: Colour = PAINT.sacking): void {
  pen.shape(`M${x - 4} ${y}q-2 -6 2.4 -8l-1 -2.4h5.2l-1 2.4q4.4 2 2.4 8Z`, colour, 1.4);
}

/** A tripod with a swinging beam, and a block of stone in its sling to the left. */
export function drawCrane(pen: Pen): void {
  pen.limb("M-8 0L0 -34L8 0M-5 -12H5M-5 -12L3 -22", PAINT.wood, 1.8);
  pen.line("M-21 -43V-37L-26 -32M-21 -37L-16 -32", 0.9);
  pen.limb("M10 -29L-22 -44", MATERIAL.timber, 2.4);
  pen.shape(box(7, -31, 7, 7, 1), PAINT.slate, 1.2);
  pen.shape(box(-27.4, -32, 12.8, 8), MATERIAL.marble, 1.4);
  pen.shape(oval(0, -34, 2.6), PAINT.brass, 0);
}

export function drawCart(pen: Pen, load: Colour): void {
  pen.shape(puff(0, -11, 7.4, 4.6, 6), load, 1.4);
  pen.line("M-4 -13l1.6 -1M1 -14l2 0.6", 0.9, sunlit(load, 0.7));
  pen.shape(taper(0, -2.4, 14, 8, -2), PAINT.wood, 1.6);
  pen.line("M-8.6 -9H8.6", 1.2, PAINT.iron);
  for (const x of spread(2, 9)) pen.shape(oval(x, -2, 2.4), PAINT.slate, 0);
}

export function drawStall(pen: Pen, cloth: Colour, wares: Colour): void {
  pen.shape(box(-9, -18, 18, 12), PAINT.darkWood, 0);
  for (const x of spread(3, 11)) pen.shape(oval(x, -8, 2.8), wares, 0.8);
  pen.shape(box(-10.4, -7, 20.8, 7), MATERIAL.timber, 1.4);
  drawAwning(pen, 0, -17, 24, cloth, PAINT.parchment);
}

/** A home dug into a mound of turf. */
export function drawBurrow(pen: Pen): void {
  drawChimney(pen, 8, -10, 11, MATERIAL.granite);
  pen.shape(dome(0, -1, 34, 18), MATERIAL.turf, 4);
  pen.shape("M-9 1V-7L0 -14L9 -7V1Z", MATERIAL.timber, 1.6);
  pen.shape(box(-3, -7, 6, 8), MATERIAL.candlelight, 0);
  pen.limb("M-11 -5.4L2.6 -16M11 -5.4L-2.6 -16", PAINT.darkWood, 1.6);
}

function drawLegs(pen: Pen, colour: Colour, length: number): void {
  pen.limb(`M-6.4 0V${-length}M-3.4 0V${-length}M3 0V${-length}M5.8 0V${-length}`, colour, 1.3);
}

export function drawRam(pen: Pen, fleece: Colour = MATERIAL.marble): void {
  drawLegs(pen, PAINT.iron, 6);
  pen.shape(puff(-0.6, -10, 10, 6.6, 8), fleece, 2);
  pen.shape("M6 -17H11L15 -11L13 -8.6L7 -11Z", MATERIAL.basalt, 0.8);
  pen.dab(oval(11.6, -13, 0.8), PAINT.white);
  pen.limb("M10 -17C7 -22 0 -19 2 -13C4 -9 9 -11 7 -14.6", PAINT.straw, 2.4);
}

/** The frame of a goat or a deer, with its brow at 8, -19. */
export function drawGrazer(pen: Pen, coat: Colour): void {
  drawLegs(pen, shaded(coat, 0.15), 8);
  pen.shape(
    "M-8 -12L-11 -15L-9 -9Q-8 -5 0 -6Q7 -5 8 -10L9 -14L13 -13.4L14 -15.4L9 -20L5 -19L3 -13Z",
    coat,
    1.6,
  );
  pen.dab(oval(9.4, -17, 0.8), PAINT.hollow);
}

/** They spring from the origin. */
export function drawAntlers(pen: Pen): void {
  mirrored(pen, () =>
    pen.limb("M1 0Q10 -3 10 -15M5 -2.4L4 -9M8.4 -7L14 -10M9.6 -11L6.6 -15", MATERIAL.bone, 1.5),
  );
}

/** About the origin. */
export function drawSkull(pen: Pen): void {
  pen.shape("M-5 -2Q-5 -6 0 -6Q5 -6 5 -2L2.4 6H-2.4Z", MATERIAL.bone, 1.2);
  pen.dab(oval(-2.2, -1.2, 1.4) + oval(2.2, -1.2, 1.4) + oval(0, 3.4, 0.7), PAINT.hollow);
}

export function drawBoat(pen: Pen, sail: Colour, stripe: Colour): void {
  const cloth = "M-11 -33H11Q15 -22 11 -12H-11Q-8 -22 -11 -33Z";
  pen.limb("M0 -4V-38", PAINT.darkWood, 1.4);
  pen.shape(cloth, sail, 2.4);
  pen.within(cloth, () => pen.line("M-4.4 -34Q-1 -22 -4.4 -11M4.4 -34Q8 -22 4.4 -11", 4, stripe));
  pen.limb("M-12 -33H12", PAINT.wood, 1.2);
  pen.shape("M-17 -13Q-14 -7 -9 -7H9Q15 -7 16 -16L20 -15Q19 1 8 1H-8Q-17 0 -17 -13Z", PAINT.wood, 2);
  for (const x of spread(3, 14)) pen.shape(oval(x, -5, 2.4), PAINT.brass, 0);
}
