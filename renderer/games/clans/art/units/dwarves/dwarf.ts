// The stout doll that every dwarf is dressed on. It faces right, with its feet at the origin.
import { type Colour, shaded } from "#stage/colour";
import type { Xy } from "#stage/paint/paths";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Figure, type Part, bobOf } from "../figure";
import { type Looks, drawHead } from "./head";

export interface Hand {
  at: Xy;
  /** Drawn about the hand, pointing up until it is turned. */
  holds?: Part;
  turn?: number;
  /** What it holds is strapped to the arm, and hides the hand. */
  strapped?: boolean;
}

export interface Outfit {
  looks: Looks;
  /** Drawn about the middle of the head. */
  hat: Part;
  garb: Part;
  back?: Part;
  /** Unless given, the clan's colour. */
  sleeves?: Colour;
  /** The metal of the shoulder-plates and boots, for one who wears plate. */
  plate?: Colour;
  near: Hand;
  far: Hand;
}

const TROUSERS = "#5a4538";
const BOOTS = "#553626";
const STRIDE = 4.4;

function drawLeg(pen: Pen, hip: number, x: number, y: number, boot: Colour): void {
  pen.limb(`M${hip} -8L${x} ${y - 3}`, TROUSERS, 4.4);
  pen.shape(`M${x - 2.9} ${y - 4}h5.4v1.2q3.2 0.2 3.2 2.8h-8.6Z`, boot, 0.8);
}

function drawArm(pen: Pen, [x, y]: Xy, [handX, handY]: Xy, sleeve: Colour): void {
  pen.limb(`M${x} ${y}Q${(x + handX) / 2 - 1.4} ${(y + handY) / 2 + 1.8} ${handX} ${handY}`, sleeve, 4.2);
}

function drawHand(pen: Pen, { at, holds, turn = 0, strapped }: Hand, skin: Colour, figure: Figure): void {
  pen.at(...at, { turn: turn + figure.lift * 0.04 }, () => {
    holds?.(pen, figure);
    if (!strapped) pen.shape(oval(0, 0, 2.3), skin, 0);
  });
}

/** All but the legs, for a dwarf who rides or stands in something. */
export function drawSeated(pen: Pen, outfit: Outfit, figure: Figure): void {
  const { looks, plate, near, far, sleeves = figure.main } = outfit;
  drawArm(pen, [6, -18], far.at, shaded(sleeves, 0.2));
  outfit.garb(pen, figure);
  if (plate) pen.shape(oval(8.6, -19.4, 4.2, 3.2), plate, 1);
  drawArm(pen, [-7.4, -18], near.at, sleeves);
  if (plate) pen.shape("M-13.6 -16.4Q-14 -23.4 -7.6 -23.4Q-3 -23 -3.4 -18Z", plate, 1.2);
  pen.at(1.4, -25.4, {}, () => {
    drawHead(pen, looks, figure);
    outfit.hat(pen, figure);
  });
  drawHand(pen, far, looks.skin, figure);
  drawHand(pen, near, looks.skin, figure);
}

export function drawDwarf(pen: Pen, outfit: Outfit, figure: Figure): void {
  const { swing, lift } = figure;
  const boots = outfit.plate ?? BOOTS;
  const spread = swing || lift ? 1.2 : 4.4;
  const withTrunk = (draw: () => void): void => pen.at(0, bobOf(figure), { turn: swing * 0.025 }, draw);
  withTrunk(() => outfit.back?.(pen, figure));
  drawLeg(pen, 3, spread - swing * STRIDE, Math.min(0, -lift) * 2.4 - 0.4, shaded(boots, 0.15));
  drawLeg(pen, -3, swing * STRIDE - spread, Math.min(0, lift) * 2.4, boots);
  withTrunk(() => drawSeated(pen, outfit, figure));
}

/** Astride a mount, with the near leg down its flank. */
export function drawAstride(pen: Pen, outfit: Outfit, figure: Figure): void {
  drawLeg(pen, 0, 3, 5.6, outfit.plate ?? BOOTS);
  drawSeated(pen, outfit, figure);
}

export function onFoot(outfit: Outfit): Part {
  return (pen, figure) => {
    pen.groundShadow(0, 0, 14);
    pen.outlined(() => drawDwarf(pen, outfit, figure));
  };
}
