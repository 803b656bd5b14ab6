// The forgotten of Wren's Ford. Each shadow has the outline of the person that it was, and when it is seen the
// colour spreads from its heart.
import { mix } from "#stage/colour";
import { onCircle } from "#stage/geometry";
import { TURN, lerp } from "#stage/maths";
import { art, extent, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { type Finish, Pen } from "#stage/sprites/pen";
import { box, oval, puff, twinkle } from "#stage/sprites/svg-paths";
import { type Costume, type Grip, type Pose, drawBody, standing, walking } from "../body";
import { RIM_WIDTH, VOID, drawFace, drawFingers } from "../shadows/parts";
import { WRAITH } from "../shadows/wraith";
import type { Character } from "./character";
import { CARTER, FERRYMAN, SHEPHERD, SOLDIER } from "./countryfolk";
import { CLERK, SWEETHEART, TEACHER, WATCHMAN } from "./townsfolk";
import { WREN } from "./wren";

/** By a wayfarer's `ref`. */
const CHARACTERS = [FERRYMAN, SOLDIER, TEACHER, SHEPHERD, CLERK, WATCHMAN, SWEETHEART, CARTER, WREN];

/** It comes and pleads as a shadow, turns, and then greets and stands as a person. */
export const FORGOTTEN_FRAMES = { come: 8, plead: 6, turn: 20, greet: 6, stand: 6 } as const;
export type ForgottenAct = keyof typeof FORGOTTEN_FRAMES;

const SHROUDED: Finish = { ink: "#1a1034", wash: (colour) => mix(colour, "#281a50", 0.93), lighting: false };
const FRAME = extent(56, 72, 14);
const HEART = 19;
const MIST = "#a9acd0";

const POSES: Record<ForgottenAct, (phase: number) => Pose> = {
  come: (phase) => ({ ...walking(phase, 3.5), nod: 0.14, nearHand: [-3, -12] }),
  // It points at itself, like someone waiting for you to remember its name.
  plead: (phase) => ({
    ...standing(phase),
    nod: 0.12,
    nearHand: [3 + Math.cos(phase * 2 * TURN) * 1.6, -19],
  }),
  turn: (phase) => ({
    ...standing(0),
    nod: lerp(0.12, -0.16, phase),
    nearHand: [3, -19],
    mood: phase < 0.7 ? "asleep" : "glad",
  }),
  greet: (phase) => ({
    ...standing(phase),
    nod: -0.1,
    nearHand: [-13 + Math.sin(phase * TURN) * 2.6, -33],
    mood: "glad",
  }),
  stand: standing,
};

function drawPerson(
  pen: Pen,
  one: Character,
  act: ForgottenAct,
  phase: number,
  costume: Costume = one.costume,
  near?: Grip["near"],
): void {
  const pose = { ...POSES[act](phase), ...one.bearing };
  pen.at(one.aside ?? 0, 0, {}, () => {
    one.companion?.(pen, act === "come", act === "turn" ? 0 : phase);
    pen.at(0, 0, { scale: one.scale }, () =>
      drawBody(pen, pose, one.looks, costume, { near, far: () => one.holds?.(pen, pose) }),
    );
  });
}

function drawShade(pen: Pen, one: Character, act: ForgottenAct, phase: number): void {
  const dark = new Pen(pen.ctx, SHROUDED);
  const masked: Costume = {
    ...one.costume,
    hat(_dark, pose) {
      one.costume.hat(dark, pose);
      pen.dab(oval(2, 1.6, 5.6, 6.4), VOID);
      pen.at(2, 1.8, { scale: 0.85 }, () => drawFace(pen, 0));
    },
  };
  const hand = (): void => drawFingers(pen, 0, 0, 0.1, 0.7);
  dark.outlined(() => drawPerson(dark, one, act, phase, masked, hand), WRAITH.rim, RIM_WIDTH + 1);
  const spread = 7 + (one.aside ?? 0) * 0.7;
  for (const side of [-1, 0, 1])
    pen.dab(puff(side * spread + Math.sin((phase + side / 3) * TURN) * 1.6, -1, 9, 4.4, 6), MIST, 0.5);
}

function drawTurning(pen: Pen, one: Character, phase: number): void {
  const [x, y] = [(one.aside ?? 0) + 2, -HEART * one.scale];
  const radius = 1 + phase ** 1.6 * (42 + (one.aside ?? 0));
  const light = oval(x, y, radius);
  const swell = Math.sin(phase * Math.PI);
  pen.glow(x, y - 6, 34, PAINT.lamplight, swell);
  // The oval winds the other way from the box, and so cuts a hole in it.
  pen.within(box(-FRAME.left, -FRAME.up, FRAME.left * 2, FRAME.up + FRAME.down) + light, () =>
    drawShade(pen, one, "turn", phase),
  );
  pen.within(light, () => drawPerson(pen, one, "turn", phase));
  pen.glow(x, y, 10, PAINT.flameHeart, (1 - phase) ** 2);
  for (let spark = 0; spark < 12; spark++) {
    const angle = (spark / 12) * TURN + phase;
    const [across, down] = [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
    if (down < 6 && Math.abs(across) < FRAME.left - 5)
      pen.dab(twinkle(across, down, (2.4 + (spark % 2) * 1.8) * swell, 0.2), PAINT.flameHeart);
  }
}

export const forgottenArt = variants(FRAME, (pen, who: number, act: ForgottenAct, frame: number) => {
  const one = CHARACTERS[who] ?? WREN;
  const phase = frame / FORGOTTEN_FRAMES[act];
  pen.groundShadow(one.aside ?? 0, 0, 12 * one.scale);
  if (act === "come" || act === "plead") pen.glow(0, -26, 30, WRAITH.rim, 0.4);
  if (act === "turn") drawTurning(pen, one, phase);
  else if (act === "come" || act === "plead") drawShade(pen, one, act, phase);
  else drawPerson(pen, one, act, phase);
});

/** Where the face is, from between the feet. */
export function faceOfForgotten(who: number): { across: number; height: number } {
  const { aside = 0, scale } = CHARACTERS[who] ?? WREN;
  return { across: aside + 3, height: 29 * scale };
}

/** The blank face, which comes away. */
export const maskArt = art(extent(12), (pen) => {
  pen.glow(0, 0, 12, WRAITH.rim, 0.6);
  pen.at(0, 0, { scale: 0.85 }, () => drawFace(pen, 0));
});

const PETALS = [0, 1, 2, 3, 4]
  .map((petal) => onCircle((petal * TURN) / 5, 2.1))
  .map(({ x, y }) => oval(x, y, 1.3))
  .join("");

/** Forget-me-nots, which open round the feet of one who has been seen. */
export const forgetMeNotsArt = art(extent(38, 18), (pen) => {
  for (let flower = 0; flower < 13; flower++) {
    const [angle, reach] = [flower * 2.4, 20 + ((flower * 7) % 13)];
    pen.at(Math.cos(angle) * reach, Math.sin(angle) * reach * 0.42, {}, () => {
      pen.line("M0 0v3.6m0 -0.6l2.4 -1.4", 0.9, "#3f7a3a");
      pen.line(PETALS, 0.9, "#2f56a4");
      pen.dab(PETALS, "#a4d4ff");
      pen.dab(oval(0, 0, 1.1), PAINT.gold);
    });
  }
});
