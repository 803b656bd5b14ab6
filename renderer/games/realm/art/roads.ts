// A road is laid in pieces, each from the middle of one step to the middle of the next, so staircases run straight.
import type { Vector } from "#core/vector";
import { type Colour, shaded, sunlit } from "#stage/colour";
import { TILE_SIZE, between } from "#stage/geometry";
import { lerp } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { type Extent, art, sizedVariants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { type PathPoint, spacedAlong } from "#stage/sprites/polyline";
import { box, oval, polyline } from "#stage/sprites/svg-paths";

/** A step's direction, or "-" beyond the road's end. */
const STEPS: Record<string, Vector> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

interface Paving {
  fromLevel: number;
  width: number;
  colour: Colour;
}

const PAVINGS: readonly [Paving, ...Paving[]] = [
  { fromLevel: 0, width: 10, colour: "#a87f54" },
  { fromLevel: 1, width: 14, colour: "#ad875c" },
  { fromLevel: 3, width: 15, colour: "#b8ab94" },
  { fromLevel: 6, width: 17, colour: "#cfc3a8" },
];
export const ROAD_GRADES = PAVINGS.length;

export function roadGrade(level: number): number {
  return PAVINGS.findLastIndex(({ fromLevel }) => level >= fromLevel);
}

/** How far a joint is nudged off the grid, for each unit of its drift. */
const MEANDER = 3.5;

/** `turns` is four steps: the two that lead into this tile and the two that lead out. */
export function roadCourse(turns: string, driftIn: number, driftOut: number): Vector[] {
  const along = (axis: "x" | "y", t: number): number => {
    const step = (at: number): number => STEPS[turns.charAt(at)]?.[axis] ?? 0;
    const start = (-step(1) / 2) * TILE_SIZE + driftIn * MEANDER;
    const end = (step(2) / 2) * TILE_SIZE + driftOut * MEANDER;
    const leaving = start + ((step(0) + 2 * step(1) + step(2)) / 12) * TILE_SIZE;
    const arriving = end - ((step(1) + 2 * step(2) + step(3)) / 12) * TILE_SIZE;
    const u = 1 - t;
    return u ** 3 * start + 3 * u * u * t * leaving + 3 * u * t * t * arriving + t ** 3 * end;
  };
  return Array.from({ length: 13 }, (_, index) => ({ x: along("x", index / 12), y: along("y", index / 12) }));
}

function beside({ x, y, heading }: PathPoint, offset: number): Vector {
  return { x: x - Math.sin(heading) * offset, y: y + Math.cos(heading) * offset };
}

/** A little longer at each end, so that no hairline shows between two pieces. */
function overlapping(course: Vector[]): Vector[] {
  const beyond = (from: number, to: number): Vector =>
    between(course.at(from) as Vector, course.at(to) as Vector, 1.25);
  return [beyond(1, 0), ...course, beyond(-2, -1)];
}

function drawBridge(pen: Pen, course: Vector[], { width }: Paving, grade: number): void {
  const stone = grade >= 2;
  pen.line(polyline(course.map(({ x, y }) => ({ x: x + 2, y: y + 5 }))), width + 5, "#10284a", 0.3);
  if (stone) {
    pen.line(polyline(overlapping(course)), width + 2, PAINT.stone);
    drawCobbles(pen, course, width, PAINT.stone, 2, 0);
  }
  for (const { x, y, heading } of stone ? [] : spacedAlong(course, 5, 2)) {
    pen.at(x, y, { turn: heading }, () => pen.shape(box(-2.8, -width / 2 - 2, 5.6, width + 4), "#c99a5c", 0));
  }
  const [rail, thickness] = stone ? ["#e4dcc8", 3] : [PAINT.darkWood, 1.2];
  for (const side of [-1, 1]) {
    const edge = spacedAlong(overlapping(course), 1.5).map((at) => beside(at, side * (width / 2 + 1.5)));
    pen.limb(polyline(edge), rail, thickness);
    for (const { x, y } of edge.slice(0, 1).concat(edge.slice(-1)))
      pen.shape(box(x - 2.2, y - 4, 4.4, 6, 1), rail, 1);
  }
}

function drawTrack(pen: Pen, course: Vector[], { width, colour }: Paving, grade: number, seed: number): void {
  const stations = spacedAlong(course, 3.4, 1.7);
  for (const margin of [9, 5]) pen.line(polyline(course), width + margin, PAINT.darkWood, 0.1);
  pen.line(polyline(overlapping(course)), width, colour);
  pen.line(polyline(overlapping(course)), width * 0.45, sunlit(colour, 0.16));
  for (const side of [-1, 1]) {
    const verge = stations.map((at) => beside(at, (side * width) / 2));
    const from = Math.floor(jitter(seed + side * 7) * 4);
    pen.line(polyline(grade >= 2 ? verge : verge.slice(from, from + 9)), 0.9, PAINT.darkWood, 0.75);
    const rut = stations.map((at) => beside(at, side * 3.2));
    if (grade === 1) pen.line(polyline(rut), 1.5, PAINT.leather, 0.3);
  }
  if (grade >= 2) return drawCobbles(pen, course, width, colour, grade === 2 ? 3 : 2, seed);
  for (const [index, at] of stations.entries()) {
    const { x, y } = beside(at, (jitter(seed * 3 + index) - 0.5) * width);
    const luck = jitter(seed + index * 5);
    if (luck < 0.22) pen.dab(oval(x, y, 1.3, 0.8), PAINT.darkWood, 0.45);
    const edge = beside(at, (index % 2 ? 1 : -1) * (width / 2));
    if (luck > 0.6) pen.dab(oval(edge.x, edge.y, 3, 1.4 + luck), colour);
  }
}

function drawCobbles(
  pen: Pen,
  course: Vector[],
  width: number,
  colour: Colour,
  lanes: number,
  seed: number,
): void {
  const size = (width - 1.6) / lanes;
  for (let lane = 0; lane < lanes; lane++) {
    spacedAlong(course, size + 0.8, size * (lane % 2 ? 0.75 : 0.3)).forEach((at, index) => {
      const { x, y } = beside(at, (lane + 0.5 - lanes / 2) * size);
      const stone = box(-size / 2, 0.4 - size / 2, size, size - 0.8, 1.3);
      pen.at(x, y, { turn: at.heading }, () => {
        pen.dab(stone, sunlit(colour, lerp(0, 0.55, jitter(seed + lane * 31 + index))));
        pen.line(stone, 0.5, shaded(colour, 0.55), 0.7);
      });
    });
  }
}

/** No more than the road covers, since even clear pixels take time to draw without a GPU. */
function extentAround(course: Vector[], margin: number): Extent {
  const reach = (along: (point: Vector) => number): number => Math.max(0, ...course.map(along)) + margin;
  return {
    left: reach(({ x }) => -x),
    right: reach(({ x }) => x),
    up: reach(({ y }) => -y),
    down: reach(({ y }) => y),
  };
}

export const roadArt = sizedVariants(
  (turns: string, driftIn: number, driftOut: number, grade: number, bridge: boolean) => {
    const paving = PAVINGS[grade] ?? PAVINGS[0];
    const course = roadCourse(turns, driftIn, driftOut);
    return art(extentAround(course, paving.width / 2 + (bridge ? 8 : 5)), (pen) => {
      pen.ctx.lineCap = "butt";
      if (bridge) drawBridge(pen, course, paving, grade);
      else drawTrack(pen, course, paving, grade, 500 + driftIn * 97 + driftOut * 31);
    });
  },
);
