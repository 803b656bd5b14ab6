// Flowers and shrubs that belong to one region or another.
import type { Colour } from "#stage/colour";
import { TURN } from "#stage/maths";
import type { Brush, Motif, Shades } from "#stage/motifs/brush";
import { castShadow } from "#stage/motifs/trees";
import { type Xy, bow, oval, polygon, segment } from "#stage/paint/paths";

function small(width: number, height: number, paint: Motif["paint"]): Motif {
  return { width, height, paint, slight: true };
}

/** A pointed leaf. The angle is clockwise from upright. */
export function blade([x, y]: Xy, angle: number, length: number, girth: number): Path2D {
  const [east, north] = [Math.sin(angle), Math.cos(angle)];
  const at = (along: number, aside: number): Xy => [
    x + east * along + north * aside,
    y - north * along + east * aside,
  ];
  const leaf = bow([x, y], at(length * 0.5, -girth), at(length, 0));
  leaf.quadraticCurveTo(...at(length * 0.5, girth), x, y);
  return leaf;
}

function petalsRound(brush: Brush, [x, y]: Xy, count: number, size: number, colour: Colour): void {
  for (let petal = 0; petal < count; petal++)
    brush.tint(blade([x, y], (petal / count) * TURN, size, size * 0.45), colour);
}

/** Tall spikes of bloom, as of heather or lupins. */
export function spires(bloom: Colour, stems: Colour): Motif {
  return small(20, 18, (brush, random) => {
    for (let stem = -2; stem <= 2; stem += random(0.9, 1.8)) {
      const [foot, tall] = [stem * 2.2, random(9, 15)];
      brush.streak(segment([foot, 0], [stem * 3.4, -tall]), stems, 0.9);
      brush.tint(blade([stem * 2.7, -tall * 0.35], stem * 0.1, tall * 0.8, 3.4), bloom);
    }
  });
}

export function starFlowers(petals: Colour, stems: Colour): Motif {
  return small(26, 16, (brush, random) => {
    for (const x of [-7, 0, 7]) {
      const head: Xy = [x + random(-2, 2), random(-11, -4)];
      brush.streak(segment([x, head[1] + 6], head), stems, 0.9);
      petalsRound(brush, head, 6, random(3, 4.4), petals);
      brush.tint(oval(...head, 0.9), "#fff2b0");
    }
  });
}

/** Bells that hang from crooked stems: snowdrops, or lamps of ember. */
export function bells(bloom: Colour, stems: Colour, glows = false): Motif {
  return small(24, 16, (brush, random) => {
    for (const x of [-6, 0, 5]) {
      const [tip, y] = [x + (x < 0 ? -4 : 4), -random(7, 12)];
      brush.streak(bow([x, 0], [x, y - 5], [tip, y]), stems, 0.9);
      const bell = bow([tip - 2.2, y + 3.6], [tip, y - 3.6], [tip + 2.2, y + 3.6]);
      if (glows) brush.tint(oval(tip, y + 2, 5), bloom, 0.2);
      brush.ink(bell, 1, 0.4);
      brush.tint(bell, bloom);
    }
  });
}

/** A cushion of sea pink, stuck with pins. */
export function thrift(bloom: Colour, leaves: Shades): Motif {
  return small(20, 14, (brush, random) => {
    const cushion = bow([-7, 0], [0, -9], [7, 0]);
    cushion.closePath();
    brush.outlined(cushion, leaves[1], 0.4);
    for (let pin = -2; pin <= 2; pin++) {
      const head: Xy = [pin * 3.6, -random(8, 11) + Math.abs(pin) * 1.4];
      brush.streak(segment([pin * 1.8, -2], head), leaves[0], 0.7);
      brush.tint(oval(...head, 1.9), bloom);
    }
  });
}

/** One great fleshy flower, flat on the ground. */
export function giantBloom(flesh: Shades): Motif {
  return small(22, 14, (brush, random) => {
    const turn = random(0, TURN);
    for (let petal = 0; petal < 5; petal++) {
      const angle = turn + (petal * TURN) / 5;
      const [x, y] = [5.4 * Math.cos(angle), 3.4 * Math.sin(angle) - 4];
      brush.outlined(oval(x, y, 3.8, 2.8), flesh[1], 0.5);
      brush.tint(oval(x * 1.15, y, 0.8), flesh[2]);
    }
    brush.outlined(oval(0, -4.4, 2.8, 1.9), flesh[0], 0.5);
  });
}

export function agave(size: number, leaves: Shades): Motif {
  return small(size * 2, size * 1.1, (brush, random) => {
    castShadow(brush, size * 1.4);
    [-1.35, 1.35, -0.85, 0.85, -0.4, 0.4, 0].forEach((angle, index) => {
      const leaf = blade([0, 0], angle + random(-0.08, 0.08), size * random(0.85, 1), size * 0.2);
      brush.outlined(leaf, leaves[index < 2 ? 0 : angle > 0 ? 1 : 2], 0.45);
    });
  });
}

export function pricklyPear(pads: Shades, fruit: Colour): Motif {
  return small(22, 20, (brush, random) => {
    castShadow(brush, 14);
    for (const [x, y] of [
      [-4.5, -10],
      [4.5, -11.5],
      [0, -4.5],
    ] as const) {
      const size = random(3, 4);
      brush.outlined(oval(x, y, size, size * 1.25), pads[x ? 2 : 1], 0.5);
      if (x) brush.tint(oval(x * 1.3, y - size * 1.3, 1.4), fruit);
    }
  });
}

/** Low, spiny and dark, as juniper is. */
export function scrub(size: number, needles: Shades): Motif {
  return small(size * 2.2, size, (brush, random) => {
    const spikes = Array.from({ length: 15 }, (_, spike): Xy => {
      const reach = size * (spike % 2 ? 0.55 : random(0.8, 1));
      return [-Math.cos((spike / 28) * TURN) * reach, -Math.sin((spike / 28) * TURN) * reach * 0.8];
    });
    const bush = polygon(spikes);
    castShadow(brush, size * 1.8);
    brush.outlined(bush, needles[0], 0.5);
    brush.within(bush, () => brush.shifted(-size * 0.3, -size * 0.25, () => brush.light(bush, needles[2])));
  });
}
