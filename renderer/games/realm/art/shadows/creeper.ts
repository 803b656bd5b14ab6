// Someone who stood waiting until the wood grew through them: a dead tree that walks on its roots.
import { mix } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Figure, type Guise, RIM_WIDTH, VOID, drawFace, drawFingers, drawThrong, wave } from "./parts";

const ROOTS = [-25, 22, -14, 11, -2];
const THRONG = pointsOf("-2 -22, 2 -13, -6 -13, -5 -31");
const BOUGHS = [
  "M-3 0Q-12 -4 -15 -15M-11 -6L-21 -7L-25 -13M-14 -12L-10 -20",
  "M0 -1Q-2 -12 3 -22M0 -13L-4 -19",
  "M4 0Q11 -5 13 -16M11 -8L20 -11L22 -17",
];
const IVY = "#6f9c3f";

function drawRoots(pen: Pen, { phase, cloak }: Guise): void {
  ROOTS.forEach((spread, index) => {
    const beat = phase + index * 0.4;
    const [x, lift] = [spread + wave(beat + 0.25) * 3, Math.max(0, -wave(beat)) * 4];
    pen.limb(
      `M${spread * 0.15} -11Q${x * 0.7} ${-12 - lift} ${x} ${-lift}l${Math.sign(x) * 3} 0.4`,
      cloak,
      2.6,
    );
  });
}

/** A briar for an arm. It grows as it is drawn back. */
function drawBriar(pen: Pen, { phase, reach, cloak, gathered }: Guise): void {
  const turn = 0.5 - Math.abs(reach) * (reach < 0 ? 1.5 : 0.6) + wave(phase) * 0.08;
  pen.at(6, -29, { turn, scale: 1 + gathered * 0.45 }, () => {
    pen.shape("M5 -1l1 -5l2.6 4ZM11 -3l2.6 -4.6l1 5ZM8 0l2 4.4l1.6 -5Z", cloak, 0);
    pen.limb("M0 0Q8 -2 17 -2", cloak, 2.2);
    drawFingers(pen, 17, -2, 0.3);
  });
}

export const CREEPER: Figure = {
  extent: { left: 48, right: 58, up: 84, down: 10 },
  height: 64,
  girth: 19,
  cloak: "#1c2a1a",
  rim: "#d2f7a6",
  draw(pen, guise) {
    const { phase, lean, gape, cloak, rim, rank, gathered } = guise;
    pen.outlined(
      () => {
        drawRoots(pen, guise);
        pen.at(0, -6, { turn: lean * 0.7 + wave(phase) * 0.025 }, () =>
          pen.at(0, 6, {}, () => {
            pen.at(0, -42, { scale: 1 + gathered * 0.4 }, () => {
              for (const bough of BOUGHS) pen.limb(bough, cloak, 2);
            });
            drawBriar(pen, guise);
            pen.shape("M-11 -5Q-5 -16 -9 -30Q-11 -44 0 -46Q11 -45 10 -31Q4 -18 10 -5Q0 -9 -11 -5Z", cloak, 3);
            pen.line("M-4 -9Q-1 -17 -5 -27M3 -10Q1 -16 4 -24", 0.7, mix(cloak, rim, 0.45));
            drawThrong(pen, THRONG.slice(0, rank - 1), 0.45, guise);
            pen.dab(oval(2, -35, 7, 8.6), VOID);
            // The head hangs almost on its side, until it has something to look at.
            pen.at(2.4, -35, { turn: 0.75 - gape * 0.75 }, () => {
              drawFace(pen, gape);
              pen.line("M-7 1Q-2 -6 5 -6", 0.9, IVY);
              pen.dab("M-5 -2l-3.4 -2l3.6 -2.4ZM-1 -4.6l0 -4.4l3.4 3Z", IVY);
            });
          }),
        );
      },
      rim,
      RIM_WIDTH,
    );
  },
};
