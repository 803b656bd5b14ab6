// What lies on the ground of biomes that the realm does not have.
import type { Colour } from "#stage/colour";
import { TURN } from "#stage/maths";
import { CAST_SHADOW, type Motif, type Shades } from "#stage/motifs/brush";
import type { Random } from "#stage/paint/noise";
import { type Xy, line, oval, rounded, segment } from "#stage/paint/paths";

const BLOT_CORNERS = 9;

function blot(width: number, random: Random): Path2D {
  const corners = Array.from({ length: BLOT_CORNERS }, (_, corner) => {
    const [angle, reach] = [(corner / BLOT_CORNERS) * TURN, (width / 2) * random(0.55, 1.15)];
    return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.42 - width * 0.05 };
  });
  return rounded([corners]);
}

export function pool(width: number, [deep, water, glint]: Shades): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const shape = blot(width, random);
    brush.body(shape, deep);
    brush.within(shape, () => {
      brush.shifted(0.2, 1.1, () => brush.tint(shape, water));
      brush.gleam(segment([-width * 0.15, 0], [width * 0.12, 0]), glint, 0.5, 0.8);
    });
    brush.ink(shape, 0.5, 0.65);
  };
  return { width, height: width * 0.3, paint };
}

/** Snow that lingers, or lichen. */
export function patch(width: number, colour: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const shape = blot(width, random);
    brush.shifted(0.3, 0.6, () => brush.tint(shape, CAST_SHADOW, 0.14));
    brush.tint(shape, colour, 0.9);
  };
  return { width, height: width * 0.3, paint };
}

/** A low bush, such as heather or sage. */
export function shrub(width: number, [dark, middle, bright]: Shades): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const mass = new Path2D();
    for (const across of [-0.27, 0.27, 0])
      oval(across * width, -width * (across ? 0.12 : 0.22), width * random(0.2, 0.27), width * 0.19, mass);
    brush.ink(mass, 0.8, 0.55);
    brush.body(mass, dark);
    brush.within(mass, () => brush.shifted(-0.5, -0.8, () => brush.tint(mass, middle)));
    for (let fleck = 0; fleck < 5; fleck++)
      brush.tint(oval(width * random(-0.4, 0.25), -width * random(0.15, 0.35), 0.5), bright);
  };
  return { width, height: width * 0.45, paint, slight: true };
}

/** The plates that a dry lake cracks into. */
export function crust(seam: Colour, gleam: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const seams = new Path2D();
    for (let y = -9; y <= 0; y += 4.5) {
      const zigzag = Array.from({ length: 6 }, (_, at): Xy => [
        (at - 2.5) * 4 + random(-0.9, 0.9),
        y + ((at + y / 4.5) % 2 ? 0.7 : -0.7) + random(-0.4, 0.4),
      ]);
      line(zigzag.slice(random() < 0.5 ? 0 : 1), seams);
      zigzag.forEach(([x, from], at) => (at + y / 4.5) % 2 && segment([x, from], [x, from + 3], seams));
    }
    brush.shifted(0, -0.5, () => brush.gleam(seams, gleam, 0.7, 0.9));
    brush.streak(seams, seam, 0.45, 0.7);
  };
  return { width: 22, height: 10, paint, slight: true };
}
