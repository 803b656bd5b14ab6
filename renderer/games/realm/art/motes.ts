// What particles are made of.
import { type Colour, sunlit } from "#stage/colour";
import { art, extent, sizedVariants, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { drawCoin } from "#stage/sprites/props";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";

export const sparkArt = variants(extent(8), (pen, colour: Colour) => {
  pen.glow(0, 0, 8, colour, 0.6);
  pen.dab(twinkle(0, 0, 6.5, 0.18), colour);
  pen.dab(twinkle(0, 0, 3.4, 0.22), PAINT.white);
});

export const emberArt = variants(extent(5), (pen, colour: Colour) => {
  pen.glow(0, 0, 5, colour, 0.8);
  pen.dab(oval(0, 0, 1.4), sunlit(colour, 0.7));
});

export const smokeArt = variants(extent(11), (pen, colour: Colour) => {
  pen.dab(puff(0, 0, 9.6, 8.4, 6), colour, 0.75);
  pen.dab(puff(-1.6, -1.6, 6, 5, 5), sunlit(colour, 0.3), 0.7);
});

export const chipArt = variants(extent(5), (pen, colour: Colour) =>
  pen.shape(box(-3, -2, 6, 4, 0.8), colour, 1),
);

export const coinMoteArt = art(extent(5), (pen) => drawCoin(pen, 0, 0, 3.6));

export const tatterArt = art(extent(8), (pen) =>
  pen.outlined(() => pen.shape("M-5 -3Q0 -6 5 -2Q1 -1 2 5Q-1 0 -5 -3Z", "#36265c", 0), PAINT.gloom),
);

/** Flies to the right. */
export const boltArt = art({ left: 30, right: 12, up: 12, down: 12 }, (pen) => {
  pen.glow(0, 0, 12, PAINT.lamplight, 0.8);
  pen.dab("M0 -4Q-12 -3 -29 0Q-12 3 0 4A4 4 0 0 0 0 -4Z", PAINT.flame, 0.85);
  pen.dab("M0 -2.6Q-7 -2 -17 0Q-7 2 0 2.6A2.6 2.6 0 0 0 0 -2.6Z", PAINT.flameHeart);
});

/** A tower's bolt, by the level of Tower Damage: longer and whiter, and at last with a star at its head. */
export const towerBoltArt = variants({ left: 56, right: 22, up: 22, down: 22 }, (pen, level: number) => {
  pen.at(0, 0, { scale: 1 + Math.min(level, 3) * 0.27 }, () => boltArt.paint(pen));
  if (level >= 2) pen.line("M-6 -7L-34 -9M-6 7L-34 9", 1.4, PAINT.flameHeart, 0.8);
  if (level >= 3) pen.dab(twinkle(2, 0, 17, 0.16), PAINT.white);
});

/** A fierce tower's ray, which is stretched to its length. It runs down from the origin. */
export const RAY_LENGTH = 100;
export const rayArt = art({ left: 6, right: 6, up: 0, down: RAY_LENGTH }, (pen) => {
  pen.dab(`M-5.4 0H5.4L2 ${RAY_LENGTH}H-2Z`, "#ff4a2b", 0.7);
  pen.dab(`M-2.2 0H2.2L0.8 ${RAY_LENGTH}H-0.8Z`, PAINT.flameHeart);
});

export const slashArt = art(extent(20), (pen) => {
  const arc = "M-8 -17Q22 -8 4 18Q12 -4 -8 -17Z";
  pen.line(arc, 2.4, PAINT.magic, 0.6);
  pen.dab(arc, PAINT.white);
});

export const clawMarksArt = art(extent(18), (pen) => {
  for (const x of [-6, 0, 6]) {
    const gash = `M${x + 6} -13Q${x + 3} 3 ${x - 6} 13Q${x - 1} -1 ${x + 6} -13Z`;
    pen.line(gash, 1.8, "#3a1257");
    pen.dab(gash, "#f0d4ff");
  }
});

const RIPPLE_RADII = [40, 100] as const;

/** Ripples are baked in a few sizes, so that a wide one is not a small one blown up. */
export function rippleRadiusFor(radius: number): number {
  return RIPPLE_RADII[radius > RIPPLE_RADII[0] * 1.5 ? 1 : 0];
}

export const rippleArt = sizedVariants((colour: Colour, radius: number) =>
  art(extent(radius + 4), (pen) => {
    pen.line(oval(0, 0, radius - 3), 8, colour, 0.2);
    pen.line(oval(0, 0, radius), 3, sunlit(colour, 0.3));
  }),
);
