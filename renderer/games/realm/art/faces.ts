// The cartographers' portraits: head and shoulders, bareheaded, filling a square.
import type { PersonId } from "#games/realm/content/people";
import { mix, shaded, sunlit } from "#stage/colour";
import { extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { pictureUrl } from "#stage/sprites/picture-url";
import { type SvgPath, box, oval, puff } from "#stage/sprites/svg-paths";
import type { Locks } from "./body";
import { LIKENESSES, type Likeness } from "./people";

const HALF = 24;
const HEAD = "M0 -15Q12.4 -15 12 -1Q11.6 8 6 11.6Q0 15 -6 11.6Q-11.6 8 -12 -1Q-12.4 -15 0 -15Z";
const PARTED = "M-13 1Q-16 -18 0 -18T13 1Q10 -8 1 -12Q-8 -8 -13 1Z";

const HAIR: Record<Locks, { behind?: SvgPath; front: SvgPath; over?: SvgPath }> = {
  cropped: { front: "M-12.4 0Q-15 -18 0 -18T12.4 0L10 -8Q0 -12 -10 -8Z" },
  tousled: {
    front:
      "M-12.6 0Q-17 -9 -13 -14L-15 -17L-8 -17L-5 -21L1 -18L8 -20L9 -16Q17 -12 12.6 0L9 -8L6 -6L3 -10L-2 -6L-4 -10L-9 -6Z",
  },
  bald: { front: "M-12 2Q-17 -3 -12 -9L-10 -4ZM12 2Q17 -3 12 -9L10 -4Z" },
  bob: {
    behind: "M-16 11Q-20 -18 0 -18T16 11Q0 14 -16 11Z",
    front: "M-12 8Q-18 -18 0 -18T12 8L10 -6.6H-10Z",
  },
  long: {
    behind: "M-18 24Q-14 12 -16 0Q-17 -19 0 -19T16 0Q14 12 18 24Z",
    front: "M-13 6Q-17 -18 0 -18T13 6Q12 -5 6 -11Q-2 -5 -10 -5Z",
  },
  bun: { behind: oval(0, -18, 7, 5), front: PARTED },
  braid: { front: PARTED, over: [21, 16, 11, 6].map((y) => oval(12.6 - y * 0.1, y, 3.4, 3)).join("") },
  curls: {
    behind: puff(0, -4, 19.6, 18, 12),
    front: "M-13 -2Q-17 -18 0 -18T13 -2Q8 -3 8 -8Q3 -6 1 -10Q-3 -6 -6 -9Q-7 -3 -13 -2Z",
  },
};

/** Brows, then mouth. */
const SMILES: Record<Likeness["smile"], [SvgPath, SvgPath]> = {
  broad: ["M-7.6 -4.6q2.4 -2 5 -0.8M7.6 -4.6q-2.4 -2 -5 -0.8", "M-4.2 6.4H4.2Q3 10.4 0 10.4T-4.2 6.4Z"],
  slight: ["M-7.4 -4.4q2.4 -1.4 4.8 -0.4M7.4 -4.4q-2.4 -1.4 -4.8 -0.4", "M-3 7.6Q0 9.8 3 7.6"],
  wry: ["M-7.4 -4h4.8M7.6 -5q-2.4 -2 -5 -0.2", "M-2.6 8.4Q1.6 9.2 4 6.6"],
  stern: ["M-7.8 -5l5.2 1.4M7.8 -5l-5.2 1.4", "M-2.8 8.4H2.8"],
};

const MARKS: Record<NonNullable<Likeness["mark"]>, (pen: Pen) => void> = {
  freckles: (pen) => pen.line("M-8 3h0M-6 4.4h0M-4.4 2.8h0M8 3h0M6 4.4h0M4.4 2.8h0", 1, "#a8582c"),
  spectacles: (pen) => pen.line(`${oval(-5, -0.4, 3.8)}${oval(5, -0.4, 3.8)}M-1.2 -1h2.4`, 1, "#8a5a1c"),
  scar: (pen) => pen.line("M-8.6 2l3 5M-8.8 4.6l2.2 -1.2M-7.6 6.4l2.2 -1.2", 0.8, "#f0c4a4"),
  earring: (pen) => pen.limb(oval(-12.8, 6, 2.2), PAINT.gold, 0.8),
  wrinkles: (pen) =>
    pen.line("M-5 -10.6q5 -1.4 10 0M-4 -8.4q4 -1 8 0M-7.4 2.4q2 1 4 0M7.4 2.4q-2 1 -4 0", 0.5),
  patch(pen) {
    pen.line("M-11.6 1L8 -7", 1);
    pen.dab(oval(-5, -0.4, 3.4, 3.2), INK);
  },
};

function drawFeatures(pen: Pen, { skin, hair, whiskers, smile, mark }: Likeness): void {
  const [brows, mouth] = SMILES[smile];
  for (const side of [-1, 1]) {
    pen.dab(oval(side * 7.4, 4, 2.6, 1.7), mix(skin, "#e8483c", 0.3));
    pen.dab(oval(side * 4.9, -0.4, 2.4, 2), PAINT.white);
    pen.dab(oval(side * 4.7, -0.4, 1.5, 2), INK);
    pen.dab(oval(side * 4.7 - 0.5, -1.1, 0.5), PAINT.white);
    pen.line(`M${side * 2.4} -1.2q${side * 2.4} -2.2 ${side * 5} 0`, 0.8);
  }
  pen.line(brows, 1.3, shaded(hair, 0.35));
  pen.line("M0.6 0.6Q2.8 4.4 -0.6 4.4", 0.8, shaded(skin, 0.55));
  if (whiskers === "beard")
    pen.shape("M-12 0Q-13 18 0 19.6Q13 18 12 0Q10 6 5 5.6Q0 4 -5 5.6Q-10 6 -12 0Z", hair, 1.6);
  if (whiskers === "beard") pen.dab(oval(0, 8.4, 4.6, 2.4), skin);
  if (smile === "broad") pen.dab(mouth, PAINT.white);
  pen.line(mouth, 0.9);
  if (whiskers === "moustache") pen.shape("M0 5Q-4 3.4 -9 8Q-3 9 0 6.8Q3 9 9 8Q4 3.4 0 5Z", hair, 0);
  if (mark) MARKS[mark](pen);
}

export const faceArt = variants(extent(HALF), (pen, person: PersonId) => {
  const likeness = LIKENESSES[person];
  const { skin, hair, ground } = likeness;
  const { behind, front, over } = HAIR[likeness.locks];
  pen.dab(box(-HALF, -HALF, HALF * 2, HALF * 2, 0), ground);
  pen.glow(-4, -4, 30, sunlit(ground, 0.7), 0.7);
  pen.at(0, 1, {}, () =>
    pen.outlined(() => {
      if (behind) pen.shape(behind, shaded(hair, 0.12), 2);
      pen.shape("M-21 26Q-20 16 -6 14H6Q20 16 21 26Z", shaded(ground, 0.5), 2);
      pen.shape(box(-4.4, 9, 8.8, 9), shaded(skin, 0.18), 0);
      pen.shape("M-7 13L0 18L7 13L9.6 17L3 22L0 18L-3 22L-9.6 17Z", PAINT.parchment, 0);
      for (const x of [-12.2, 12.2]) pen.shape(oval(x, 1, 2.2, 3), skin, 0);
      pen.shape(HEAD, skin, 1.3);
      pen.shape(front, hair, 1.4);
      drawFeatures(pen, likeness);
      if (over) pen.shape(over, hair, 0);
    }),
  );
});

/** A square portrait, as the `src` of an `<img>`. It can be cropped to a circle. */
export function facePicture(person: PersonId): string {
  return pictureUrl(faceArt(person));
}
