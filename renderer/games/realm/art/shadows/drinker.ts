// All thirst: a cracked jar on stilts, whose long neck bends to a bowl that is never full.
import { type Colour, mix, shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Figure, type Guise, RIM_WIDTH, VOID, drawFace, drawFingers, drawThrong, wave } from "./parts";

const JAR = "M-11 -45H-1L-2 -41Q8 -37 5 -28Q2 -20 -6 -19Q-15 -20 -17 -28Q-20 -37 -10 -41Z";
const THRONG = pointsOf("-11 -32, -2 -33, -7 -25, -7 -37");

function drawStilt(pen: Pen, phase: number, colour: Colour): void {
  const [x, lift] = [-5 + wave(phase + 0.25) * 8, Math.min(0, wave(phase)) * 4];
  pen.limb(`M-6 -22L${x / 2 - 9} ${lift - 12}L${x} ${lift}h4`, colour, 1.6);
}

/** Water is drawn through the air to its mouth. */
function drawDraught(pen: Pen, x: number, y: number, { gathered, phase }: Guise): void {
  for (let drop = 0; drop < gathered * 6; drop++) {
    const way = (drop + 1 - phase) / 6;
    const bead = oval(x + 6 + way * 26, y + 3 + way * way * 34, 2.2, 2.8);
    pen.line(bead, 1.2, VOID);
    pen.dab(bead, PAINT.magic);
  }
}

export const DRINKER: Figure = {
  extent: { left: 38, right: 56, up: 84, down: 9 },
  height: 64,
  girth: 13,
  cloak: "#3a2019",
  rim: "#ffe2b0",
  draw(pen, guise) {
    const { phase, lean, reach, gape, cloak, rim, rank, gathered } = guise;
    const rear = Math.max(0, -reach);
    const [x, y] = [18 + reach * 9 + wave(phase), -45 - rear * 22 + Math.max(0, reach) * 12];
    pen.outlined(
      () => {
        drawStilt(pen, phase + 0.35, shaded(cloak));
        drawStilt(pen, phase - 0.15, cloak);
        pen.at(0, wave(phase * 2) * 0.7, { turn: lean * 0.2 }, () => {
          pen.limb(`M-6 -43C-9 -66 ${x - 6} -70 ${x} ${y - 5}`, cloak, 3.6);
          pen.limb("M-11 -41Q-24 -44 -17 -30", cloak, 1.4);
          pen.shape(JAR, cloak, 3);
          pen.line("M-16 -35Q-6 -32 4 -35", 0.9, mix(cloak, rim, 0.5));
          pen.line("M-4 -40l-3 6l4 4l-4 4l1 6M-3 -30l5 1", 0.9, rim, 0.85);
          drawThrong(pen, THRONG.slice(0, rank - 1), 0.42, guise);
          pen.limb("M2 -32L9 -20L16 -23", cloak, 1.6);
          pen.shape("M13 -29H29Q28 -22 21 -22T13 -29Z", mix(cloak, rim, 0.35), 1);
          pen.dab(oval(21, -29, 7, 1.4), VOID);
          drawFingers(pen, 15, -23, 0, 0.75);
          pen.at(x, y, { turn: 0.3 - rear * 0.9 }, () => {
            pen.shape("M-8 8Q-9 -9 0 -9.4Q8 -9 7 2L5 8Z", cloak, 1.6);
            drawFace(pen, 0.7 + gape * 0.8);
          });
        });
      },
      rim,
      RIM_WIDTH,
    );
    // Sand is all that ever runs from the crack.
    pen.line(
      [0, 1, 2].map((grain) => `M-6 ${-17 + ((phase * 2 + grain / 3) % 1) * 15}v1`).join(""),
      1.2,
      rim,
    );
    if (gathered > 0) drawDraught(pen, x, y, guise);
  },
};
