// What every shadow is made of. A dark body reads against bright ground, and a pale rim and face against the fog.
import type { Colour } from "#stage/colour";
import { TURN } from "#stage/maths";
import type { Xy } from "#stage/paint/paths";
import type { Extent } from "#stage/sprites/art";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";

export const PALLOR = "#ece9f4";
export const VOID = "#0a0612";

/** Bolder than ink, to last when the map is zoomed out to show a whole front. */
export const RIM_WIDTH = 4;

export interface Posture {
  /** From 0 to 1, round the loop. */
  phase: number;
  lean: number;
  /** Of the arms: -1 is drawn back or thrown over the face, 0 at rest, and 1 at full stretch. */
  reach: number;
  /** Of the mouth, from 0 to 1. */
  gape: number;
}

export interface Guise extends Posture {
  rank: number;
  cloak: Colour;
  rim: Colour;
  /** It carries what it came for: a sack of Gold, or a bellyful of light. */
  laden: boolean;
  /** From 0 to 1, as it winds up for its first blow. */
  gathered: number;
}

/** One kind of shadow, at its lowest rank. It faces right. */
export interface Figure {
  extent: Extent;
  height: number;
  /** Half its width on the ground. */
  girth: number;
  cloak: Colour;
  rim: Colour;
  draw(pen: Pen, guise: Guise): void;
}

export function wave(phase: number): number {
  return Math.sin(phase * TURN);
}

/** Carries a path on, from right to left, through rags that ripple. The tears between them are `depth` deep. */
export function rags(tips: readonly Xy[], depth: number, phase: number): SvgPath {
  const rag = ([x, y]: Xy, index: number): SvgPath => {
    const ripple = wave(phase - index * 0.2) * depth * 0.18;
    const [nextX, nextY] = tips[index + 1] ?? [x, y];
    const tear = `${(x + nextX) / 2 + depth * 0.45} ${(y + nextY) / 2 - depth}`;
    return `Q${x + depth * 0.7} ${y - depth * 0.4} ${x + ripple} ${y + ripple * 0.5}Q${x + depth * 0.25} ${y - depth * 0.55} ${tear}`;
  };
  return tips.map(rag).join("");
}

export const FACE = "M0 -7Q5.4 -7 5.2 -0.4Q5 5.6 0.6 7Q-4.6 5.6 -4.9 -0.4Q-5.2 -7 0 -7Z";
const SOCKETS = oval(-1.7, -1, 1.35, 1.5) + oval(2.9, -1, 1.2, 1.5);

/** Somebody's face, worn smooth and cracked, with the ink of its eyes run. It has a mouth only when it cries out. */
export function drawFace(pen: Pen, gape: number): void {
  pen.shape(FACE, PALLOR, 1.2);
  pen.dab(SOCKETS, VOID);
  pen.line("M-1.9 0v6M2.9 0v4M-1 0v2", 0.7, VOID, 0.75);
  pen.line("M0.6 -7l-1 2l1.4 1l-0.4 1.4", 0.45, VOID, 0.7);
  if (gape > 0) pen.dab(oval(0.7, 3.8, 1.3 * gape, 1.5 * gape), VOID);
}

/** More of the forgotten, pressing out through a cloak to be seen. */
export function drawThrong(pen: Pen, places: readonly Xy[], scale: number, { phase, rim }: Guise): void {
  places.forEach(([x, y], index) =>
    pen.at(x, y, { scale, turn: Math.sin(index * 2.4 + 1) * 0.4 }, () => {
      pen.dab(FACE, rim, 0.62 + 0.25 * wave(phase + index * 0.37));
      pen.dab(SOCKETS + oval(0.7, 3.6, 1.1), VOID);
    }),
  );
}

/** A ragged sleeve from the shoulder at the origin, and a hand with fingers too long for it. */
export function drawArm(pen: Pen, turn: number, length: number, cloak: Colour): void {
  pen.at(0, 0, { turn }, () => {
    drawFingers(pen, length, 0, 0);
    const sleeve = `M-2 -2.4Q${length / 2} -3 ${length} -1.2V1.6l-2.4 5.4l-1.6 -4l-3 7l-1.4 -6.4Q0 4 -2 -2.4Z`;
    pen.shape(sleeve, cloak, 1);
  });
}

export function drawFingers(pen: Pen, x: number, y: number, turn: number, scale = 1): void {
  const fingers = "M0 0h2.6q3 -3 7 -2.2M2.6 0q4.4 -0.8 8 1.6M2.6 0q3.6 1 5.8 4.4M1.4 0q1 2 1.6 3.4";
  pen.at(x, y, { turn, scale }, () => {
    pen.line(fingers, 2.1, VOID);
    pen.line(fingers, 1, PALLOR);
  });
}
