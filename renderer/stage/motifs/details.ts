// What lies about on open ground and on water. All of it is kept small and pale, so that sprites stand out.
import type { Colour } from "../colour";
import { type Xy, bow, line, oval, polygon, segment } from "../paint/paths";
import { CAST_SHADOW, type Motif, type Shades } from "./brush";
import { fronds } from "./trees";

function detail(width: number, height: number, paint: Motif["paint"]): Motif {
  return { width, height, paint, slight: true };
}

export function tuft(dark: Colour, bright: Colour, height = 8.5): Motif {
  return detail(16, height, (brush, random) => {
    const blades = Math.floor(random(3, 6));
    for (let blade = 0; blade < blades; blade++) {
      const x = (blade - (blades - 1) / 2) * 1.6;
      const tall = height * random(0.55, 1) - Math.abs(x) * 0.4;
      const stroke = bow([x, 0], [x * 1.1, -tall * 0.6], [x * 1.9 + random(0, 1.5), -tall]);
      brush.shifted(-0.7, 0, () => brush.gleam(stroke, bright, 0.9, 0.7));
      brush.streak(stroke, dark, 1.05, 0.95);
    }
  });
}

export function flowers(petals: Colour, stems: Colour): Motif {
  return detail(26, 14, (brush, random) => {
    for (let flower = random(3, 7); flower > 0; flower--) {
      const [x, y] = [random(-10, 10), random(-9, 0)];
      brush.streak(segment([x, y], [x + random(-0.8, 0.8), y + 3]), stems, 0.7, 0.8);
      brush.tint(oval(x + 0.3, y + 0.5, 1.7, 1.4), stems, 0.6);
      brush.tint(oval(x, y, random(1.2, 1.7), 1.25), petals);
      brush.tint(oval(x, y, 0.5), "#ffd866");
    }
  });
}

export function stones(size: number, rock: Shades): Motif {
  return detail(size * 4, size * 1.5, (brush, random) => {
    for (const [x, y, share] of [
      [0, 0, 1],
      [random(-1.3, 1.3) * size, size * 0.35, 0.5],
    ] as const) {
      const reach = size * share * random(0.8, 1.1);
      const top: Xy = [x + random(-0.2, 0.3) * reach, y - reach * random(0.9, 1.2)];
      const lit: Xy[] = [
        [x + reach * 0.2, y + reach * 0.2],
        [x - reach, y],
        [x - reach * 0.7, y - reach * 0.7],
        top,
      ];
      const whole = polygon([...lit, [x + reach * 0.8, y - reach * 0.6], [x + reach, y]]);
      brush.tint(oval(x + reach * 0.4, y + 0.4, reach * 1.2, reach * 0.4), CAST_SHADOW, 0.2);
      brush.body(whole, rock[1]);
      brush.shade(whole, rock[0], 0.45);
      brush.light(polygon(lit), rock[2]);
      brush.ink(whole, 0.7, 0.7);
    }
  });
}

/** Loose strokes of a loaded brush, which keep open ground from looking flat. */
export function dabs(colour: Colour): Motif {
  return detail(40, 16, (brush, random) => {
    for (let dab = 0; dab < 5; dab++) {
      const mark = oval(random(-11, 11), random(-12, 0), random(3, 9), random(1, 2.2));
      brush.tint(mark, colour, random(0.12, 0.3));
    }
  });
}

export function reeds(stems: Colour, heads: Colour): Motif {
  return detail(16, 15, (brush, random) => {
    for (let reed = -2; reed <= 2; reed++) {
      const tip: Xy = [reed * 2.6 + random(-1, 1), -random(7, 13)];
      brush.streak(bow([reed * 1.3, 0], [reed * 1.4, tip[1] * 0.6], tip), stems, 0.9);
      if (reed % 2 === 0) brush.gleam(line([tip, [tip[0] - reed * 0.2, tip[1] + 2.4]]), heads, 1.8);
    }
  });
}

export function fern(size: number, leaves: Shades): Motif {
  return detail(size * 2.2, size * 1.2, (brush, random) => fronds(brush, random, [0, -2], size, leaves));
}

/** A low swell of the ground, or with a sharp crest, a dune. */
export function swell(width: number, shade: Colour, bright: Colour, crested = false): Motif {
  return detail(width, width * 0.3, (brush, random) => {
    const reach = width / 2;
    const top: Xy = [random(-0.15, 0.15) * reach, -width * random(0.13, 0.18)];
    const pull = reach * 0.45;
    const lift = crested ? 0.95 : 1;
    const windward = bow([-reach, 0], [top[0] - pull, top[1] * lift], top);
    const lee = bow(top, [top[0] + pull, top[1] * lift], [reach, 0]);
    const [litFace, darkFace] = [new Path2D(windward), new Path2D(lee)];
    litFace.quadraticCurveTo(top[0], top[1] * 0.2, -reach, 0);
    const toe = width * (crested ? 0.1 : 0.04);
    darkFace.quadraticCurveTo(reach * 0.5, toe, -reach * 0.15, toe);
    darkFace.bezierCurveTo(reach * 0.6, 0, top[0] - reach * 0.25, top[1] * 0.5, ...top);
    brush.light(litFace, bright, 0.5);
    brush.shade(darkFace, shade, crested ? 0.5 : 0.28);
    for (const edge of [windward, lee]) brush.streak(edge, shade, 0.9, 0.75);
  });
}

export function sandRipples(shade: Colour, bright: Colour): Motif {
  return detail(34, 14, (brush, random) => {
    const path = new Path2D();
    for (let y = -10; y < 0; y += 4) {
      const [x, reach] = [random(-5, 5), random(6, 12)];
      bow([x - reach, y], [x - reach / 2, y - 2.4], [x, y], path);
      path.quadraticCurveTo(x + reach / 2, y + 2, x + reach, y - 0.6);
    }
    brush.shifted(0, -0.9, () => brush.gleam(path, bright, 0.9, 0.6));
    brush.streak(path, shade, 0.8, 0.55);
  });
}

/** A split in the ground, dark or with fire in it. */
export function crack(colour: Colour, glows = false): Motif {
  return detail(36, 12, (brush, random) => {
    const points = [-15, -9, -3, 3, 9, 15].map((x): Xy => [x + random(-2, 2), random(-7, 0)]);
    const [forkX, forkY] = points[2]!;
    const path = segment([forkX, forkY], [forkX + 3, forkY + 4], line(points));
    path.lineTo(forkX + random(5, 10), forkY + 5);
    if (glows) {
      brush.gleam(path, colour, 5, 0.16);
      brush.ink(path, 2, 0.6);
    }
    brush.streak(path, colour, 0.85, glows ? 1 : 0.55);
  });
}

export function wavelet(foam: Colour): Motif {
  return detail(22, 6, (brush, random) => {
    const path = new Path2D();
    const span = random(4.5, 6);
    for (const x of [-span, 0]) bow([x, x ? 0 : -2.2], [x + span / 2, 0.8], [x + span, x ? -2.2 : 0], path);
    if (random() < 0.5) bow([1, 3.5], [4, 4.5], [7, 3], path);
    brush.streak(path, foam, 0.9, 0.6);
  });
}

export function lilies(pads: Shades, bloom: Colour): Motif {
  return detail(24, 12, (brush, random) => {
    for (const x of [-5, 5, 0]) {
      const [y, size] = [x ? random(-7, -3) : 0, random(2.6, 4)];
      const pad = new Path2D();
      pad.ellipse(x, y, size, size * 0.62, 0, 0.9, 0.35);
      pad.lineTo(x, y);
      brush.ink(pad, 1, 0.45);
      brush.body(pad, pads[x ? 1 : 2]);
    }
    if (random() < 0.6) brush.tint(oval(0, -1.4, 1.8, 1.4), bloom);
  });
}

export function coral(colour: Colour): Motif {
  return detail(18, 12, (brush, random) => {
    for (let arm = -2; arm <= 2; arm++) {
      const tip: Xy = [arm * 3 + random(-1, 1), -random(5, 9) + Math.abs(arm)];
      brush.streak(bow([0, 0], [tip[0], -1], tip), colour, 1.7, 0.55);
    }
  });
}
