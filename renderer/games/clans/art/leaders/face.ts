// A leader's face, seen from the front. The eyes are at -4, the mouth at 10 and the chin at 17.
import { type Colour, mix, shaded, sunlit } from "#stage/colour";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";
import { bothSides, drawMarked } from "../motifs";

const BLOOD = "#e8483c";

const JAWS = {
  square: "M0 -25Q17 -25 17 -7L16 7Q12 17 0 17.4Q-12 17 -16 7L-17 -7Q-17 -25 0 -25Z",
  round: "M0 -25Q16 -25 16.6 -7Q21 15 0 17.4Q-21 15 -16.6 -7Q-16 -25 0 -25Z",
  heart: "M0 -25Q16.6 -25 16.4 -6Q17 6 9 13Q0 19.6 -9 13Q-17 6 -16.4 -6Q-16.6 -25 0 -25Z",
} satisfies Record<string, SvgPath>;

/** Each is about its middle. One with `teeth` is open. */
const MOUTHS = {
  grim: { lips: "M-5.6 1.4Q0 -1.6 5.6 1.4" },
  level: { lips: "M-4.6 0.4Q0 -0.4 4.6 0.2" },
  smirk: { lips: "M-4.6 0.4Q2 2 6 -1.8" },
  smile: { lips: "M-5 -0.8Q0 3.2 5 -0.8" },
  grin: { lips: "M-7 -1.6Q0 0.4 7.6 -2.6Q6 4 0 4T-7 -1.6Z", teeth: "M-8 -4H8V1Q0 3.6 -8 1Z" },
  laugh: { lips: "M-6.6 -1.8Q0 -0.4 6.6 -1.8Q6 6 0 6T-6.6 -1.8Z", teeth: "M-8 -4H8V0Q0 2 -8 0Z" },
  snarl: {
    lips: "M-6.6 2.6Q-6 -2.4 0 -1.6Q6.6 -3 7 2.6Q0 3.6 -6.6 2.6Z",
    teeth: "M-8 -4H8V0.3H-8ZM-8 1H8V4H-8Z",
  },
  shout: { lips: "M-6.4 4.6Q-6.4 -2.6 0 -2.4T6.4 4.6Q0 6.4 -6.4 4.6Z", teeth: "M-8 -4H8V-0.2H-8Z" },
} satisfies Record<string, { lips: SvgPath; teeth?: SvgPath }>;

export interface Face {
  jaw: keyof typeof JAWS;
  skin: Colour;
  eyes: Colour;
  brows: Colour;
  /** Half the thickness of a brow, and half the width of the nose. */
  bushiness: number;
  nose: number;
  /** For a woman, who also has lashes. */
  lips?: Colour;
  /** Of the eye on the picture's right, where it differs. */
  blindEye?: Colour;
}

export interface Expression {
  /** How far the brows slope down to the nose, in radians. */
  frown: number;
  /** From 0, wide open, to 1, creased shut with laughing. */
  lids: number;
  /** How far the brow on the picture's right is raised. */
  quirk?: number;
  mouth: keyof typeof MOUTHS;
  /** The tilt of the head, in radians. */
  tilt?: number;
}

const EYE = "M-4.2 0.8Q-3 -3.6 0.4 -3.4Q3.6 -3.2 4.4 0.4Q2.6 3.2 0 3.1Q-2.6 3 -4.2 0.8Z";

function drawEye(
  pen: Pen,
  { skin, lips }: Face,
  { frown, lids }: Expression,
  iris: Colour,
  pupil: Colour,
): void {
  if (lids === 1) return pen.line("M-4 1.4Q0 -3.4 4.4 1.2M4.4 1.2l1.8 -0.6", 1.4);
  const lid = -3.6 + lids * 5.4;
  const edge = `M-5 ${lid + frown * 4}Q0 ${lid - 0.6} 5 ${lid - frown * 3}`;
  pen.dab(EYE, "#fffaf0");
  pen.within(EYE, () => {
    pen.dab(oval(-0.2, 0, 2.5, 2.7), iris);
    pen.dab(oval(-0.2, 0, 1.3, 1.5), pupil);
    pen.dab(oval(0.7, -0.5, 0.6), PAINT.white);
    pen.dab(`${edge}V-6H-5Z`, shaded(skin, 0.2));
    pen.line(edge, 1.3);
  });
  pen.line(EYE, 0.65);
  if (lips) pen.line("M3.4 -1.4L5.8 -2.2", 1);
}

/** The ears and the bare head. `mark` draws on the skin. */
export function drawSkin(pen: Pen, { jaw, skin }: Face, { frown }: Expression, mark: () => void): void {
  bothSides(pen, () => {
    pen.shape(oval(17.4, -2, 3.4, 4.8), skin, 0);
    pen.line("M18.6 -4q1 2 -0.2 4", 0.6);
  });
  drawMarked(pen, JAWS[jaw], skin, 2, () => {
    bothSides(pen, () => pen.glow(10.4, 4, 7, BLOOD, 0.4, 0.75));
    if (frown > 0.3) pen.glow(0, -4, 22, BLOOD, 0.3);
    mark();
  });
}

export function drawEyes(pen: Pen, face: Face, expression: Expression): void {
  const { brows, bushiness: thick, eyes, blindEye } = face;
  const { frown, quirk = 0 } = expression;
  for (const flip of [true, false]) {
    const blind = flip ? undefined : blindEye;
    const raised = flip ? 0 : quirk;
    pen.at(0, 0, { flip }, () => {
      pen.at(7.6, -4, {}, () => drawEye(pen, face, expression, blind ?? eyes, blind ?? INK));
      pen.at(7.6, -9.6 + frown * 3 - raised, { turn: -frown - raised * 0.05 }, () =>
        pen.shape(
          `M-5.4 ${thick * 0.7}L-5 ${-thick}Q1.6 ${-thick - 1.8} 6.6 1.2Q1 ${thick - 1.8} -5.4 ${thick * 0.7}Z`,
          brows,
          0,
        ),
      );
      if (frown > 0.3) pen.line("M1 -8.4L1.6 -12.6", 0.6);
    });
  }
}

export function drawNose(pen: Pen, { skin, nose }: Face): void {
  const tip = `M${-nose * 0.5} -1Q${-nose * 1.3} 3 ${-nose * 0.8} 4.6Q0 7.4 ${nose * 0.8} 4.6Q${nose * 1.3} 3 ${nose * 0.5} -1`;
  pen.dab(tip, mix(skin, BLOOD, 0.2));
  pen.line(tip, 0.8, shaded(mix(skin, BLOOD, 0.3), 0.65));
  pen.dab(oval(-nose * 0.2, 2, nose * 0.3, nose * 0.22), sunlit(skin, 0.7));
}

export function drawMouth(pen: Pen, face: Face, { mouth }: Expression): void {
  const { lips, teeth }: { lips: SvgPath; teeth?: SvgPath } = MOUTHS[mouth];
  pen.at(0, face.lips ? 10 : 11.4, { scale: face.jaw === "heart" ? 0.82 : 1 }, () => {
    pen.at(0, teeth ? 0.2 : 0.8, {}, () => pen.line(lips, 2.2, face.lips ?? mix(face.skin, BLOOD, 0.35)));
    if (teeth) {
      pen.dab(lips, "#5c1620");
      pen.within(lips, () => {
        pen.dab(oval(0, 6, 4, 2.8), "#d9605c");
        pen.dab(teeth, "#fffaf0");
      });
    }
    pen.line(lips, 0.9);
  });
}
