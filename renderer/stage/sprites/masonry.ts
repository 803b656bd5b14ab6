// The parts that towers, houses and ruins are built from.
import { type Colour, shaded, sunlit } from "../colour";
import { jitter } from "../paint/noise";
import { PAINT } from "./palette";
import type { Pen } from "./pen";
import { type SvgPath, arch, box } from "./svg-paths";

const BLOCK = { width: 7, height: 4.6, rows: 17, columns: 16 };

/** One wall's worth of blocks, which every building is cut from. */
function layCourses(): Record<"light" | "dark" | "joints", SvgPath> {
  const courses = { light: "", dark: "", joints: "" };
  for (let index = 0; index < BLOCK.rows * BLOCK.columns; index++) {
    const row = Math.floor(index / BLOCK.columns);
    const x = ((index % BLOCK.columns) - BLOCK.columns / 2 + (row % 2) / 2) * BLOCK.width;
    const y = (2 - row) * BLOCK.height;
    const block = `M${x} ${y}h${BLOCK.width}v${BLOCK.height}H${x}Z`;
    const luck = jitter(index);
    if (luck < 0.62) courses.joints += `M${x} ${y}v${BLOCK.height}h${BLOCK.width - 1}`;
    if (luck < 0.14) courses.dark += block;
    if (luck > 0.86) courses.light += block;
  }
  return courses;
}
const COURSES = layCourses();

/** A solid laid in courses of stone, some lighter and some darker. */
export function drawStonework(pen: Pen, outline: SvgPath, colour: Colour, depth = 4): void {
  pen.shape(outline, colour, depth);
  pen.within(outline, () => {
    pen.dab(COURSES.dark, shaded(colour, 0.6), 0.24);
    pen.dab(COURSES.light, sunlit(colour, 0.8), 0.3);
    pen.line(COURSES.joints, 0.55, shaded(colour, 0.7), 0.6);
  });
}

/** A crenellated block that stands on `bottom`. */
export function battlement(
  x: number,
  bottom: number,
  width: number,
  height: number,
  merlons: number,
): SvgPath {
  const step = width / (merlons * 2 - 1);
  const teeth = `h${step}v3h${step}v-3`.repeat(merlons - 1);
  return `M${x - width / 2} ${bottom}v${-height}${teeth}h${step}V${bottom}Z`;
}

export function drawBoulder(pen: Pen, x: number, y: number, scale: number, colour: Colour): void {
  pen.at(x, y, {}, () => {
    const s = (value: number): number => value * scale;
    const outline = `M${s(-5)} 0L${s(-4.4)} ${s(-4)}L${s(-1)} ${s(-6.6)}L${s(3.4)} ${s(-5.4)}L${s(5.4)} ${s(-1)}Q${s(1)} ${s(1.8)} ${s(-5)} 0Z`;
    pen.shape(outline, colour, s(2.2));
    pen.line(`M${s(-3.6)} ${s(-3.8)}L${s(0.6)} ${s(-3.2)}L${s(2.8)} ${s(-4.8)}`, 0.55, shaded(colour, 0.6));
  });
}

export function drawWindow(pen: Pen, x: number, bottom: number, lit: boolean, width = 3.4): void {
  pen.shape(arch(x, bottom, width, width * 1.7), lit ? "#ffd866" : PAINT.hollow, 0);
  if (lit) pen.glow(x, bottom - width * 0.8, width * 1.8, PAINT.lamplight, 0.5);
}

export function drawDoor(pen: Pen, x: number, bottom: number, width: number): void {
  pen.shape(arch(x, bottom, width, width * 1.4), PAINT.darkWood, 1);
  pen.line(`M${x} ${bottom}v${-width * 1.4}`, 0.5);
}

export function drawPennant(pen: Pen, x: number, y: number, height: number, colour: Colour): void {
  pen.limb(`M${x} ${y}v${-height}`, PAINT.darkWood, 0.6);
  pen.shape(`M${x} ${y - height}q3 -1.2 5.4 0.6t5.4 1.2q-3 2.6 -5.6 2.2t-5.2 1.4Z`, colour, 0.8);
}

export function drawBanner(pen: Pen, x: number, top: number, length: number, colour: Colour): void {
  pen.shape(`M${x - 3.2} ${top}h6.4v${length}l-3.2 -2.6l-3.2 2.6Z`, colour, 1.2);
  pen.dab(`M${x} ${top + 2}l1.7 2.6l-1.7 2.6l-1.7 -2.6Z`, PAINT.gold);
}

/** A round tower under a pointed roof. */
export function drawTurret(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  roof: Colour,
): void {
  pen.at(x, y, {}, () => {
    const half = width / 2;
    const eaves = half + 2.6;
    const peak = -height - width * 1.25;
    drawStonework(pen, `M${-half} 0V${-height}H${half}V0Q0 3 ${-half} 0Z`, PAINT.stone, half * 0.6);
    drawWindow(pen, -0.6, -height + 11, true, 3);
    const cone = `M${-eaves} ${-height}Q${-half / 2} ${-height - width / 2} 0 ${peak}Q${half / 2} ${-height - width / 2} ${eaves} ${-height}Q0 ${4 - height} ${-eaves} ${-height}Z`;
    pen.shape(cone, roof, half * 0.7);
  });
}

export function drawPlinth(pen: Pen, width: number, colour: Colour): void {
  pen.shape(box(-width / 2, 0, width, 5, 1.2), shaded(colour, 0.12), 1);
  pen.shape(box(3.5 - width / 2, -4, width - 7, 4.6, 1.2), colour, 1);
}

/** A timbered house. An empty one has dark windows, and its rafters show. */
export function drawHouse(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  roof: Colour,
  livedIn = true,
): void {
  const half = width / 2;
  const ridge = -height - 9 - width * 0.2;
  pen.at(x, y, {}, () => {
    pen.shape(box(-half, -height, width, height), livedIn ? "#efdcb4" : "#b9b19c", 4);
    const timbers = `M${1 - half} 0V${-height}M${half - 1} 0V${-height}M${-half} -0.8H${half}M-5.4 0V${-height}M5.4 0V${-height}`;
    pen.line(timbers, 1.3, PAINT.darkWood);
    drawDoor(pen, 0, 0, 7);
    for (const side of [-1, 1]) drawWindow(pen, side * (half / 2 + 2.4), -5, livedIn);
    pen.shape(box(half - 12, ridge - 5, 5.4, 10), PAINT.slate, 1.6);
    const slope = `M${-half - 4} ${2 - height}L${4 - half} ${ridge}Q0 ${ridge + 2} ${half - 4} ${ridge}L${half + 4} ${2 - height}Q0 ${4 - height} ${-half - 4} ${2 - height}Z`;
    pen.shape(slope, roof, 4);
    const shingles = (row: number): string =>
      `M${-half - 4 - (row % 2) * 3} ${-height - row * 4.6 - 3}${"q3 3 6 0".repeat(12)}`;
    pen.within(slope, () => pen.line([0, 1, 2].map(shingles).join(""), 0.55, shaded(roof, 0.55)));
    if (livedIn) return;
    const hole = `M-8 ${ridge + 4}l6 -1l3 3l5 -1l1 6l-6 3l-3 -2l-5 1Z`;
    pen.within(slope, () => pen.shape(hole, PAINT.hollow, 0));
    pen.within(hole, () => pen.line(`M-4 ${ridge}l-1 16M2 ${ridge}l1 16`, 1.2, PAINT.wood));
  });
}
