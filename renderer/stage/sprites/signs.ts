// Typefaces, bars and badges for a layer of signs, which keeps about the same size on screen at any zoom.
import { type Colour, sunlit } from "../colour";
import { clamp01 } from "../maths";
import { type Art, art, extent, sizedVariants } from "./art";
import { PAINT } from "./palette";
import { INK } from "./pen";
import { box } from "./svg-paths";
import { type Typeface, cachedTextArt, textWidth, write } from "./text";

export const FACES = {
  numbers: { family: '"Roboto Mono", monospace', size: 15, weight: 700 },
  damage: { family: '"Roboto Mono", monospace', size: 13, weight: 700 },
  badge: { family: '"Roboto Mono", monospace', size: 12, weight: 700 },
  label: { family: '"Alegreya Sans", sans-serif', size: 14, weight: 700 },
  heading: { family: "Cinzel, serif", size: 14, weight: 700 },
} as const satisfies Record<string, Typeface>;

export const PLATE = "#16213e";
const BAR_STEPS = 24;

const steppedBar = sizedVariants((colour: Colour, width: number, height: number, steps: number) =>
  art(extent(width / 2 + 2, height / 2 + 2), (pen) => {
    const filled = (width * steps) / BAR_STEPS;
    const trough = box(-width / 2 - 1, -height / 2 - 1, width + 2, height + 2, height / 2 + 1);
    pen.dab(trough, PLATE);
    pen.line(trough, 0.7, "#c9c2ae", 0.55);
    pen.within(box(-width / 2, -height / 2, width, height, height / 2), () => {
      pen.dab(box(-width / 2, -height / 2, filled, height, 0), colour);
      pen.dab(box(-width / 2, -height / 2, filled, height * 0.35, 0), sunlit(colour, 0.5));
    });
  }),
);

export function barArt(colour: Colour, width: number, height: number, share: number): Art {
  return steppedBar(colour, width, height, Math.ceil(clamp01(share) * BAR_STEPS));
}

/** A bright badge is a filled disc with dark digits, and a plain one the reverse. */
export function badgeArt(text: string, bright: Colour | null): Art {
  return cachedTextArt(`badge|${text}|${bright}`, () => {
    const half = Math.max(7.5, textWidth(text, FACES.badge) / 2 + 3);
    return art(extent(half + 2, 10), (pen) => {
      const plate = box(-half, -7.5, half * 2, 15, 7.5);
      pen.dab(plate, bright ?? PLATE);
      pen.line(plate, 1.1, bright ? INK : PAINT.brass);
      write(pen, text, 0, FACES.badge, bright ? INK : PAINT.parchment, false);
    });
  });
}
