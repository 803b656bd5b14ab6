import { type Colour, shaded, sunlit } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";

/** The dwarves' own letters, which belong to no real alphabet. */
const RUNES = [
  "M-2.2 3V-1L0 -3L2.2 -1V3M0 0.4V1",
  "M-2.2 -3H2.2L0 -0.4V3M-1.6 1.4H1.6",
  "M0 -3L2.4 0L0 3L-2.4 0ZM0 -0.1V0.1",
  "M-2 -3V3H2V-0.6H0M0.6 -3H2",
  "M-2.2 -0.8L0 -3L2.2 -0.8M-2.2 3L0 0.6L2.2 3Z",
];

/** `which` is any whole number. */
export function drawRune(
  pen: Pen,
  x: number,
  y: number,
  which: number,
  size = 1,
  colour: Colour = PAINT.magic,
): void {
  const rune = RUNES[which % RUNES.length]!;
  pen.at(x, y, { scale: size }, () => {
    pen.glow(0, 0, 6, colour, 0.55);
    pen.line(rune, 1.7, shaded(colour, 0.5));
    pen.line(rune, 0.9, sunlit(colour, 0.5));
  });
}
