// Paths for what grows: horns, necks, tails, spines and fur.
import { TURN, lerp } from "#stage/maths";
import { type Xy, pointsOf } from "#stage/paint/paths";
import type { SvgPath } from "#stage/sprites/svg-paths";

/** A cubic Bézier curve, as its four points: "x y, x y, x y, x y". */
export type Curve = string;

const RIBBON_STEPS = 16;

/** The point `share` of the way along a curve, and `offset` to the left of it. */
export function beside(curve: Curve, share: number, offset = 0): Xy {
  let points = pointsOf(curve);
  const toNext = ([x, y]: Xy, index: number): Xy => {
    const [nextX, nextY] = points[index + 1]!;
    return [lerp(x, nextX, share), lerp(y, nextY, share)];
  };
  while (points.length > 2) points = points.slice(0, -1).map(toNext);
  const [[x, y], [nextX, nextY]] = points as [Xy, Xy];
  const reach = offset / Math.hypot(nextX - x, nextY - y);
  return [lerp(x, nextX, share) + (nextY - y) * reach, lerp(y, nextY, share) - (nextX - x) * reach];
}

function closed(points: readonly Xy[]): SvgPath {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}Z`;
}

/** A band along a curve, whose half-width runs from `from` to `to`. `edges` picks a strip of it, from -1 to 1. */
export function ribbon(curve: Curve, from: number, to: number, edges: Xy = [-1, 1]): SvgPath {
  const edge = (side: number): Xy[] =>
    Array.from({ length: RIBBON_STEPS + 1 }, (_, step) =>
      beside(curve, step / RIBBON_STEPS, side * lerp(from, to, step / RIBBON_STEPS)),
    );
  return closed([...edge(edges[0]), ...edge(edges[1]).reverse()]);
}

/** Lines across a ribbon. */
export function rungs(curve: Curve, from: number, to: number, count: number, edges: Xy = [-1, 1]): SvgPath {
  return Array.from({ length: count }, (_, rung) => {
    const share = (rung + 0.5) / count;
    return closed(edges.map((side) => beside(curve, share, side * lerp(from, to, share))));
  }).join("");
}

/** Points that stand on a curve and reach from `from` to `to` to its left, or to its right if they are negative. */
export function spines(curve: Curve, from: number, to: number, count: number): SvgPath {
  const teeth = Array.from({ length: count }, (_, spine): Xy[] => [
    beside(curve, (spine + 0.5) / count, lerp(from, to, spine / count)),
    beside(curve, (spine + 1) / count, lerp(from, to, spine / count) * 0.45),
  ]);
  const root = Array.from({ length: count + 1 }, (_, step) => beside(curve, step / count));
  return closed([...teeth.flat(), ...root.reverse()]);
}

function onRim(x: number, y: number, rx: number, ry: number, turns: number): Xy {
  return [x + Math.cos(turns * TURN) * rx, y + Math.sin(turns * TURN) * ry];
}

/** A round of pointed tufts. */
export function shaggy(x: number, y: number, rx: number, ry: number, tufts: number): SvgPath {
  const at = (step: number, swell: number): string =>
    onRim(x, y, rx * swell, ry * swell, step / tufts).join(" ");
  const curves = Array.from(
    { length: tufts },
    (_, tuft) =>
      `Q${at(tuft + 0.3, 1)} ${at(tuft + 0.9, 1.06 + 0.07 * Math.sin(tuft * 2.4))}L${at(tuft + 1, 0.82)}`,
  );
  return `M${at(0, 0.82)}${curves.join("")}Z`;
}

export function cog(x: number, y: number, radius: number, teeth: number): SvgPath {
  const tooth = pointsOf("0 0.8, 0.12 1, 0.42 1, 0.54 0.8");
  return closed(
    Array.from({ length: teeth }, (_, index) =>
      tooth.map(([step, swell]) => onRim(x, y, radius * swell, radius * swell, (index + step) / teeth)),
    ).flat(),
  );
}

/** Rows of scallops that fill a box, for mail and scales. */
export function scales(left: number, top: number, width: number, height: number, size: number): SvgPath {
  const row = `q${size / 2} ${size * 0.9} ${size} 0`.repeat(Math.ceil(width / size) + 1);
  return Array.from(
    { length: Math.ceil(height / (size * 0.7)) },
    (_, index) => `M${left - ((index % 2) * size) / 2} ${top + index * size * 0.7}${row}`,
  ).join("");
}
