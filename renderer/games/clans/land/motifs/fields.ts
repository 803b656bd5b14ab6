import { type Colour, shaded } from "#stage/colour";
import { lerp } from "#stage/maths";
import type { Motif } from "#stage/motifs/brush";
import { noise } from "#stage/paint/noise";
import { type Xy, polygon, segment } from "#stage/paint/paths";

const SIDE = 41;
/** Each strip of plots: where it begins and ends from north to south, and where its hedges stand, from -1 to 1. */
const STRIPS = [
  { from: -0.86, to: -0.3, hedges: [-0.66, 0, 0.66] },
  { from: -0.3, to: 0.28, hedges: [-0.95, -0.3, 0.34, 0.95] },
  { from: 0.28, to: 0.86, hedges: [-0.66, 0.05, 0.66] },
];
const FURROWS = 5;

const toward = (from: Xy, to: Xy, share: number): Xy => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
];

/** A patchwork of ploughed plots that fills a hex. Its foot is at its southern edge. */
export function fields(crops: readonly Colour[], hedge: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const lean = random() < 0.5 ? -1 : 1;
    const [slant, tilt] = [lean * random(0.15, 0.35), -lean * random(0.1, 0.24)];
    const salt = Math.floor(random(0, 1000));
    const corner = (x: number, y: number): Xy => [
      ((x + slant * y + 0.2 * noise(x * 1.4, y * 1.4, salt)) * SIDE) / 2,
      ((y + tilt * x - 1) * SIDE) / 2,
    ];
    const hedges = new Path2D();
    let plot = Math.floor(random(0, crops.length));
    for (const { from, to, hedges: places } of STRIPS) {
      places.slice(1).forEach((east, at) => {
        const west = places[at]!;
        const corners = [corner(west, from), corner(east, from), corner(east, to), corner(west, to)];
        const crop = crops[plot++ % crops.length]!;
        const [a, b, c, d] = (plot % 2 ? corners : [...corners.slice(1), corners[0]]) as [Xy, Xy, Xy, Xy];
        const furrows = new Path2D();
        for (let furrow = 1; furrow < FURROWS; furrow++)
          segment(toward(a, b, furrow / FURROWS), toward(d, c, furrow / FURROWS), furrows);
        brush.tint(polygon(corners), crop, 0.78);
        brush.gleam(furrows, shaded(crop, 0.4), 0.6, 0.5);
        polygon(corners, hedges);
      });
    }
    brush.ink(hedges, 1.5, 0.3);
    brush.gleam(hedges, hedge, 0.9);
  };
  return { width: SIDE, height: SIDE, paint };
}
