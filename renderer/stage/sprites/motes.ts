// What particles, blows and ripples are made of.
import { type Colour, sunlit } from "../colour";
import { art, extent, sizedVariants, variants } from "./art";
import { PAINT } from "./palette";
import { drawCoin } from "./props";
import { box, oval, puff, twinkle } from "./svg-paths";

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

/** Flies to the right. */
export const boltArt = art({ left: 30, right: 12, up: 12, down: 12 }, (pen) => {
  pen.glow(0, 0, 12, PAINT.lamplight, 0.8);
  pen.dab("M0 -4Q-12 -3 -29 0Q-12 3 0 4A4 4 0 0 0 0 -4Z", PAINT.flame, 0.85);
  pen.dab("M0 -2.6Q-7 -2 -17 0Q-7 2 0 2.6A2.6 2.6 0 0 0 0 -2.6Z", PAINT.flameHeart);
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
