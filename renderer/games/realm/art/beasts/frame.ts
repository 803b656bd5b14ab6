// The frame that every animal is hung on. It faces right, with the ground under its belly at the origin.
import { type Colour, shaded } from "#stage/colour";
import { TURN } from "#stage/maths";
import { PAINT } from "#stage/sprites/palette";
import { INK, type Pen } from "#stage/sprites/pen";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";
import type { Joint } from "../body";

export const ANIMAL_FRAMES = { graze: 8, walk: 6, bolt: 6 } as const;
export type AnimalAct = keyof typeof ANIMAL_FRAMES;
/** A beast in harness also stands with its head up. */
type Bearing = AnimalAct | "stand";

export const CREAM = "#fbf0d9";

interface Legs {
  length: number;
  width: number;
  apart: number;
  colour: Colour;
  /** Where each pair is along the trunk, as a share of `apart`, if it has not just a hind and a fore. */
  pairs?: readonly number[];
  /** How far out from the hips the feet are set. */
  splay?: number;
}

export interface Beast {
  coat: Colour;
  /** The trunk and all on it are drawn about the middle of the belly, which is `legs.length` off the ground. */
  trunk: SvgPath;
  markings(pen: Pen): void;
  legs: Legs;
  neck: Joint;
  /** How far the head turns down to reach the grass, in radians. */
  stoop: number;
  /** How high it leaves the ground at a walk, and at a run. */
  spring: readonly [walk: number, bolt: number];
  /** Its picture needs the taller frame. */
  tall?: true;
  head(pen: Pen, coat: Colour, alarmed: boolean): void;
  /** `lift` runs from 0, at ease, to 1. */
  tail(pen: Pen, coat: Colour, lift: number): void;
  /** The colour and length of a wing. One who has wings flies when it bolts. */
  wing?: readonly [Colour, number];
}

export function drawEye(pen: Pen, x: number, y: number, alarmed: boolean): void {
  if (alarmed) pen.dab(oval(x, y, 1.5), PAINT.white);
  pen.dab(oval(x, y, 0.85, 1), INK);
}

interface Gait {
  height: number;
  pitch: number;
  nod: number;
  tail: number;
  /** Where a foot is, from under its hip. `end` is 1 for a foreleg, and `side` 1 for a near one. */
  foot(end: number, side: number): Joint;
}

function gaitOf({ legs, stoop, spring, wing }: Beast, act: Bearing, phase: number): Gait {
  const wave = (offset = 0): number => Math.sin((phase + offset) * TURN);
  const reach = 2 + legs.length * 0.25;
  if (act === "graze" || act === "stand") {
    // Head down and nibbling, with one look round in each loop.
    const nibble =
      [0, 0.55][Math.round(phase * ANIMAL_FRAMES.graze)] ?? 1 + 0.07 * Math.cos(phase * 4 * TURN);
    const nod = act === "stand" ? 0.08 + 0.08 * wave() : nibble;
    return {
      height: 0,
      pitch: 0.08 * nod,
      nod: nod * stoop,
      tail: 0.15 + 0.15 * wave(),
      foot: (_, side) => [-side, 0],
    };
  }
  if (act === "walk") {
    return {
      height: spring[0] * Math.max(0, wave()),
      pitch: 0,
      nod: 0.15 + 0.06 * wave(),
      tail: 0.3 + 0.1 * wave(0.25),
      foot: (end, side) => [end * side * wave() * reach, Math.min(0, -end * side * wave(0.25)) * reach * 0.5],
    };
  }
  if (wing) {
    const trailing: Joint = [-legs.length * 0.8, -legs.length * 0.6];
    return { height: spring[1] - wave() * 1.5, pitch: 0.1, nod: stoop * 0.4, tail: 1, foot: () => trailing };
  }
  return {
    height: spring[1] * (0.5 + 0.5 * wave()),
    pitch: -0.2 * wave(0.25),
    nod: stoop * 0.2,
    tail: 1,
    foot(end, side) {
      const fling = 0.25 + 0.75 * wave(side * 0.05);
      return [end * fling * reach * 1.9, -Math.abs(fling) * legs.length * 0.45];
    },
  };
}

function drawLegs(pen: Pen, { legs }: Beast, gait: Gait, side: number): void {
  const { pairs = [-1, 1], splay = 0 } = legs;
  for (const end of pairs) {
    const hip = end * legs.apart;
    const [across, up] = gait.foot(end, side);
    const out = end * splay * (side > 0 ? 1 : 0.55);
    const knee = `${hip + out * 1.2 + across * 0.4 + end * legs.length * 0.12} ${legs.length * 0.4 - splay * 0.7}`;
    const colour = side > 0 ? legs.colour : shaded(legs.colour);
    pen.limb(`M${hip} -2Q${knee} ${hip + out + across} ${legs.length + up - 1}`, colour, legs.width);
  }
}

/** `flap` runs from 1, at the top of the stroke, to -1. */
function drawWing(pen: Pen, [colour, length]: readonly [Colour, number], flap: number): void {
  const tip = -length * (flap * 0.8 + Math.sign(flap) * 0.2);
  pen.shape(
    `M4 -5Q7 ${tip * 0.6 - 5} -3 ${tip - 5}l-1 ${-tip * 0.2}l-3.4 ${tip * 0.08}l0.6 ${-tip * 0.28}l-2.6 0L-4 -4Z`,
    colour,
    1.4,
  );
}

export function drawBeast(pen: Pen, beast: Beast, act: Bearing, phase: number): void {
  const gait = gaitOf(beast, act, phase);
  pen.groundShadow(1, 0, Math.max(9, beast.legs.apart * 2.1) - gait.height * 0.3);
  pen.at(0, -beast.legs.length - gait.height, { turn: gait.pitch }, () =>
    pen.outlined(() => {
      for (const side of [-1, 1]) drawLegs(pen, beast, gait, side);
      beast.tail(pen, beast.coat, gait.tail);
      pen.shape(beast.trunk, beast.coat, 2);
      pen.within(beast.trunk, () => beast.markings(pen));
      pen.at(...beast.neck, { turn: gait.nod }, () => beast.head(pen, beast.coat, act === "bolt"));
      if (beast.wing && act === "bolt") drawWing(pen, beast.wing, Math.cos(phase * TURN));
    }),
  );
}
