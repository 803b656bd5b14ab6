// For it the water never went down. It floats at the end of an anchor's chain, with its hair and arms adrift.
import { shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { type Figure, type Guise, RIM_WIDTH, drawFace, drawFingers, drawThrong, rags, wave } from "./parts";

const HEM = pointsOf("2 15, -4 17, -10 14");
const THRONG = pointsOf("0 -2, -3 6, 3 5, -4 -4");
const HAIR = [-5, -1.6, 2, 5];
const [RUST, SEA] = ["#7c8794", "#2c6f9c"];

function drawAnchor(pen: Pen, bob: number): void {
  pen.limb(`M-12 -15Q-5 ${-14 + bob} -2 ${-24 + bob}`, RUST, 1);
  pen.at(-15, -1, { turn: 0.25 }, () => {
    pen.limb("M0 0V-13M-4 -10H4M-8 -5Q-6 1 0 0.6Q6 1 8 -5", RUST, 1.8);
    pen.shape("M-10 -3l1.4 -5l3 4ZM10 -3l-1.4 -5l-3 4Z", RUST, 0);
  });
}

/** The wave that it brings down on a light. */
function drawBreaker(pen: Pen, { gathered, rim }: Guise): void {
  pen.at(-8, 0, { scale: 0.35 + gathered * 0.65 }, () => {
    const crest = "M-26 0Q-28 -66 12 -74Q36 -76 40 -58Q28 -68 16 -60Q-2 -44 22 0Q-2 9 -26 0Z";
    pen.dab(crest, SEA, 0.8);
    pen.line(crest, 2, rim);
    pen.line("M-16 -8Q-18 -52 8 -66M-6 -6Q-10 -30 -4 -46", 1.2, rim, 0.6);
  });
}

function drawLimpArm(pen: Pen, side: number, { phase, reach, cloak }: Guise): void {
  const turn = -0.35 + reach * (side > 0 || reach < 0 ? 0.75 : 0) + wave(phase + side * 0.2) * 0.16;
  pen.at(side * 4, -9, { turn: turn * side, flip: side < 0 }, () => {
    pen.limb("M0 0Q7 2 12 -3", side > 0 ? cloak : shaded(cloak), 2.6);
    drawFingers(pen, 12, -3, 1, 0.85);
  });
}

export const DROWNED: Figure = {
  extent: { left: 44, right: 50, up: 86, down: 11 },
  height: 68,
  girth: 14,
  cloak: "#12264e",
  rim: "#a9dcff",
  draw(pen, guise) {
    const { phase, lean, gape, cloak, rim, rank, gathered } = guise;
    const bob = wave(phase) * 1.8;
    pen.dab(oval(-5, 1, 20, 6), SEA, 0.5);
    pen.line(oval(-5, 1, 12 + phase * 10, 3.6 + phase * 3), 1, rim, 1 - phase);
    if (gathered > 0) drawBreaker(pen, guise);
    pen.outlined(
      () => {
        drawAnchor(pen, bob);
        pen.at(6, bob - 35, { turn: 0.22 + lean }, () => {
          for (const side of [-1, 1]) drawLimpArm(pen, side, guise);
          pen.shape(`M-6 -12H6Q8 -2 6 7${rags(HEM, 6, phase)}Q-6 0 -6 -12Z`, cloak, 2.4);
          drawThrong(pen, THRONG.slice(0, rank - 1), 0.4, guise);
          pen.at(0, -17, { turn: -0.3 }, () => {
            for (const x of HAIR) {
              const drift = wave(phase + x * 0.07) * 3;
              pen.limb(
                `M${x} -3q${drift + x} -6 ${x * 0.5} -10t${x * 0.3 - drift} ${Math.abs(x) - 10}`,
                cloak,
                2,
              );
            }
            pen.shape(oval(0, -0.6, 7, 8.2), cloak, 0);
            drawFace(pen, 0.4 + gape);
          });
        });
      },
      rim,
      RIM_WIDTH,
    );
    for (const bubble of [0, 1, 2]) {
      const risen = (phase + bubble / 3) % 1;
      pen.line(
        oval(20 + wave(risen) * 2 + bubble * 2, -52 - risen * 20, 1 + risen),
        0.8,
        rim,
        1 - risen * 0.7,
      );
    }
  },
};
