// A dwarf's head, about its middle: a great beard and nose for a man, and thick braids for a woman.
import { type Colour, mix, shaded, sunlit } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { type SvgPath, box, oval, puff } from "#stage/sprites/svg-paths";
import { drawPlait } from "../../motifs";
import type { Figure } from "../figure";

const CHEEKS = "7.8 0.6Q4 3 -0.6 2.4Q-3.6 2 -5.4 -1.6Z";
const BEARDS = {
  short: `M-6.6 -1Q-8 8 -1 10.4L1 9.6L3.4 12L5.6 9.6Q11 7 ${CHEEKS}`,
  full: `M-6.6 -1Q-8.4 8 -3 12L-2 11Q0 15.6 4.4 17Q7.4 14 7.6 11.4L8.6 12Q11.4 6 ${CHEEKS}`,
  forked: `M-6.6 -1Q-8 9 -0.6 16.4L3.2 10.8L7.4 16.4Q11.6 7 ${CHEEKS}`,
  spade: `M-6.6 -1Q-7 7 -3.4 13.6Q3 15 9.4 13.4Q10.6 6 ${CHEEKS}`,
  wild: `M-6.6 -1L-8.6 6L-6 6L-6 11.6L-3 10L-1 15.6L1.6 12.6L5 17L6.4 12L10 13L9 8.4L11.6 7L${CHEEKS}`,
} satisfies Record<string, SvgPath>;
const MOUSTACHE = "M4.4 2.4Q0 1.6 -2.6 6.8Q2 7.2 4.4 4.8Q7 7.2 10.8 6.2Q9 1.8 4.4 2.4Z";
const FACE = oval(0, 0, 7.6, 6.9);

export interface Looks {
  skin: Colour;
  hair: Colour;
  beard: keyof typeof BEARDS;
  locks: "braids" | "plait" | "mane" | "buns";
  fierce?: boolean;
}

/** What of a woman's hair falls behind her head. */
function drawTresses(pen: Pen, { hair, locks }: Looks, { lift }: Figure): void {
  if (locks === "braids") drawPlait(pen, `7 3, 8.6 6, 8.4 8, ${8 + lift} 11`, hair, 2.2, 3);
  if (locks === "buns") pen.shape(puff(8, 2.6, 3.8, 4, 6), hair, 0.8);
  if (locks === "plait") pen.shape("M4 -4Q11 -2 9.6 6.6Q6 8 3 5Z", hair, 0.8);
  if (locks === "mane")
    pen.shape(
      `M-4 -7Q-12 -6 ${-15 - lift} 3L-12 3L${-14 - lift} 9.6L-9.6 8L-8 13L-3 8H5L9.6 10Q12 0 5 -6Z`,
      hair,
      1.2,
    );
}

function drawWoman(pen: Pen, { skin, hair, locks, fierce }: Looks, { lift }: Figure): void {
  pen.shape(
    "M7.6 -2Q8 -8.4 0 -8.2Q-9 -8 -8.4 1Q-8.4 5 -5 5.8Q-3.6 2 -3.4 -0.6Q1 -1.6 3.6 -4.6Q5 -2.6 7.6 -2Z",
    hair,
    1,
  );
  pen.dab(oval(-0.8, 3.4, 1.8, 1.2), mix(skin, "#e8483c", 0.45));
  for (const x of [1.3, 5.3]) pen.dab(oval(x, 0.8, 0.95, 1.4), INK);
  pen.line(fierce ? "M-0.6 -1.2l3.2 1.1M7 -1.1l-2.8 1" : "M1 -0.2l-1.3 -0.4M5.6 -0.2l1.2 -0.4", 0.8);
  pen.line(fierce ? "M2.2 4.6q1.3 -0.6 2.6 0" : "M2.2 4.1q1.3 1.1 2.6 -0.1", 0.9, "#8f2a2a");
  if (locks === "braids") drawPlait(pen, `-5.6 4, -5 7, -3.6 9, ${-3 + lift} 12`, hair, 2.5, 3);
  if (locks === "plait") drawPlait(pen, `-5.6 4, -4 9, 1 9, ${3 + lift} 13.6`, hair, 2.8, 4);
  if (locks === "buns") pen.shape(puff(-7, 3, 4.6, 4.6, 7), hair, 1);
  if (locks === "buns") pen.line("M-7 3q1.6 0 1.2 -1.6q-2.4 -1.4 -3.4 1q0 2.6 2.8 2.6", 0.6);
}

function drawMan(pen: Pen, { skin, hair, beard, fierce }: Looks): void {
  pen.shape("M-3 -6.6Q-9 -6 -8.6 1Q-8.6 5 -5 6L-4 -1Z", hair, 1);
  pen.shape(BEARDS[beard], hair, 1.4);
  pen.line("M-3.4 7q0.4 2 1.6 3.2M1 8v2.4M6 8.2l-0.4 2", 0.5, shaded(hair, 0.55));
  if (beard === "spade") pen.shape(box(-3.6, 10.6, 13.2, 1.8), PAINT.gold, 0);
  if (fierce) pen.shape(oval(4.2, 6.4, 2.2, 1.7), "#5c1620", 0);
  pen.shape(MOUSTACHE, sunlit(hair, 0.16), 0);
  for (const x of [1, 5.8]) pen.dab(oval(x, -0.1, 0.9, 1.25), INK);
  pen.line(
    fierce ? "M-1 -2.4l3.6 1.2M7.6 -2.4l-3 1.2" : "M-0.8 -1.7l3.2 -0.2M7.6 -1.7l-2.8 -0.2",
    1.2,
    shaded(hair, 0.4),
  );
  pen.shape(oval(4.2, 2, 2.3, 1.8), mix(skin, "#e8483c", 0.18), 0);
}

export function drawHead(pen: Pen, looks: Looks, figure: Figure): void {
  if (figure.isWoman) drawTresses(pen, looks, figure);
  pen.shape(FACE, looks.skin, 0);
  if (figure.isWoman) drawWoman(pen, looks, figure);
  else drawMan(pen, looks);
}
