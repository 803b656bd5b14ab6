import type { Point } from "../types";
import { lerp } from "./easing";

export interface Bearing extends Point {
  heading: number;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function apart(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function legs(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((to, index) => [points[index] as Point, to]);
}

export function lengthOf(points: readonly Point[]): number {
  return legs(points).reduce((sum, [from, to]) => sum + apart(from, to), 0);
}

/** Keeps both ends, straightens staircases into diagonals, and rounds what corners are left. */
export function flowing(points: readonly Point[]): Point[] {
  if (points.length < 3) return [...points];
  const withEnds = (inner: Point[]): Point[] => [...points.slice(0, 1), ...inner, ...points.slice(-1)];
  const straightened = withEnds(legs(points).map(([from, to]) => between(from, to, 0.5)));
  return withEnds(
    legs(straightened).flatMap(([from, to]) => [between(from, to, 0.25), between(from, to, 0.75)]),
  );
}

/** Points at even distances along a line, the first of them `offset` from its start. */
export function spacedAlong(points: readonly Point[], spacing: number, offset = 0): Bearing[] {
  const found: Bearing[] = [];
  let ahead = offset;
  for (const [from, to] of legs(points)) {
    const length = apart(from, to);
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    for (; ahead < length; ahead += spacing) found.push({ ...between(from, to, ahead / length), heading });
    ahead -= length;
  }
  return found;
}
