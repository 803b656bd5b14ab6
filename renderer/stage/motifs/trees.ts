import type { Colour } from "../colour";
import { TURN, lerp } from "../maths";
import type { Random } from "../paint/noise";
import { type Xy, bow, line, oval, polygon, segment } from "../paint/paths";
import { type Brush, CAST_SHADOW, type Motif, type Shades } from "./brush";

export function castShadow(brush: Brush, width: number): void {
  brush.tint(oval(width * 0.16, 0.5, width * 0.5, width * 0.17), CAST_SHADOW, 0.26);
}

/** A clump of leaves: an oval with a scalloped edge. */
export function clump(x: number, y: number, across: number, down: number, random: Random): Path2D {
  const path = new Path2D();
  const scallops = Math.round(5 + (across + down) * 0.24);
  const start = random(0, TURN);
  const at = (step: number, reach: number): Xy => {
    const angle = start + (step / scallops) * TURN;
    return [x + Math.cos(angle) * across * reach, y + Math.sin(angle) * down * reach];
  };
  path.moveTo(...at(0, 0.88));
  for (let step = 1; step <= scallops; step++) {
    path.quadraticCurveTo(...at(step - random(0.35, 0.65), random(1.1, 1.32)), ...at(step, 0.88));
  }
  return path;
}

export function trunk(brush: Brush, bark: Colour, girth: number, [x, y]: Xy): void {
  const path = bow([-girth * 1.6, 0.5], [-girth * 0.3, y * 0.15], [x - girth * 0.6, y]);
  path.lineTo(x + girth * 0.6, y);
  path.quadraticCurveTo(girth * 0.5, y * 0.15, girth * 1.6, 0.5);
  path.closePath();
  brush.outlined(path, bark, 0.7);
  brush.within(path, () => brush.shifted(girth, -1, () => brush.shade(path, CAST_SHADOW, 0.35)));
}

/** The clumps of each crown, back to front: x, y and both radii, as shares of the tree's width and height. */
const CROWNS = {
  round: [
    [0.02, 0.76, 0.3, 0.23],
    [0.24, 0.54, 0.26, 0.2],
    [-0.24, 0.56, 0.26, 0.2],
    [0, 0.43, 0.28, 0.18],
  ],
  tall: [
    [0, 0.82, 0.27, 0.18],
    [0.08, 0.6, 0.4, 0.21],
    [-0.05, 0.37, 0.44, 0.21],
  ],
  flat: [
    [0.02, 0.87, 0.32, 0.12],
    [0.27, 0.72, 0.24, 0.1],
    [-0.25, 0.69, 0.26, 0.1],
  ],
  towering: [
    [0, 0.84, 0.27, 0.15],
    [0.25, 0.69, 0.24, 0.15],
    [-0.25, 0.7, 0.25, 0.15],
    [0.04, 0.6, 0.26, 0.15],
    [-0.3, 0.48, 0.18, 0.11],
    [0.31, 0.46, 0.17, 0.1],
  ],
} as const;

interface TreeDetails {
  bark: Colour;
  /** Fruit or blossom. */
  flecks?: Colour;
  /** Creepers, or a willow's trailing twigs. */
  trails?: Colour;
}

export function broadleaf(
  crown: keyof typeof CROWNS,
  width: number,
  height: number,
  leaves: Shades,
  { bark, flecks, trails }: TreeDetails,
): Motif {
  const paint = (brush: Brush, random: Random): void => {
    const side = random() < 0.5 ? -1 : 1;
    const clumps = CROWNS[crown].map(([x, y, across, down]) => {
      const size = random(0.9, 1.1);
      const place = {
        x: side * (x + random(-0.04, 0.04)) * width,
        y: -(y + random(-0.03, 0.03)) * height,
        across: across * width * size,
        down: down * height * size,
      };
      return { ...place, path: clump(place.x, place.y, place.across, place.down, random) };
    });
    castShadow(brush, width);
    for (const { x, y } of clumps) {
      brush.limb(bow([0, -height * 0.2], [x * 0.2, y * 0.7], [x, y]), bark, 1);
    }
    trunk(brush, bark, 1 + width * 0.03, [0, -height * 0.4]);
    for (const { path } of clumps) brush.ink(path, 2);
    for (const { x, y, across, down, path } of clumps) {
      brush.ink(path, 1.1, 0.35);
      brush.body(path, leaves[0]);
      brush.shade(path, leaves[0]);
      brush.within(path, () => {
        brush.light(clump(x - across * 0.16, y - down * 0.27, across * 0.95, down * 0.88, random), leaves[1]);
        const highlight = clump(x - across * 0.3, y - down * 0.48, across * 0.55, down * 0.44, random);
        brush.light(highlight, leaves[2], 0.85);
      });
      for (let mark = 0; mark < 3; mark++) {
        const [markX, markY] = [x + across * random(-0.6, 0.6), y + down * random(-0.3, 0.5)];
        if (flecks) brush.tint(oval(markX, markY, 1.15), flecks);
        else brush.ink(bow([markX - 1.6, markY], [markX, markY + 2], [markX + 1.6, markY]), 0.6, 0.35);
        if (!trails || Math.abs(markX) < width * 0.15) continue;
        const end: Xy = [markX * 1.15, markY * random(0.15, 0.45)];
        brush.streak(bow([markX, markY + down * 0.5], [markX * 1.25, markY * 0.6], end), trails, 1.1, 0.9);
      }
    }
  };
  return { width, height, paint };
}

export function conifer(width: number, height: number, needles: Shades): Motif {
  const paint = (brush: Brush, random: Random): void => {
    const count = random() < 0.5 ? 4 : 5;
    const lean = random(-2, 2);
    const tiers = Array.from({ length: count }, (_, tier) => {
      const share = tier / count;
      const reach = width * 0.5 * (1 - share * 0.86) * random(0.92, 1.08);
      const hem = -height * lerp(0.15, 0.93, share);
      const tip: Xy = [lean * share, Math.max(-height, hem - height * 0.38)];
      const path = bow(tip, [tip[0] - reach * 0.35, hem - height * 0.1], [tip[0] - reach, hem]);
      for (let tooth = 1; tooth <= 6; tooth++) {
        const across = tooth / 3 - 1;
        const droop = (1 - across * across) * 2.6 - (tooth % 2) * random(1.6, 3);
        path.lineTo(tip[0] + across * reach, hem + droop);
      }
      path.quadraticCurveTo(tip[0] + reach * 0.35, hem - height * 0.1, ...tip);
      return { path, reach };
    });
    castShadow(brush, width * 1.1);
    trunk(brush, "#5d4430", 1.4, [0, -height * 0.3]);
    for (const { path } of tiers) brush.ink(path, 1.9);
    for (const { path, reach } of tiers) {
      brush.shifted(0, 0.7, () => brush.ink(path, 0.9, 0.45));
      brush.body(path, needles[0]);
      brush.shade(path, needles[0]);
      brush.within(path, () => {
        brush.shifted(-reach * 0.5, -0.5, () => brush.light(path, needles[1]));
        brush.shifted(-reach * 1.05, -1, () => brush.light(path, needles[2], 0.8));
      });
    }
  };
  return { width, height, paint };
}

/** Arching leaves that spring from one point, as on a palm or a fern. */
export function fronds(brush: Brush, random: Random, [x, y]: Xy, length: number, leaves: Shades): void {
  const angles = [-1.75, 1.75, -1.2, 1.2, -0.2, 0.55, -0.65].map((angle) => angle + random(-0.15, 0.15));
  angles.forEach((angle, index) => {
    const reach = length * random(0.85, 1.05);
    const tip: Xy = [
      x + Math.sin(angle * 0.9 + Math.sign(angle) * 0.3) * reach,
      y - Math.cos(angle) * reach * 0.7 + reach * 0.15,
    ];
    const middle: Xy = [lerp(x, tip[0], 0.5), lerp(y, tip[1], 0.5)];
    const leaf = bow([x, y], [middle[0], middle[1] - reach * 0.62], tip);
    leaf.quadraticCurveTo(middle[0] + 1, middle[1] + reach * 0.02, x, y);
    brush.outlined(leaf, leaves[index < 2 ? 0 : angle > 0 ? 1 : index % 2 ? 1 : 2], 0.65);
    brush.ink(bow([x, y], [middle[0], middle[1] - reach * 0.3], tip), 0.5, 0.35);
  });
}

export function palm(width: number, height: number, leaves: Shades): Motif {
  const paint = (brush: Brush, random: Random): void => {
    const top: Xy = [random(-0.18, 0.18) * width, -height * 0.72];
    const stem = bow([0, 0], [-top[0] * 0.3, top[1] * 0.55], top);
    castShadow(brush, width * 0.85);
    brush.limb(stem, "#b08d5c", 2.6);
    fronds(brush, random, top, width * 0.5, leaves);
    for (const side of [-1, 1]) brush.outlined(oval(top[0] + side * 1.5, top[1] + 2, 1.4), "#6d4a2a", 0.4);
  };
  return { width, height, paint };
}

/** Bare and twisted, with a light at the tip of each twig. */
export function thornTree(width: number, height: number, bark: Colour, buds: Colour): Motif {
  const paint = (brush: Brush, random: Random): void => {
    const limbs = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
    const tips: Xy[] = [];
    const grow = ([x, y]: Xy, angle: number, length: number, depth: number): void => {
      const end: Xy = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
      bow([x, y], [lerp(x, end[0], 0.5) + random(-3, 3), lerp(y, end[1], 0.5)], end, limbs[depth]);
      if (depth === limbs.length - 1) return void tips.push(end);
      for (const side of [-1, 1])
        grow(end, angle + side * random(0.3, 0.75), length * random(0.6, 0.85), depth + 1);
    };
    grow([0, 0], random(-0.15, 0.15), height * 0.36, 0);
    castShadow(brush, width * 0.8);
    limbs.forEach((limb, depth) => brush.ink(limb, 5.4 - depth * 1.25, 1));
    brush.shifted(-0.5, 0, () => limbs.forEach((limb, depth) => brush.gleam(limb, bark, 2.6 - depth * 0.7)));
    for (const [x, y] of tips) {
      brush.tint(oval(x, y, 4), buds, 0.2);
      brush.tint(oval(x, y, random(1, 1.8)), buds);
    }
  };
  return { width, height, paint };
}

export function toadstool(width: number, height: number, cap: Shades): Motif {
  const paint = (brush: Brush, random: Random): void => {
    const [x, rim, reach] = [random(-0.1, 0.1) * width, -height * 0.55, width / 2];
    const dome = new Path2D();
    dome.moveTo(x - reach, rim);
    dome.bezierCurveTo(x - reach * 0.8, -height * 1.12, x + reach * 0.8, -height * 1.12, x + reach, rim);
    dome.quadraticCurveTo(x, rim + height * 0.2, x - reach, rim);
    castShadow(brush, width * 0.9);
    trunk(brush, "#ddd2bd", width * 0.085, [x, rim]);
    brush.outlined(dome, cap[0], 0.9);
    brush.within(dome, () => {
      brush.shifted(-reach * 0.22, -height * 0.08, () => brush.light(dome, cap[1]));
      for (let spot = -2; spot <= 2; spot++) {
        const size = width * random(0.04, 0.075);
        const y = rim - height * random(0.03, 0.3);
        brush.light(oval(x + spot * reach * 0.33, y, size, size * 0.7), cap[2]);
      }
    });
  };
  return { width, height, paint };
}

export function cactus(height: number, flesh: Shades): Motif {
  const paint = (brush: Brush, random: Random): void => {
    const limbs = segment([0, -1], [0, -height * 0.9]);
    for (const side of [-1, 1]) {
      const elbow = -height * random(0.25, 0.48);
      bow([0, elbow], [side * height * 0.28, elbow + 2], [side * height * 0.24, elbow - height * 0.3], limbs);
    }
    castShadow(brush, height * 0.6);
    brush.limb(limbs, flesh[0], height * 0.15);
    brush.shifted(-0.7, -0.2, () => brush.gleam(limbs, flesh[1], height * 0.09));
    brush.shifted(-1.1, -0.4, () => brush.gleam(limbs, flesh[2], 0.7));
  };
  return { width: height * 0.7, height, paint };
}

export function crystals(height: number, glass: Shades): Motif {
  const paint = (brush: Brush, random: Random): void => {
    brush.tint(oval(0, 0, height * 0.6, height * 0.25), glass[1], 0.25);
    for (const lean of [0, -0.55, 0.5]) {
      const tall = height * (lean ? random(0.45, 0.65) : random(0.85, 1));
      const [foot, girth] = [lean * height * 0.25, tall * 0.17];
      const tip: Xy = [foot + (lean + random(-0.1, 0.1)) * tall * 0.7, -tall];
      const neck = lerp(foot, tip[0], 0.72);
      const litFace: Xy[] = [[foot, 1], [foot - girth * 0.7, 0], [neck - girth, -tall * 0.7], tip];
      const whole = polygon([...litFace, [neck + girth, -tall * 0.68], [foot + girth * 0.7, 0]]);
      brush.outlined(whole, glass[0], 0.6);
      brush.light(polygon(litFace), glass[1]);
      brush.gleam(line([[foot, 0], tip]), glass[2], 0.7, 0.9);
    }
  };
  return { width: height, height, paint };
}
