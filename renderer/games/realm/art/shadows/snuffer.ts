// A lamplighter turned about: thin as a taper, blind under its cone, with a snuffing bell on a long pole.
import { pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import {
  FACE,
  type Figure,
  type Guise,
  PALLOR,
  RIM_WIDTH,
  VOID,
  drawFingers,
  drawThrong,
  rags,
  wave,
} from "./parts";

const HEM = pointsOf("7 -1, 1 1, -5 0, -12 -1");
const THRONG = pointsOf("-0.6 -15, 3 -9.6, -4.4 -9, -0.4 -22");
const PEWTER = "#9fb4bd";

/** Where the light goes in, from between its feet. */
export const SNUFFER_MOUTH = { x: 6, y: -42 };

function drawPole(pen: Pen, { reach, phase }: Guise): void {
  const turn = 0.2 + reach * 0.5;
  pen.at(12, -27, { turn }, () => {
    pen.limb("M0 23V-27Q0 -35 6 -35Q11 -35 11 -30", "#55606e", 1.2);
    pen.at(11, -30, { turn: wave(phase) * 0.16 - turn }, () => {
      pen.shape("M0 0Q2.4 7 6 12Q0 14.6 -6 12Q-2.4 7 0 0Z", PEWTER, 2);
      pen.dab(oval(0, 12, 4.6, 1.2), VOID);
    });
  });
  drawFingers(pen, 8.6, -28, 0.1, 0.75);
}

function drawHead(pen: Pen, { gape, cloak, rim, laden }: Guise): void {
  pen.shape(FACE, PALLOR, 1.2);
  const mouth = oval(0.9, 3.2, 1.4 + gape, 1.9 + gape * 1.3);
  pen.dab(mouth, VOID);
  if (laden) pen.dab(oval(0.9, 3.2, 1.2, 1.8), PAINT.flameHeart);
  pen.shape("M-8.6 0Q-3.6 -11 -3 -28Q2.4 -11 8.6 -1.6Q0 -2.4 -8.6 0Z", cloak, 2.4);
  pen.line("M-6.4 -3.4Q0 -5.4 6 -4.6", 0.9, rim, 0.7);
}

/** The light that it has drunk shows between its ribs. */
function drawRibs(pen: Pen, { laden, phase, rim }: Guise): void {
  if (laden) pen.glow(1.4, -28, 13 + wave(phase) * 2, PAINT.lamplight, 0.95);
  const ribs = "M-2 -33q3.4 2 6.4 0M-2.2 -30q3.4 2 6.4 0M-1.6 -27q2.8 1.8 5.2 0";
  pen.line(ribs, laden ? 1.4 : 0.8, laden ? PAINT.flameHeart : rim, laden ? 1 : 0.6);
}

export const SNUFFER: Figure = {
  extent: { left: 34, right: 56, up: 80, down: 9 },
  height: 70,
  girth: 10,
  cloak: "#14303f",
  rim: "#b4fff6",
  draw(pen, guise) {
    const { phase, lean, gape, cloak, rim, rank } = guise;
    pen.at(0, wave(phase) * 0.8 - 2, { turn: lean * 0.5 }, () =>
      pen.outlined(
        () => {
          pen.shape(
            `M-3 -41L5 -39Q7 -33 4.4 -24Q5 -14 8.6 -8${rags(HEM, 6, phase)}Q-3.6 -16 -4.4 -24Q-8 -35 -3 -41Z`,
            cloak,
            2.4,
          );
          drawRibs(pen, guise);
          drawThrong(pen, THRONG.slice(0, rank - 1), 0.42, guise);
          pen.limb("M4 -36Q5 -28 9 -28", cloak, 2);
          drawPole(pen, guise);
          pen.at(4, -44, { turn: 0.14 - gape * 0.6 }, () => drawHead(pen, guise));
        },
        rim,
        RIM_WIDTH,
      ),
    );
  },
};
