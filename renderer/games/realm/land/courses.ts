// The way that each front will come, as a general would draw it: a band as wide as its wall, with arrows down it.
import type { Grid } from "#core/grid";
import { memoize } from "#core/memoize";
import type { Vector } from "#core/vector";
import { FRONT } from "#games/realm/content/fronts";
import type { FrontView, RealmView } from "#games/realm/view/types";
import { type Colour, sunlit, translucent } from "#stage/colour";
import { TILE_SIZE, between, onCircle, rotated, worldCentre } from "#stage/geometry";
import { TURN, clamp01 } from "#stage/maths";
import { type Context2D, fill, stroke } from "#stage/paint/canvas";
import { type Xy, line, pointsOf, polygon } from "#stage/paint/paths";
import { type PathPoint, polylineLength, spacedAlong } from "#stage/sprites/polyline";
import { progressOf } from "../lookups";

/** In world units, from the wall to its goal. */
export interface Course {
  points: Vector[];
  colour: Colour;
}

const HALF_WIDTH = FRONT.radius * TILE_SIZE;
const SMOOTHING_PASSES = 10;
/** The band is a cold shadow. A wash of red would turn meadows brown. */
const FORESHADOW = "#3c1488";
const RIM = "#16101f";
/** Lines are in pixels, so that they are as bold at any zoom. */
const EDGE = { width: 3, rim: 2.6, dashes: [15, 11] };
const ARROW = {
  shape: pointsOf("0.5 0, -0.2 -0.9, -0.62 -0.9, -0.08 0, -0.62 0.9, -0.2 0.9"),
  size: 0.62 * TILE_SIZE,
  leastPixels: 12,
  /** In its own sizes, and arrows a second that pass a point. */
  spacing: 3.2,
  pace: 0.45,
};

/** A point for each tile of the path, with the steps of the grid smoothed out. */
const smoothed = memoize((path: FrontView["path"], grid: Grid): Vector[] => {
  let points = path.map((tile) => worldCentre(grid, tile));
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    points = points.map((point, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      return before && after ? between(point, between(before, after, 0.5), 0.5) : point;
    });
  }
  return points;
});

/** The first point is where the wall is now. */
export function wayAhead(grid: Grid, { path, step, stride }: FrontView, tick: number): Vector[] {
  const points = smoothed(path, grid);
  const here = between(points[Math.max(0, step - 1)]!, points[step]!, progressOf(stride, tick));
  return [here, ...points.slice(step)];
}

export function coursesOf(view: RealmView, tick: number, colour: Colour): Course[] {
  return view.fronts.map((front) => ({ points: wayAhead(view, front, tick), colour }));
}

/** `back` runs from the goal to the wall, so that the dashes keep their places as the wall comes on. */
function edgeOf(back: PathPoint[], side: number): Xy[] {
  return back.map((point) => {
    const { x, y } = onCircle(point.heading + (side * TURN) / 4, HALF_WIDTH, point);
    return [x, y];
  });
}

function drawBand(ctx: Context2D, { points, colour }: Course, pixel: number): void {
  const back = spacedAlong(points.toReversed(), TILE_SIZE / 2);
  if (back.length < 2) return;
  const [left, right] = [edgeOf(back, -1), edgeOf(back, 1)];
  const [goal, wall] = [back[0]!, back.at(-1)!];
  // The band pales toward the wall, and toward the goal, where several may meet over the player's works.
  const paling = (tint: Colour, alpha: number, atGoal: number): CanvasGradient => {
    const gradient = ctx.createLinearGradient(goal.x, goal.y, wall.x, wall.y);
    gradient.addColorStop(0, translucent(tint, alpha * atGoal));
    gradient.addColorStop(Math.min(0.5, 6 / back.length), translucent(tint, alpha));
    gradient.addColorStop(Math.max(0.5, 1 - 3 / back.length), translucent(tint, alpha));
    gradient.addColorStop(1, translucent(tint, 0));
    return gradient;
  };
  fill(ctx, polygon([...left, ...right.toReversed()]), paling(FORESHADOW, 0.24, 0));
  const edges = line(left, line(right));
  ctx.setLineDash(EDGE.dashes.map((length) => length * pixel));
  stroke(ctx, edges, paling(RIM, 0.7, 0.1), (EDGE.width + EDGE.rim) * pixel);
  stroke(ctx, edges, paling(colour, 1, 0.1), EDGE.width * pixel);
  ctx.setLineDash([]);
}

function drawArrows(ctx: Context2D, { points, colour }: Course, pixel: number, seconds: number): void {
  const size = Math.max(ARROW.size, ARROW.leastPixels * pixel);
  const gap = size * ARROW.spacing;
  const offset = gap * (1 - ((seconds * ARROW.pace) % 1));
  const length = polylineLength(points);
  spacedAlong(points.toReversed(), gap, offset).forEach(({ x, y, heading }, index) => {
    const fromGoal = offset + index * gap;
    const corners = ARROW.shape.map(([along, across]): Xy => {
      const corner = rotated({ x: along * size, y: across * size }, heading + TURN / 2);
      return [x + corner.x, y + corner.y];
    });
    const arrow = polygon(corners);
    ctx.globalAlpha = clamp01(Math.min(fromGoal - size, length - fromGoal - HALF_WIDTH) / TILE_SIZE);
    stroke(ctx, arrow, RIM, 4.5 * pixel);
    fill(ctx, arrow, colour);
    stroke(ctx, arrow, sunlit(colour, 0.6), 1.2 * pixel);
  });
  ctx.globalAlpha = 1;
}

/** In world units, of which `pixel` make a pixel. */
export function drawCourses(
  ctx: Context2D,
  courses: readonly Course[],
  pixel: number,
  seconds: number,
): void {
  for (const course of courses) drawBand(ctx, course, pixel);
  for (const course of courses) drawArrows(ctx, course, pixel, seconds);
}
