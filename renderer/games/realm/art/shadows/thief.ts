// Long and low, on all fours, with the coins still on its eyes.
import { type Colour, shaded } from "#stage/colour";
import { TURN } from "#stage/maths";
import { type Xy, pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { drawCoin } from "#stage/sprites/props";
import { oval, twinkle } from "#stage/sprites/svg-paths";
import { FACE, type Figure, PALLOR, RIM_WIDTH, VOID, drawFingers, drawThrong, rags, wave } from "./parts";

const HEM = pointsOf("-1 -9, -9 -9, -19 -11, -27 -16");
const THRONG = pointsOf("-3 -21, -9 -20, 3 -21, -14.6 -19");

/** Where a hand or foot is, part of the way round its stride. */
function tread(x: number, phase: number): Xy {
  return [x + Math.cos(phase * TURN) * 7, Math.min(0, wave(phase)) * 5 - 1];
}

function drawLeg(pen: Pen, [x, y]: Xy, colour: Colour): void {
  pen.limb(`M-9 -18L${x / 2 + 1} ${y - 11}L${x - 3} ${y - 6}L${x} ${y}h3`, colour, 1.9);
}

function drawForearm(pen: Pen, [x, y]: Xy, colour: Colour): void {
  pen.limb(`M7 -20L${x / 2 - 1} ${y / 2 - 9}L${x} ${y - 1}`, colour, 1.7);
  drawFingers(pen, x, y - 1.4, -0.1, 0.85);
}

function drawSack(pen: Pen, phase: number): void {
  pen.at(-4, -25 + wave(phase * 2), { turn: -0.25 }, () => {
    drawCoin(pen, 6, -19, 2.8);
    drawCoin(pen, 10, -17, 2.6);
    pen.shape("M3 -13L2 -18L11.6 -14L7.6 -11Q13 2 0 3Q-13 2 -10 -7Q-7 -14 3 -13Z", PAINT.sacking, 3);
    pen.line("M2.4 -13.4L8 -10.6", 1.4, PAINT.red);
    drawCoin(pen, -1, -4.6, 4.4);
    pen.dab(twinkle(12, -21, 3.4 + wave(phase) * 1.4), PAINT.white);
  });
}

function drawHead(pen: Pen, cloak: Colour, gape: number): void {
  pen.shape("M-15 -9Q-4 -11 2 -8.6Q8 -6 6.4 2L-4 7Q-8 -2 -15 -9Z", cloak, 1.6);
  pen.at(1, 0.6, { scale: 0.92 }, () => {
    pen.shape(FACE, PALLOR, 1.2);
    for (const x of [-1.9, 3]) pen.shape(oval(x, -1.2, 2.2), PAINT.gold, 0);
    pen.dab(oval(0.6, 4.6, 1.6, 0.5 + gape * 1.6), VOID);
  });
}

export const THIEF: Figure = {
  extent: { left: 40, right: 46, up: 56, down: 9 },
  height: 34,
  girth: 17,
  cloak: "#2b2a24",
  rim: "#f2f9b8",
  draw(pen, guise) {
    const { phase, lean, reach, gape, cloak, rim, rank, laden } = guise;
    const snatch: Xy = reach > 0 ? [18 + reach * 12, -14] : [17, -20];
    pen.at(-9, wave(phase * 2) * 0.8, { turn: Math.min(lean, 0.06) * 1.2 }, () =>
      pen.at(9, 0, {}, () =>
        pen.outlined(
          () => {
            drawLeg(pen, tread(-12, phase + 0.15), shaded(cloak));
            drawForearm(pen, tread(15, phase + 0.65), shaded(cloak));
            drawLeg(pen, tread(-13, phase + 0.5), cloak);
            if (laden) drawSack(pen, phase);
            pen.shape(`M-13 -25Q-2 -34 12 -23L8 -15${rags(HEM, 6, phase * 2)}Z`, cloak, 2);
            drawThrong(pen, THRONG.slice(0, rank - 1), 0.45, guise);
            pen.at(15 + reach * 2, -20, { turn: -0.3 }, () => drawHead(pen, cloak, gape));
            drawForearm(pen, reach === 0 ? tread(14, phase) : snatch, cloak);
          },
          rim,
          RIM_WIDTH,
        ),
      ),
    );
  },
};
