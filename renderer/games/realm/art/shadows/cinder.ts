// What was left in a burnt house: a hunched clinker with the fire still in it, and its face sunk in its chest.
import { type Colour, mix, shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { drawFlame } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Figure, RIM_WIDTH, drawFace, drawThrong, wave } from "./parts";

const TRUNK = "M-7 -11L-16 -26L-20 -41L-12 -36L-9 -46L-3 -38L4 -38L10 -47L12 -37L19 -40L16 -25L7 -11Z";
const CRACKS = "M-9 -40l2 8l-5 4l6 6l1 8M-7 -32l4 2M11 -38l1 9l-3 8l-5 3l-1 5M-6 -22l5 3";
const THRONG = pointsOf("-10 -28, -3 -16, 10 -22, -14 -34");

function drawFist(pen: Pen, side: number, turn: number, colour: Colour, heat: Colour): void {
  pen.at(side * 15, -31, { turn: turn * side, flip: side < 0 }, () => {
    pen.shape("M-3 -3L4 -3L7 8L10 15L8 23L5 18L3 24L1 18L-2 21L-1 9Z", colour, 1.6);
    pen.line("M2 1l2 8l-2 4M4 9l3 5", 1, heat);
  });
}

export const CINDER: Figure = {
  extent: { left: 52, right: 56, up: 90, down: 9 },
  height: 54,
  girth: 16,
  cloak: "#211418",
  rim: "#ffbf94",
  draw(pen, guise) {
    const { phase, lean, reach, gape, cloak, rim, rank, gathered } = guise;
    const heat = mix(PAINT.flame, PAINT.flameHeart, Math.max(gathered, 0.15 + wave(phase) * 0.15));
    const raised = reach < 0 ? reach * 2.3 : -reach * 1.2;
    pen.at(0, 0, { turn: lean * 0.6 + wave(phase) * 0.04 }, () => {
      pen.at(0, -36, {}, () => drawFlame(pen, 19 + gathered * 18, phase));
      pen.outlined(
        () => {
          for (const side of [1, -1]) {
            const [x, lift] = [side * (5 + wave(phase) * 3), Math.min(0, side * wave(phase + 0.25)) * 3];
            pen.shape(`M${side * 4 - 4} -14h8L${x + 2} ${lift - 3}l3 3h-9Z`, shaded(cloak), 0);
          }
          drawFist(pen, -1, Math.min(0, reach) * 2.3 + wave(phase) * 0.12, cloak, heat);
          pen.shape(TRUNK, cloak, 3);
          pen.glow(0, -26, 14 + gathered * 14, PAINT.flame, 0.35 + gathered * 0.5);
          pen.line(CRACKS, 1.1 + gathered, heat);
          drawThrong(pen, THRONG.slice(0, rank - 1), 0.42, guise);
          pen.at(3, -29, { turn: 0.1 }, () => {
            drawFace(pen, gape);
            pen.dab(oval(-1.7, -1, 0.7) + oval(2.9, -1, 0.65), PAINT.flame);
          });
          drawFist(pen, 1, raised + wave(phase) * 0.12, cloak, heat);
        },
        rim,
        RIM_WIDTH,
      );
    });
  },
};
