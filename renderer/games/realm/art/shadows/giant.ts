// A whole forgotten village, walking: its roofs on its back, its people in its cloak, and fog at its feet.
import { type Colour, mix, shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import type { Pen } from "#stage/sprites/pen";
import { arch, puff } from "#stage/sprites/svg-paths";
import {
  type Figure,
  type Guise,
  RIM_WIDTH,
  VOID,
  drawFace,
  drawFingers,
  drawThrong,
  rags,
  wave,
} from "./parts";

const HEM = pointsOf("12 -2, -1 1, -15 0, -29 -2, -42 -5");
const THRONG = pointsOf(
  "-13 -56, -22 -42, -9 -39, -17 -26, -28 -27, -5 -23, -23 -60, -3 -68, -24 -16, -11 -14",
);
const FOG_BANK = pointsOf("-47 -3, 19 0, -31 0, 3 2, -14 2");
const FOG = "#a9acd0";

function drawRoofs(pen: Pen, { cloak, rim }: Guise): void {
  const [wall, roof] = [mix(cloak, "#8c8f9c", 0.42), mix(cloak, "#8c8f9c", 0.16)];
  const drawGable = (x: number, y: number, turn: number, half: number, height: number, pitch: number): void =>
    pen.at(x, y, { turn }, () => {
      pen.shape(`M${-half} 8V${-height}H${half}V8Z`, wall, 2.4);
      pen.shape(`M${-half - 2.6} ${-height}L0 ${-height - pitch}L${half + 2.6} ${-height}Z`, roof, 2);
      pen.dab(arch(-0.4, 8 - height, 3.2, 5.6), rim);
    });
  drawGable(-27, -69, -0.6, 7, 10, 9);
  drawGable(4, -85, 0.12, 7, 8, 9);
  drawGable(-12, -82, -0.2, 5, 19, 16);
}

function drawGreatArm(pen: Pen, x: number, turn: number, colour: Colour): void {
  pen.at(x, -64, { turn }, () => {
    drawFingers(pen, 5, 42, 1.35, 1.75);
    pen.shape(
      "M-9 0Q-6 -10 4 -8Q12 -4 11 16Q13 32 12 47L8 41L5 48L1 41L-4 49Q-2 34 -5 22Q-10 10 -9 0Z",
      colour,
      3.4,
    );
  });
}

export const GIANT: Figure = {
  extent: { left: 72, right: 92, up: 132, down: 16 },
  height: 112,
  girth: 34,
  cloak: "#2a1838",
  rim: "#ffd0e0",
  draw(pen, guise) {
    const { phase, lean, reach, gape, cloak, rim, rank } = guise;
    const swing = reach < 0 ? reach * 2.3 : wave(phase) * 0.13 - reach * 0.95;
    pen.at(0, Math.abs(wave(phase)) * -1.6, { turn: lean * 0.4 + wave(phase) * 0.015 }, () =>
      pen.outlined(
        () => {
          drawGreatArm(pen, 22, reach === 0 ? -0.16 - swing : swing * 0.8, shaded(cloak));
          drawRoofs(pen, guise);
          pen.shape(
            `M-34 -50Q-32 -84 0 -87Q26 -87 28 -62Q20 -42 21 -16${rags(HEM, 12, phase)}Q-36 -32 -34 -50Z`,
            cloak,
            6,
          );
          drawThrong(pen, THRONG.slice(0, rank + 5), 0.7, guise);
          drawGreatArm(pen, 5, swing, mix(cloak, rim, 0.07));
          pen.at(5, -64, { turn: swing }, () => pen.line("M-8 4Q-8 12 -5 22Q-2 34 -4 46", 0.8, rim, 0.55));
          pen.at(25, -64, { turn: 0.2 - gape * 0.35, scale: 1.55 }, () => {
            pen.shape("M-8.6 5Q-9 -9 -1 -10Q8 -10 7.4 1Q7 8 1 11.4Z", cloak, 1.6);
            pen.dab("M-5.6 3Q-6.6 -8 0.4 -8.2Q7 -7.6 6.2 2Q5.6 8 0.8 10.4Z", VOID);
            drawFace(pen, gape);
          });
        },
        rim,
        RIM_WIDTH,
      ),
    );
    FOG_BANK.forEach(([x, y], index) => {
      const swell = wave(phase + index * 0.3);
      pen.dab(puff(x + swell * 2, y, 14 + swell, 7, 6), FOG, 0.5);
    });
  },
};
