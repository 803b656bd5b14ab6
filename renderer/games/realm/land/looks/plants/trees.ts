// Trees that grow in only one region, each known by its outline alone.
import type { Colour } from "#stage/colour";
import { lerp } from "#stage/maths";
import { type Brush, CAST_SHADOW, type Motif, type Shades } from "#stage/motifs/brush";
import { castShadow, clump, trunk } from "#stage/motifs/trees";
import type { Random } from "#stage/paint/noise";
import { type Xy, bow, line, oval, polygon, segment } from "#stage/paint/paths";
import { blade } from "./flowers";

function foliage(brush: Brush, random: Random, [x, y]: Xy, [across, down]: Xy, leaves: Shades): void {
  const mass = clump(x, y, across, down, random);
  brush.outlined(mass, leaves[0], 0.85);
  brush.shade(mass, leaves[0]);
  brush.within(mass, () => {
    brush.light(clump(x - across * 0.14, y - down * 0.3, across * 0.95, down * 0.85, random), leaves[1]);
    brush.light(clump(x - across * 0.3, y - down * 0.55, across * 0.55, down * 0.4, random), leaves[2], 0.85);
  });
}

/** A mountain pine, whose boughs all stream one way. */
export function windPine(width: number, height: number, needles: Shades, bark: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const lean = width * random(0.12, 0.24);
    const stem = bow([0, 0], [-lean * 1.3, -height * 0.3], [-lean * 0.2, -height * 0.5]);
    stem.quadraticCurveTo(lean * 0.7, -height * 0.65, lean, -height * 0.88);
    castShadow(brush, width * 0.9);
    brush.limb(stem, bark, 2.6);
    for (const [x, y, reach] of [
      [0.28, 0.4, 0.24],
      [-0.2, 0.58, 0.18],
      [0.32, 0.66, 0.24],
      [0.14, 0.9, 0.32],
    ] as const) {
      const bough: Xy = [width * (x + random(-0.04, 0.04)), -height * y];
      brush.limb(segment([lean * (2 * y - 1.2), bough[1] + 5], bough), bark, 1);
      foliage(brush, random, bough, [width * reach, height * 0.075], needles);
    }
  };
  return { width, height, paint };
}

/** A slim larch, shaped like a flame. */
export function flameTree(width: number, height: number, leaves: Shades): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    castShadow(brush, width * 1.2);
    trunk(brush, "#4d2f2a", 1.3, [0, -height * 0.3]);
    for (const [lean, tall] of [
      [0.05, 0.9],
      [-0.3, 0.58],
      [0.34, 0.62],
      [0, 0.45],
    ] as const) {
      const tongue = blade(
        [0, -height * 0.1],
        lean + random(-0.05, 0.05),
        height * tall,
        width * tall * 0.75,
      );
      brush.outlined(tongue, leaves[0], 0.7);
      brush.within(tongue, () => {
        brush.shifted(-width * 0.13, -1, () => brush.light(tongue, leaves[1]));
        brush.shifted(-width * 0.4, -2, () => brush.light(tongue, leaves[2], 0.8));
      });
    }
  };
  return { width, height, paint };
}

/** A few huge paddles on one stalk. */
export function plantain(width: number, height: number, leaves: Shades): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const top: Xy = [random(-2, 2), -height * 0.38];
    castShadow(brush, width * 0.9);
    brush.limb(segment([0, 0], top), leaves[1], 3);
    [-1.5, 1.5, -0.85, 0.85, -0.25, 0.3].forEach((spread, index) => {
      const [angle, length] = [
        spread + random(-0.15, 0.15),
        lerp(height * 0.62, width * 0.5, Math.abs(spread) / 1.5),
      ];
      brush.outlined(
        blade(top, angle, length, length * 0.42),
        leaves[index < 2 ? 0 : angle > 0 ? 1 : 2],
        0.7,
      );
      brush.ink(blade(top, angle, length, 0), 0.7, 0.5);
    });
  };
  return { width, height, paint };
}

/** A low crown on arching stilts. */
export function mangrove(width: number, height: number, leaves: Shades, bark: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const roots = segment([0, -height * 0.3], [0, -height * 0.6]);
    for (const out of [-0.36, -0.16, 0.12, 0.34]) {
      const foot = width * (out + random(-0.04, 0.04));
      bow([0, -height * random(0.28, 0.42)], [foot, -height * 0.36], [foot, random(-1, 2)], roots);
    }
    castShadow(brush, width);
    brush.limb(roots, bark, 1.4);
    for (const [x, y] of [
      [0, 0.84],
      [0.24, 0.68],
      [-0.24, 0.68],
    ] as const)
      foliage(brush, random, [x * width, -y * height], [width * 0.27, height * 0.14], leaves);
  };
  return { width, height, paint };
}

/** A curtain of twigs, hanging almost to the ground. */
export function willow(width: number, height: number, leaves: Shades, bark: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    castShadow(brush, width);
    trunk(brush, bark, 2, [0, -height * 0.5]);
    for (const [x, top, reach] of [
      [0, 1, 0.3],
      [0.24, 0.8, 0.25],
      [-0.24, 0.76, 0.25],
    ] as const) {
      const [middle, half, hem] = [x * width, reach * width, -height * (top - 0.58)];
      const curtain = new Path2D();
      curtain.moveTo(middle - half, hem);
      curtain.bezierCurveTo(
        middle - half * 1.2,
        -height * (top + 0.18),
        middle + half * 1.2,
        -height * (top + 0.18),
        middle + half,
        hem,
      );
      const twigs = new Path2D();
      for (let tooth = 1; tooth < 8; tooth++) {
        const across = half * (1 - tooth / 4);
        curtain.lineTo(middle + across, hem + (tooth % 2 ? -random(3, 7) : random(0, 3)));
        if (tooth % 2)
          bow(
            [middle + across * 0.4, hem - height * 0.45],
            [middle + across, hem - height * 0.35],
            [middle + across, hem - 4],
            twigs,
          );
      }
      curtain.closePath();
      brush.outlined(curtain, leaves[x > 0 ? 0 : 1], 0.75);
      brush.within(curtain, () =>
        brush.shifted(-half * 0.5, -4, () => brush.light(curtain, leaves[x > 0 ? 1 : 2], 0.8)),
      );
      brush.streak(twigs, leaves[0], 0.8, 0.7);
    }
  };
  return { width, height, paint };
}

export function baobab(width: number, height: number, leaves: Shades, bark: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    const [girth, neck] = [width * random(0.15, 0.2), -height * 0.62];
    const bole = bow([-girth, 0], [-girth * 1.4, neck * 0.4], [-girth * 0.55, neck]);
    bole.lineTo(girth * 0.55, neck);
    bole.quadraticCurveTo(girth * 1.4, neck * 0.4, girth, 0);
    bole.quadraticCurveTo(0, 3, -girth, 0);
    const tips = [-0.36, 0.36, -0.13, 0.14].map((x): Xy => [
      x * width,
      -height * (random(0.92, 1) - Math.abs(x) * 0.45),
    ]);
    castShadow(brush, width * 0.9);
    for (const tip of tips) brush.limb(bow([0, neck + 3], [tip[0], neck], tip), bark, 1.8);
    brush.outlined(bole, bark, 0.8);
    brush.within(bole, () => brush.shifted(girth * 1.3, 0, () => brush.shade(bole, CAST_SHADOW, 0.3)));
    for (const tip of tips) foliage(brush, random, tip, [width * 0.15, height * 0.06], leaves);
  };
  return { width, height, paint };
}

/** A tree turned to black glass, whose edges catch the light. */
export function glassTree(width: number, height: number, glass: Shades, spark: Colour): Motif {
  const paint: Motif["paint"] = (brush, random) => {
    castShadow(brush, width);
    for (const [side, from] of [
      [-1, 0.2],
      [1, 0.3],
      [-0.75, 0.48],
      [0.65, 0.56],
      [0, 0],
    ] as const) {
      const foot: Xy = [0, -height * from];
      const tip: Xy = [side * width * 0.5 + random(-2, 2), -height * (side ? from + random(0.24, 0.36) : 1)];
      const [x, y] = [tip[0] * 0.4, lerp(foot[1], tip[1], 0.35)];
      const lit: Xy[] = [foot, [x - 3.4, y + side * -2], tip];
      brush.outlined(polygon([...lit, [x + 3.4, y + side * 2]]), glass[0], 0.6);
      brush.light(polygon(lit), glass[1]);
      brush.gleam(line(lit.slice(1)), glass[2], 0.8);
      if (random() < 0.3) brush.tint(oval(...tip, 1.4), spark);
    }
  };
  return { width, height, paint };
}
