import type { Calling } from "#games/realm/content/folk";
import type { PersonId } from "#games/realm/content/people";
import { TURN } from "#stage/maths";
import { art, sizedVariants } from "#stage/sprites/art";
import { drawFlame, drawLantern } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box } from "#stage/sprites/svg-paths";
import { type Joint, type Pose, drawBody, standing, walking } from "./body";
import { COSTUMES } from "./callings";
import { drawSword, outfitted } from "./outfit";
import { LIKENESSES } from "./people";

interface Act {
  frames: number;
  /** Of the lantern. */
  brightness: number;
  pose(phase: number): Pose;
  holds?(pen: Pen, phase: number, arms: number): void;
}

const wave = (phase: number): number => Math.sin(phase * TURN);

/** Wind-up, strike, follow-through, guard. */
const SWING: readonly { hand: Joint; blade: number; lean: number }[] = [
  { hand: [-6, -29], blade: -0.7, lean: -0.14 },
  { hand: [10, -22], blade: 1.25, lean: 0.26 },
  { hand: [8, -15], blade: 2, lean: 0.2 },
  { hand: [3, -17], blade: 0.75, lean: 0.02 },
];
const swingAt = (phase: number): (typeof SWING)[number] => SWING[Math.floor(phase * SWING.length)]!;

export const CARTOGRAPHER_ACTS = {
  idle: { frames: 6, brightness: 1, pose: standing },
  walk: { frames: 8, brightness: 1, pose: walking },
  burn: {
    frames: 6,
    brightness: 2.2,
    pose: (phase) => ({
      ...standing(phase),
      lean: 0.1,
      nod: -0.2,
      nearFoot: [-6, 0],
      farFoot: [5, -0.4],
      nearHand: [-9, -16],
      farHand: [15, -34 + wave(phase)],
      sway: wave(phase),
      mood: "keen",
    }),
  },
  dark: {
    frames: 6,
    brightness: 0,
    pose: (phase) => ({
      ...standing(phase),
      nod: 0.1,
      nearHand: [-7, -30 + wave(phase * 2)],
      farHand: [14, -29],
      sway: wave(phase * 2) * 1.6,
      mood: "worried",
    }),
  },
  trudge: {
    frames: 8,
    brightness: 0.4,
    pose: (phase) => ({
      ...walking(phase, 3.5),
      sink: 1.6,
      lean: 0.26,
      nod: 0.16,
      nearHand: [0, -12],
      farHand: [11, -18],
      mood: "weary",
    }),
  },
  rest: {
    frames: 4,
    brightness: 0.6,
    pose: (phase) => ({
      ...standing(phase),
      sink: 7.6 + wave(phase) * 0.4,
      lean: -0.16,
      nod: 0.36,
      nearFoot: [7, 1.5],
      farFoot: [10, 0],
      nearHand: [2, -15],
      farHand: [16, -17],
      sway: 0,
      mood: "asleep",
    }),
  },
  study: {
    frames: 6,
    brightness: 1.4,
    pose: (phase) => ({
      ...standing(phase),
      sink: 1.6,
      lean: 0.14,
      nod: 0.08 + wave(phase) * 0.13,
      nearHand: [2, -17],
      farHand: [17, -31],
      mood: "keen",
    }),
    holds(pen) {
      pen.shape("M0 -5L5 -4L11 -6.4L12 2.6L6 4.6L1 3.6Z", PAINT.parchment, 1);
      pen.line("M3 1.4q2 -4 4 -1.6M8 -3l2 2m0 -2l-2 2", 0.7, PAINT.red);
    },
  },
  relight: {
    frames: 6,
    brightness: 1.4,
    pose: (phase) => ({
      ...standing(phase),
      sink: -1,
      lean: 0.08,
      nod: -0.34,
      nearFoot: [-5, -1],
      farFoot: [5, -0.4],
      nearHand: [10, -24 + wave(phase)],
      farHand: [-12, -20],
      mood: "keen",
    }),
    holds: (pen, phase) =>
      pen.at(0, 0, { turn: 0.4 }, () => {
        pen.limb("M0 9V-22", PAINT.wood, 1.5);
        pen.glow(0, -27, 12, PAINT.lamplight, 0.8);
        pen.at(0, -23, { turn: -0.4 }, () => drawFlame(pen, 12, phase));
        pen.shape(box(-2.4, -24, 4.8, 3), PAINT.brass, 0);
      }),
  },
  fight: {
    frames: SWING.length,
    brightness: 1,
    pose: (phase) => ({
      ...standing(0),
      sink: 1.6,
      lean: swingAt(phase).lean,
      nearFoot: [-6.5, 0],
      farFoot: [6, -0.4],
      nearHand: swingAt(phase).hand,
      farHand: [-13, -25],
      sway: swingAt(phase).lean * 4,
      mood: "keen",
    }),
    holds: (pen, phase, arms) => pen.at(0, 0, { turn: swingAt(phase).blade }, () => drawSword(pen, arms)),
  },
  reel: {
    frames: 1,
    brightness: 0.4,
    pose: () => ({
      ...standing(0),
      lean: -0.26,
      nod: -0.15,
      farFoot: [6, -3],
      nearHand: [-10, -24],
      farHand: [13, -28],
      sway: -1,
      mood: "hurt",
    }),
  },
} as const satisfies Record<string, Act>;
export type CartographerAct = keyof typeof CARTOGRAPHER_ACTS;

/** An Explorer's lantern hangs from a tall crook. */
function drawLamp(pen: Pen, calling: Calling, { sway, farHand, lean, sink }: Pose, brightness: number): void {
  const hang = (x: number, y: number): void =>
    pen.at(x, y, { turn: sway * 0.16 }, () => drawLantern(pen, brightness));
  if (calling !== "explorer") return hang(0.4, 0);
  pen.at(0, 0, { flip: farHand[0] < 0, turn: Math.max(0, lean) * 0.8 }, () => {
    pen.limb(`M0 ${17 - sink * 1.3}V-21Q0 -27 4.4 -27Q8 -27 8 -23`, PAINT.wood, 1.5);
    hang(8, -23.5);
  });
}

/** `boots` and `arms` are the tiers of Swift Boots and Combat Training. */
export const cartographerArt = sizedVariants(
  (
    calling: Calling,
    person: PersonId,
    name: CartographerAct,
    frame: number,
    rank: number = 0,
    boots: number = 0,
    arms: number = 0,
  ) =>
    art({ left: 36, right: 52, up: 68, down: 11 }, (pen) => {
      const act: Act = CARTOGRAPHER_ACTS[name];
      const phase = frame / act.frames;
      const pose = act.pose(phase);
      pen.groundShadow(0.5, 0, 12);
      drawBody(pen, pose, LIKENESSES[person], outfitted(COSTUMES[calling], rank, boots, arms), {
        far: () => drawLamp(pen, calling, pose, act.brightness),
        near: () => act.holds?.(pen, phase, arms),
      });
    }),
);
