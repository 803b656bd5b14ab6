import type { Colour } from "../colour";
import { lerp } from "../maths";
import { downward } from "../paint/canvas";
import { type Random, oneOf } from "../paint/noise";
import { type Xy, bow, line, polygon } from "../paint/paths";
import type { Brush, Motif, Shades } from "./brush";

/** Skylines from summit to foot, as pairs of how far out and how high. Each side of a peak picks one. */
const FLANKS = {
  alpine: [
    [0.13, 0.84, 0.24, 0.76, 0.36, 0.54, 0.5, 0.44, 0.72, 0.18],
    [0.16, 0.8, 0.3, 0.58, 0.42, 0.66, 0.58, 0.38, 0.78, 0.16],
    [0.1, 0.9, 0.2, 0.88, 0.4, 0.52, 0.56, 0.32, 0.66, 0.33],
  ],
  crag: [
    [0.1, 0.86, 0.17, 0.62, 0.28, 0.76, 0.4, 0.44, 0.52, 0.5, 0.68, 0.2],
    [0.08, 0.92, 0.2, 0.66, 0.3, 0.6, 0.38, 0.38, 0.5, 0.52, 0.7, 0.16],
    [0.14, 0.74, 0.22, 0.82, 0.36, 0.5, 0.58, 0.3, 0.7, 0.15],
  ],
  karst: [
    [0.14, 0.98, 0.28, 0.88, 0.37, 0.68, 0.42, 0.42, 0.56, 0.2, 0.76, 0.08],
    [0.12, 0.97, 0.24, 0.86, 0.31, 0.56, 0.44, 0.62, 0.57, 0.53, 0.66, 0.24, 0.8, 0.08],
  ],
  headland: [
    [0.22, 0.95, 0.44, 0.8, 0.5, 0.5, 0.66, 0.42, 0.76, 0.12],
    [0.16, 0.92, 0.26, 0.62, 0.5, 0.55, 0.62, 0.22, 0.8, 0.1],
  ],
  mesa: [
    [0.42, 1, 0.48, 0.92, 0.52, 0.5, 0.62, 0.4, 0.8, 0.15],
    [0.24, 1, 0.29, 0.72, 0.5, 0.7, 0.56, 0.38, 0.78, 0.15],
  ],
  shard: [
    [0.26, 0.48, 0.42, 0.72, 0.55, 0.26, 0.74, 0.38],
    [0.12, 0.88, 0.36, 0.34, 0.6, 0.5, 0.7, 0.16],
  ],
} as const;

/** Higher than any peak, in world units. */
const SKY = 300;

export interface PeakStyle {
  shape: keyof typeof FLANKS;
  /** Height over width. */
  steepness: number;
  /** How far the pen wanders from a straight line, in world units. */
  roughness: number;
  rock: Shades;
  /** Snow or turf, on peaks at least `from` tall. */
  cap?: { colour: Colour; from: number; depth: number };
  strata?: Colour;
  /** Fire in the cracks. */
  veins?: Colour;
}

function roughen(points: readonly Xy[], roughness: number, random: Random): Xy[] {
  return points.flatMap((point, index): Xy[] => {
    const next = points[index + 1];
    if (!next) return [point];
    const wander = (axis: 0 | 1): number =>
      lerp(point[axis], next[axis], 0.5) + random(-roughness, roughness);
    return [point, [wander(0), wander(1)]];
  });
}

/** A ridge that zigzags down from a point to the foot, drifting sideways. */
function ridge([x, y]: Xy, foot: number, drift: number, random: Random): Xy[] {
  const steps = Math.max(2, Math.round((foot - y) / 10));
  const side = random() < 0.5 ? 1 : -1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const swerve = step && (step % 2 ? side : -side) * random(0.5, 2.5 + 4 * share);
    return [x + drift * share + swerve, lerp(y, foot, share)];
  });
}

/** A ragged line across a peak, `depth` of the way down it. */
function hem(reach: number, height: number, depth: number, random: Random): Xy[] {
  const points: Xy[] = [];
  for (let x = -reach, tooth = 0; x < reach; x += random(2.5, 6), tooth++) {
    points.push([x, -height * (1 - depth + (tooth % 2 ? random(0.02, 0.09) : -random(0.01, 0.12)))]);
  }
  return points;
}

function summitAbove(points: readonly Xy[]): Path2D {
  return polygon([[points[0]![0], -SKY], ...points, [points.at(-1)![0], -SKY]]);
}

function paintStrata(brush: Brush, colour: Colour, reach: number, height: number, random: Random): void {
  for (let y = -height * 0.9; y < -4; y += random(5, 9)) {
    const band = bow([-reach, y - 3], [0, y + 6], [reach, y - 3 + random(-2, 2)]);
    brush.streak(band, colour, random(1, 3.2), 0.5);
  }
}

/** Pen strokes that run down the shaded side of a ridge. */
function hatch(brush: Brush, spine: readonly Xy[], length: number, random: Random): void {
  const strokes = new Path2D();
  spine.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = spine[index]!;
    for (let share = 0; share < 1; share += 3.1 / (y - fromY)) {
      const start: Xy = [lerp(fromX, x, share) + 1, lerp(fromY, y, share)];
      const run = length * random(0.45, 1);
      line([start, [start[0] + run * 0.7, start[1] + run * 0.72]], strokes);
    }
  });
  brush.ink(strokes, 0.6, 0.42);
}

/** Rubs out the foot, so that the peak grows out of the ground and does not sit on it. */
function fadeFoot({ ctx }: Brush, reach: number, foot: number): void {
  ctx.globalCompositeOperation = "destination-out";
  ctx.fillStyle = downward(ctx, -foot * 0.45, foot, ["#0000", "#000"]);
  ctx.fillRect(-2 * reach, -foot, 4 * reach, 4 * foot);
  ctx.globalCompositeOperation = "source-over";
}

export function peak(width: number, style: PeakStyle): Motif {
  const { rock, cap, strata, veins, roughness } = style;
  const paint = (brush: Brush, random: Random): void => {
    const reach = width / 2;
    const height = width * style.steepness * random(0.85, 1.05);
    const foot = width * 0.13;
    const summit: Xy = [random(-0.12, 0.12) * reach, -height];
    const flank = (side: number): Xy[] => {
      const shares = oneOf<readonly number[]>(FLANKS[style.shape], random());
      const corners = Array.from({ length: shares.length / 2 }, (_, corner): Xy => [
        lerp(summit[0], side * reach, shares[2 * corner]! + random(-0.025, 0.025)),
        -height * (shares[2 * corner + 1]! + random(-0.02, 0.02)),
      ]);
      return [summit, ...corners, [side * reach, 0]];
    };
    const [west, east] = [flank(-1), flank(1)];
    const skyline = roughen([...west.toReversed(), ...east.slice(1)], roughness, random);
    const mass = line(skyline);
    mass.quadraticCurveTo(0, 2.2 * foot, -reach, 0);
    const crest: Xy = style.shape === "mesa" ? [summit[0] + reach * 0.14, -height] : summit;
    const spine = ridge(crest, foot, reach * 0.2, random);

    brush.body(mass, rock[1]);
    brush.within(mass, () => {
      for (const depth of [0.68, 0.45])
        brush.light(summitAbove(hem(reach, height, depth, random)), rock[2], 0.5);
      if (strata) paintStrata(brush, strata, reach, height, random);
      if (cap && height >= cap.from) {
        const snowline = hem(reach, height, cap.depth, random);
        brush.light(summitAbove(snowline), cap.colour);
        brush.ink(line(snowline), 0.6, 0.25);
      }
      brush.shade(polygon([[spine[0]![0], -SKY], ...spine, [width, foot], [width, -height]]), rock[0], 0.62);
      for (const corner of west.slice(2, -1)) {
        const end = corner[1] * random(0, 0.3) + foot * 0.4;
        const spur = ridge(corner, end, reach * random(-0.12, 0.1), random);
        const middle = spur[spur.length >> 1]!;
        brush.shade(polygon([...spur, [middle[0] + width * 0.08, middle[1] - 2]]), rock[0], 0.42);
        brush.ink(line(spur.slice(0, -1)), 0.7, 0.5);
      }
      for (const corner of east.slice(2, -1)) {
        const spur = ridge(corner, corner[1] * random(0, 0.3), reach * random(0, 0.14), random);
        const middle = spur[spur.length >> 1]!;
        brush.light(polygon([...spur, [middle[0] - width * 0.06, middle[1]]]), rock[1], 0.5);
        hatch(brush, spur, width * 0.08, random);
      }
      hatch(brush, spine, width * 0.15, random);
      brush.ink(line(spine), 1, 0.75);
      if (veins && random() < 0.45) {
        brush.gleam(line(spine.slice(1)), veins, 5, 0.22);
        brush.gleam(line(spine.slice(1)), veins, 1.3);
      }
    });
    brush.ink(line(skyline), 1.3);
    brush.shifted(0.5, 0.3, () => brush.ink(line(skyline.slice(skyline.length >> 1, -2)), 1.5));
    fadeFoot(brush, reach, foot);
  };
  return { width, height: width * style.steepness * 1.05, paint };
}
