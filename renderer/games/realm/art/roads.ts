// A road is laid in pieces, each from the middle of one step to the middle of the next, so staircases run straight.
import { art, extent, variants } from "../../../stage/sprites/art";
import { type Colour, shaded, sunlit } from "../../../stage/sprites/colour";
import { lerp, scatter } from "../../../stage/sprites/easing";
import { type Path, box, oval } from "../../../stage/sprites/paths";
import type { Pen } from "../../../stage/sprites/pen";
import { type Bearing, spacedAlong } from "../../../stage/sprites/polyline";
import { type Point, TILE_SIZE } from "../../../stage/types";
import { PAINT } from "./palette";

/** A step's direction, or "-" beyond the road's end. */
const STEPS: Record<string, Point> = {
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
  { fromLevel: 0, width: 10, colour: "#d2ae72" },
  { fromLevel: 1, width: 14, colour: "#cfae74" },
  { fromLevel: 3, width: 15, colour: "#b8ab94" },
  { fromLevel: 6, width: 17, colour: "#ddd3ba" },
];
export const ROAD_GRADES = PAVINGS.length;

export function roadGrade(level: number): number {
  return Math.max(
    0,
    PAVINGS.findLastIndex(({ fromLevel }) => level >= fromLevel),
  );
}

/** How far a joint is nudged off the grid, for each unit of its drift. */
const MEANDER = 3.5;

/** `turns` is four steps: the two that lead into this tile and the two that lead out. */
export function roadCourse(turns: string, driftIn: number, driftOut: number): Point[] {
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

function beside({ x, y, heading }: Bearing, offset: number): Point {
  return { x: x - Math.sin(heading) * offset, y: y + Math.cos(heading) * offset };
}

function through(points: Point[]): Path {
  return points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");
}

function drawBridge(pen: Pen, course: Point[], { width }: Paving, stone: boolean): void {
  const colour = stone ? PAINT.stone : "#c08d50";
  pen.line(through(course.map(({ x, y }) => ({ x: x + 2, y: y + 4 }))), width + 3, "#10284a", 0.3);
  for (const plank of spacedAlong(course, 4, 1)) {
    pen.at(plank.x, plank.y, { turn: plank.heading }, () =>
      pen.shape(box(-2.4, -width / 2 - 2, 4.8, width + 4), colour, 0),
    );
  }
  const stations = spacedAlong(course, 2);
  for (const side of [-1, 1]) {
    pen.limb(through(stations.map((at) => beside(at, side * (width / 2 + 1)))), shaded(colour, 0.2), 1.2);
  }
}

function drawTrack(pen: Pen, course: Point[], { width, colour }: Paving, grade: number, seed: number): void {
  const stations = spacedAlong(course, 3.4, 1.7);
  stations.forEach((at, index) => {
    const { x, y } = beside(at, (scatter(seed + index) - 0.5) * 5);
    pen.dab(oval(x, y, width / 2 + 1 + scatter(seed - index) * 2), PAINT.leather, 0.1);
  });
  pen.line(through(course), width, colour, grade === 0 ? 0.9 : 1);
  pen.line(through(course), width * 0.4, sunlit(colour), 0.5);
  for (const side of [-1, 1]) {
    const verge = stations.map((at) => beside(at, (side * width) / 2));
    const from = Math.floor(scatter(seed + side * 7) * 4);
    pen.line(through(grade >= 2 ? verge : verge.slice(from, from + 6)), 0.8, PAINT.darkWood, 0.55);
    if (grade === 1) pen.line(through(stations.map((at) => beside(at, side * 3.2))), 1.5, PAINT.leather, 0.3);
  }
  if (grade >= 2) return drawCobbles(pen, course, width, colour, grade === 2 ? 3 : 2, seed);
  for (const [index, at] of stations.entries()) {
    const { x, y } = beside(at, (scatter(seed * 3 + index) - 0.5) * width);
    if (scatter(seed + index * 5) < 0.3) pen.dab(oval(x, y, 1.3, 0.8), PAINT.darkWood, 0.45);
  }
}

function drawCobbles(
  pen: Pen,
  course: Point[],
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
        pen.dab(stone, sunlit(colour, lerp(0, 0.55, scatter(seed + lane * 31 + index))));
        pen.line(stone, 0.5, shaded(colour, 0.55), 0.7);
      });
    });
  }
}

export const roadArt = variants(
  (turns: string, driftIn: number, driftOut: number, grade: number, bridge: boolean) =>
    art(extent(TILE_SIZE / 2 + 17), (pen) => {
      const paving = PAVINGS[grade] ?? PAVINGS[0];
      const course = roadCourse(turns, driftIn, driftOut);
      pen.context.lineCap = "butt";
      if (bridge) drawBridge(pen, course, paving, grade >= 2);
      else drawTrack(pen, course, paving, grade, 500 + driftIn * 97 + driftOut * 31);
    }),
);
