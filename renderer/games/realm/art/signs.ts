// Dials, bubbles and labels. They keep about the same size on screen at any zoom.
import type { Currency } from "#games/realm/content/currencies";
import type { Colour } from "#stage/colour";
import { clamp01 } from "#stage/maths";
import { type Art, art, extent, sizedVariants, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { INK } from "#stage/sprites/pen";
import { FACES, PLATE } from "#stage/sprites/signs";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import { cachedTextArt, textWidth, write } from "#stage/sprites/text";
import { CURRENCY_COLOURS } from "./currency-colours";
import { CURRENCY_ICONS, SIGN_ICONS, type SignIcon } from "./icons";

const DIAL_STEPS = 24;
const DIAL_SCALES = { small: 1, large: 1.6 };
type DialSize = keyof typeof DIAL_SCALES;

const steppedDial = sizedVariants((colour: Colour, steps: number, size: DialSize) =>
  art(extent(9 * DIAL_SCALES[size]), (pen) =>
    pen.at(0, 0, { scale: DIAL_SCALES[size] }, () => {
      const angle = (Math.min(steps, DIAL_STEPS - 0.01) / DIAL_STEPS) * Math.PI * 2;
      pen.shape(oval(0, 0, 7), PLATE, 0);
      pen.line(oval(0, 0, 7), 1, PAINT.brass);
      const end = `${Math.sin(angle) * 5} ${-Math.cos(angle) * 5}`;
      pen.dab(`M0 0V-5A5 5 0 ${angle > Math.PI ? 1 : 0} 1 ${end}Z`, colour);
    }),
  ),
);

/** A clock face, for a long wait. */
export function dialArt(colour: Colour, share: number, size: DialSize = "small"): Art {
  return steppedDial(colour, Math.floor(clamp01(share) * DIAL_STEPS), size);
}

/** A star for each rank. */
export const rankArt = sizedVariants((rank: number) =>
  art(extent(rank * 4.5 + 4, 8), (pen) =>
    pen.outlined(() => {
      for (let star = 0; star < rank; star++)
        pen.shape(twinkle((star - (rank - 1) / 2) * 9, 0, 5, 0.3), PAINT.gold, 0);
    }),
  ),
);

/** A bubble's tail is at the origin. */
export const bubbleArt = variants(extent(15, 29, 2), (pen, icon: SignIcon) => {
  const bubble =
    "M0 0L-3.6 -5H-6Q-12.4 -5 -12.4 -11V-20Q-12.4 -26 -6 -26H6Q12.4 -26 12.4 -20V-11Q12.4 -5 6 -5H3.6Z";
  pen.outlined(() => pen.shape(bubble, PAINT.parchment, 0));
  pen.at(0, -15.4, {}, () => SIGN_ICONS[icon](pen));
});

export const tokenArt = variants(extent(12), (pen, icon: SignIcon) => {
  pen.outlined(() => pen.shape(oval(0, 0, 9.6), PAINT.parchment, 1));
  pen.at(0, 0, { scale: 0.9 }, () => SIGN_ICONS[icon](pen));
});

/** A slip of parchment with an icon and a few words. */
export function labelArt(text: string, icon: SignIcon): Art {
  return cachedTextArt(`label|${icon}|${text}`, () => {
    const half = textWidth(text, FACES.label) / 2 + 16;
    return art(extent(half + 3, 13), (pen) => {
      pen.outlined(() => pen.shape(box(-half, -10, half * 2, 20, 6), PAINT.parchment, 1));
      pen.at(11.5 - half, 0, { scale: 0.88 }, () => SIGN_ICONS[icon](pen));
      write(pen, text, 8.5, FACES.label, INK, false);
    });
  });
}

export function amountArt(text: string, currency: Currency): Art {
  return cachedTextArt(`amount|${currency}|${text}`, () => {
    const half = textWidth(text, FACES.numbers) / 2 + 8;
    return art(extent(half + 4, 12), (pen) => {
      write(pen, text, -8, FACES.numbers, CURRENCY_COLOURS[currency]);
      pen.at(half - 6, 0, { scale: 0.9 }, () => pen.outlined(() => CURRENCY_ICONS[currency](pen)));
    });
  });
}

/** An amount on a backing, to be read over a lens's washes. */
export function rateArt(text: string, currency: Currency, bright: boolean): Art {
  return cachedTextArt(`rate|${currency}|${text}|${bright}`, () => {
    const amount = amountArt(text, currency);
    const half = amount.right + 1;
    return art(extent(half + 2, 13), (pen) => {
      const plate = box(-half, -10.5, half * 2, 21, 10.5);
      pen.dab(plate, PLATE);
      pen.line(plate, 1.2, bright ? PAINT.brass : PAINT.slate);
      amount.paint(pen);
    });
  });
}
