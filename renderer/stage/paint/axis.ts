import { clamp } from "#core/maths";
import type { Vector } from "#core/vector";

/** The line that a cloud of points lies along, and how it bows. */
export interface Axis {
  /** How far along the axis a point is from the middle. */
  along(point: Vector): number;
  /** The point that far along the bowed axis, and `aside` from it. */
  at(along: number, aside?: number): Vector;
  /** About how far the cloud reaches along the axis, from end to end. */
  length: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `levelling`, from 0 to 1, draws the axis of a roundish cloud toward the horizontal. */
export function axisOf(points: Vector[], levelling = 0): Axis {
  const [x, y] = [mean(points.map((point) => point.x)), mean(points.map((point) => point.y))];
  const wide = mean(points.map((point) => (point.x - x) ** 2));
  const tall = mean(points.map((point) => (point.y - y) ** 2));
  const skew = mean(points.map((point) => (point.x - x) * (point.y - y)));
  const angle = Math.atan2(2 * skew, wide - tall + levelling * (wide + tall)) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = (point: Vector): number => (point.x - x) * cos + (point.y - y) * sin;

  // The parabola of least squares.
  const spread = mean(points.map((point) => along(point) ** 2));
  const bowed = (distance: number): number => distance ** 2 - spread;
  const fit = mean(points.map((point) => bowed(along(point)) * ((point.y - y) * cos - (point.x - x) * sin)));
  const length = Math.sqrt(12 * spread);
  const most = 0.9 / (length + 1);
  const bow = clamp(fit / (mean(points.map((point) => bowed(along(point)) ** 2)) || 1), -most, most);
  return {
    along,
    length,
    at(distance, aside = 0) {
      const off = aside + bow * bowed(distance);
      return { x: x + distance * cos - off * sin, y: y + distance * sin + off * cos };
    },
  };
}
