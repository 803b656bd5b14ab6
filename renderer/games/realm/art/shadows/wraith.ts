// Upright and hooded, with both arms out for whoever might remember it.
import { shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import { extent } from "#stage/sprites/art";
import { type Figure, RIM_WIDTH, VOID, drawArm, drawFace, drawThrong, rags, wave } from "./parts";

const HEM = pointsOf("1 -4, -6 -1, -13 -3, -19 -8, -22 -16");
const THRONG = pointsOf("-2 -20, -8 -15, 3.4 -14, -6 -28");

export const WRAITH: Figure = {
  extent: extent(44, 62, 9),
  height: 52,
  girth: 12,
  cloak: "#362566",
  rim: "#e2d4ff",
  draw(pen, guise) {
    const { phase, lean, reach, gape, cloak, rim, rank } = guise;
    const arm = 0.42 - Math.abs(reach) * (reach < 0 ? 1.75 : 0.5) + wave(phase) * 0.1;
    pen.at(0, wave(phase) * 1.4 - 16, { turn: lean }, () =>
      pen.at(0, 14, {}, () =>
        pen.outlined(
          () => {
            pen.at(6, -33, {}, () =>
              drawArm(pen, arm - (reach < 0 ? -0.4 : 0.5), 13 + reach * 3, shaded(cloak)),
            );
            pen.shape(`M-4 -38H8Q10.6 -26 7.6 -15${rags(HEM, 9, phase)}Q-9 -28 -4 -38Z`, cloak, 3);
            pen.line("M-3 -26Q-5 -19 -10 -14M3.6 -23Q3 -16 0 -11", 0.7, rim, 0.35);
            drawThrong(pen, THRONG.slice(0, rank - 1), 0.55, guise);
            pen.at(3.6, -41, { turn: 0.16 - gape * 0.3 + wave(phase + 0.3) * 0.06 }, () => {
              pen.shape("M-9.6 8Q-9 -9 -1 -10.4Q8.6 -10.6 7.8 1Q7.4 8 2 11.4Z", cloak, 2);
              pen.dab("M-4.6 4Q-6 -8 1 -8.2Q7.6 -7.6 6.6 2Q6 8 1.6 10.4Z", VOID);
              pen.at(1, 0.2, { scale: 0.98 }, () => drawFace(pen, gape));
            });
            pen.at(0, -30, {}, () => drawArm(pen, arm, 12 + reach * 3, cloak));
          },
          rim,
          RIM_WIDTH,
        ),
      ),
    );
  },
};
