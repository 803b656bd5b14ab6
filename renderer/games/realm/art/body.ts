// The jointed doll that all the realm's folk are dressed on. It faces right, with its feet at the origin.
import { type Colour, mix, shaded } from "#stage/colour";
import { TURN } from "#stage/maths";
import { INK, type Pen } from "#stage/sprites/pen";
import { type SvgPath, oval, puff } from "#stage/sprites/svg-paths";

export type Joint = readonly [x: number, y: number];
type Mood = "calm" | "glad" | "keen" | "weary" | "asleep" | "worried" | "hurt";

export interface Pose {
  /** How far the hips are below their standing height. */
  sink: number;
  lean: number;
  nod: number;
  nearFoot: Joint;
  farFoot: Joint;
  /** Hands move with the trunk. */
  nearHand: Joint;
  farHand: Joint;
  /** From -1 to 1: the swing of whatever hangs or flutters. */
  sway: number;
  mood: Mood;
}

export type Locks = "cropped" | "tousled" | "bald" | "bob" | "long" | "bun" | "braid" | "curls";

export interface Looks {
  skin: Colour;
  hair: Colour;
  locks?: Locks;
  whiskers?: "beard" | "moustache" | null;
}

export interface Costume {
  sleeves: Colour;
  trousers: Colour;
  back?(pen: Pen, pose: Pose): void;
  trunk(pen: Pen, pose: Pose): void;
  /** Drawn about the middle of the head. */
  hat(pen: Pen, pose: Pose): void;
  /** Drawn about each foot. */
  boot?(pen: Pen): void;
}

/** What each hand holds, drawn about that hand. */
export interface Grip {
  near?(pen: Pen): void;
  far?(pen: Pen): void;
}

const LOOKS: readonly [Looks, ...Looks[]] = [
  { skin: "#f6cfa4", hair: "#8a4a22" },
  { skin: "#c98f5f", hair: "#33241f" },
  { skin: "#f9d9b9", hair: "#d9822f" },
  { skin: "#a06a45", hair: "#2a2026" },
  { skin: "#ebbd8c", hair: "#d8d2c6" },
];
export const LOOK_COUNT = LOOKS.length;

export function looksOf(index: number): Looks {
  return LOOKS[index % LOOKS.length] ?? LOOKS[0];
}

const HIP = -11;
const BOOTS = "#553626";

export function standing(phase: number): Pose {
  const breath = Math.sin(phase * TURN);
  return {
    sink: 0.5 + breath * 0.5,
    lean: 0,
    nod: breath * 0.02,
    nearFoot: [-3, 0],
    farFoot: [3, -0.4],
    nearHand: [-5.5, -13.5],
    farHand: [12, -20 + breath * 0.4],
    sway: Math.cos(phase * TURN) * 0.3,
    mood: "calm",
  };
}

export function walking(phase: number, reach = 5.5): Pose {
  const swing = Math.cos(phase * TURN);
  const lift = Math.sin(phase * TURN);
  return {
    sink: 0.6 - Math.abs(lift) * 1.8,
    lean: 0.07,
    nod: -0.04,
    nearFoot: [swing * reach, Math.min(0, lift) * 3.2],
    farFoot: [-swing * reach, Math.min(0, -lift) * 3.2 - 0.4],
    nearHand: [-3 - swing * 4.5, -14.5 + Math.abs(lift)],
    farHand: [12.5 + swing, -21.5],
    sway: lift,
    mood: "calm",
  };
}

export function drawBody(pen: Pen, pose: Pose, looks: Looks, costume: Costume, grip: Grip = {}): void {
  const withTrunk = (draw: () => void): void =>
    pen.at(0, HIP + pose.sink, { turn: pose.lean }, () => pen.at(0, -HIP, {}, draw));
  const drawHand = ([x, y]: Joint, held?: (pen: Pen) => void): void =>
    pen.at(x, y, { turn: -pose.lean }, () => {
      held?.(pen);
      pen.shape(oval(0, 0, 1.9), looks.skin, 0);
    });

  pen.outlined(() => {
    withTrunk(() => {
      costume.back?.(pen, pose);
      drawArm(pen, [3, -22.5], pose.farHand, shaded(costume.sleeves, 0.2));
    });
    drawLeg(pen, [2, HIP + pose.sink], pose.farFoot, shaded(costume.trousers, 0.25));
    drawLeg(pen, [-2, HIP + pose.sink], pose.nearFoot, costume.trousers);
    for (const [x, y] of [pose.farFoot, pose.nearFoot]) pen.at(x, y, {}, () => costume.boot?.(pen));
    withTrunk(() => {
      costume.trunk(pen, pose);
      pen.at(1, -31, { turn: pose.nod }, () => {
        drawHead(pen, looks, pose.mood);
        costume.hat(pen, pose);
      });
      drawHand(pose.farHand, grip.far);
      drawArm(pen, [-3.2, -22], pose.nearHand, costume.sleeves);
      drawHand(pose.nearHand, grip.near);
    });
  });
}

function drawArm(pen: Pen, [x, y]: Joint, [handX, handY]: Joint, sleeve: Colour): void {
  pen.limb(`M${x} ${y}Q${(x + handX) / 2 - 1.2} ${(y + handY) / 2 + 2.2} ${handX} ${handY}`, sleeve, 3.3);
}

function drawLeg(pen: Pen, [x, y]: Joint, [footX, footY]: Joint, trousers: Colour): void {
  const knee = `${(x + footX) / 2 + 1.4} ${(y + footY) / 2 - 1.5}`;
  pen.limb(`M${x} ${y}Q${knee} ${footX} ${footY - 3}`, trousers, 3.4);
  pen.shape(`M${footX - 2.2} ${footY - 5}h4.3v2.2q2.9 0.3 2.9 2.8h-7.2Z`, BOOTS, 0.8);
}

/** What hangs below a hat. */
const TRESSES: Partial<Record<Locks, SvgPath>> = {
  tousled: "M-6 -3L-12 0L-9 1.6L-11 5L-5 5Z",
  bob: "M-7 -5Q-12 0 -10 7.6H-2Z",
  long: "M-7 -5Q-12 2 -12 14Q-6 14 -3 6Z",
  bun: oval(-10, 2, 3.8),
  braid: oval(-10.4, 13, 2, 2.4) + oval(-9.6, 9, 2.3) + oval(-8, 5, 2.5),
  curls: puff(-5.6, 1, 7.4, 8, 8),
};
const WHISKERS = {
  beard: "M-4.6 1Q-4 10 3.4 10.4Q8 9 7.4 2.6Q3.6 2 1 3.6Q-2 4 -4.6 1Z",
  moustache: "M3.8 2.2Q1 1.6 -0.8 4.6Q2.4 4.8 3.8 3.6Q5.4 4.8 8.4 4.2Q6.4 1.6 3.8 2.2Z",
};

function drawHead(pen: Pen, { skin, hair, locks = "cropped", whiskers }: Looks, mood: Mood): void {
  const tresses = TRESSES[locks];
  if (tresses) pen.shape(tresses, hair, 1);
  pen.shape(oval(0, 0, 7.6, 7), skin, 0);
  pen.within(oval(0, 0, 7.2, 6.6), () => pen.dab(oval(0, -6, 10, 3.6), shaded(skin, 0.25)));
  if (locks !== "bald")
    pen.shape("M3 -7Q-9 -9.5 -8.4 1Q-8.4 5 -5 5.6Q-4.6 2 -3.4 0.6Q-3 -3.6 3 -7Z", hair, 1);
  pen.dab(oval(-0.6, 3.2, 1.8, 1.2), mix(skin, "#e8483c", 0.4));
  if (mood === "asleep") pen.line("M0.2 0.8q1.2 1.2 2.4 0M4.6 0.8q1 1.2 2 0", 0.9);
  else if (mood === "glad") pen.line("M0.2 1q1.2 -2 2.4 0M4.5 1q1 -2 2.1 0", 0.9);
  else if (mood === "hurt") pen.line("M0.2 -0.8l2.2 1.3l-2.2 1.3M6.6 -0.8l-2 1.3l2 1.3", 0.9);
  else for (const x of [1.5, 5.4]) pen.dab(oval(x, 0.5, 0.95, mood === "weary" ? 0.8 : 1.45), INK);
  pen.line(EXPRESSIONS[mood], 0.7);
  if (whiskers) pen.shape(WHISKERS[whiskers], hair, 0);
}

/** Brows and mouth. */
const EXPRESSIONS: Record<Mood, string> = {
  calm: "M2.4 3.9q1.3 1 2.5 -0.1",
  glad: "M1.8 3.4q1.9 2.8 3.7 0Z",
  keen: "M0 -2.2l2.8 1M6.8 -2.2l-2.4 1M2.6 4.2h2.2",
  weary: "M0 -0.2h3M4.2 -0.2h2.4M2.8 4.5q1 -0.8 2 0",
  asleep: oval(3.6, 4.2, 0.6),
  worried: "M0 -1.4l2.6 -1M6.8 -1.4l-2.2 -1M2.5 4.7q1.2 -1.2 2.4 0",
  hurt: oval(3.6, 4.4, 1.1, 0.9),
};
