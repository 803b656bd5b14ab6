// Someone lost on a pass, and still calling: a funnel of wind that stands on its point, with hair streaming behind.
import { mix } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import type { Pen } from "#stage/sprites/pen";
import { type Figure, type Guise, RIM_WIDTH, VOID, drawFace, drawFingers, drawThrong, wave } from "./parts";

/** The height and half-width of each turn of the funnel, from the ground up. */
const COILS = pointsOf("3 2.6, 9 5, 16 8.4, 24 12.6, 32 17");
const THRONG = pointsOf("-7 -32, 2 -24, -11 -33, -4 -23");

function drawFunnel(pen: Pen, { phase, cloak, rim, gathered }: Guise): void {
  COILS.forEach(([height, girth], index) => {
    const half = girth * (1 + gathered * 0.4);
    pen.at(wave(phase - index * 0.17) * (4 - index * 0.7), -height, { turn: -0.12 }, () => {
      const coil = `M${-half - 5} -5Q0 -8 ${half} -4Q${half + 1} 3 0 4.4Q${-half} 4 ${-half} -1Z`;
      pen.shape(coil, mix(cloak, rim, (index % 2) * 0.14), 2);
      const streak = wave(phase * 2 + index * 0.3) * half * 0.4;
      pen.line(`M${streak - half * 0.4} 0.6q${half * 0.4} 1.6 ${half * 0.8} -0.4`, 0.9, rim, 0.8);
    });
  });
}

function drawHead(pen: Pen, { phase, cloak, gape }: Guise): void {
  const [high, low] = [wave(phase * 2) * 2, wave(phase * 2 + 0.3) * 2];
  pen.shape(
    `M6 -6Q0 -13 -12 -10Q-20 -8 -29 ${-13 + high}Q-23 -4 -15 -4Q-24 -1 -34 ${-3 + low}Q-24 5 -13 2L-22 ${8 + high}Q0 12 7 4Z`,
    cloak,
    2,
  );
  pen.at(1.6, 0, {}, () => drawFace(pen, 0.8 + gape * 0.7));
}

function drawLightning(pen: Pen, { gathered, rim }: Guise): void {
  pen.at(4, -54, { scale: 0.4 + gathered * 0.7 }, () => {
    const forks = "M-8 0l-7 -6l4 -2l-9 -9M2 -3l-3 -8l5 -1l-2 -10M10 1l8 -5l-3 -3l10 -7";
    pen.line(forks, 3.6, VOID);
    pen.line(forks, 1.8, rim);
  });
}

export const SQUALL: Figure = {
  extent: { left: 50, right: 52, up: 86, down: 9 },
  height: 56,
  girth: 12,
  cloak: "#2f3648",
  rim: "#eef6ff",
  draw(pen, guise) {
    const { phase, lean, reach, cloak, rim, rank, gathered } = guise;
    pen.at(0, 0, { turn: lean * 0.7 + 0.06 }, () => {
      if (gathered > 0) drawLightning(pen, guise);
      pen.outlined(
        () => {
          drawFunnel(pen, guise);
          drawThrong(pen, THRONG.slice(0, rank - 1), 0.45, guise);
          pen.at(12, -33, { turn: 0.2 - Math.abs(reach) * (reach < 0 ? 1.3 : 0.3) }, () => {
            pen.limb("M0 0Q6 3 11 0", cloak, 2.4);
            drawFingers(pen, 11, 0, wave(phase) * 0.2, 0.85);
          });
          pen.at(5, -44 - gathered * 3, {}, () => drawHead(pen, guise));
        },
        rim,
        RIM_WIDTH,
      );
    });
  },
};
