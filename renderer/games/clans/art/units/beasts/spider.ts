import { shaded } from "#stage/colour";
import { pointsOf } from "#stage/paint/paths";
import type { Pen } from "#stage/sprites/pen";
import { oval } from "#stage/sprites/svg-paths";
import { STUFF, drawDots, drawMarked } from "../../motifs";
import { shaggy } from "../../shapes";
import { type Figure, type Part, bobOf } from "../figure";

const CHITIN = "#5a4262";
const VENOM = "#ff4a3a";
/** Each leg's knee, then its foot. */
const FAR_LEGS = ["-9 -21, -15 -3", "3 -23, -2 -3", "12 -22, 15 -3", "18 -20, 22 -4"];
const NEAR_LEGS = ["-14 -14, -21 0", "-7 -13, -12 2", "13 -15, 19 1", "3 -12, 5 2.4"];

function drawLegs(pen: Pen, legs: readonly string[], { swing, lift }: Figure, near: boolean): void {
  legs.forEach((leg, index) => {
    const [[kneeX, kneeY] = [0, 0], [footX, footY] = [0, 0]] = pointsOf(leg);
    const side = near === (index % 2 === 0) ? 1 : -1;
    const [step, rise] = [swing * side * 2, Math.min(0, lift * side) * 2];
    const knee = [kneeX + step / 2, kneeY + rise] as const;
    pen.limb(
      `M${1 + kneeX / 6} -8L${knee.join(" ")}Q${footX} ${kneeY + 4} ${footX + step} ${footY + rise}`,
      near ? "#7d5f84" : shaded(CHITIN),
      1.3,
    );
    if (near) pen.dab(oval(...knee, 1), STUFF.bone);
  });
}

export const drawSpider: Part = (pen, figure) => {
  pen.groundShadow(0, 0, 19);
  pen.outlined(() => {
    drawLegs(pen, FAR_LEGS, figure, false);
    pen.at(0, bobOf(figure) * 0.5, {}, () => {
      drawMarked(pen, oval(-7.6, -16, 9.6, 8.4), CHITIN, 2.4, () =>
        pen.dab("M-14 -22L-9 -21L-7 -25L-5 -20.6L-1 -20L-5 -18L-7.6 -14.4L-9.6 -18.6Z", VENOM),
      );
      pen.shape(shaggy(3, -9.6, 6.6, 5.4, 10), CHITIN, 1.2);
    });
    drawLegs(pen, NEAR_LEGS, figure, true);
    pen.at(10, bobOf(figure) * 0.5 - 9, {}, () => {
      pen.shape("M-2.4 3Q-3 7 0 8.4L0.2 3ZM1.6 3L2.4 8Q5.4 6 4.2 2.4Z", STUFF.bone, 0);
      pen.shape(oval(0, 0, 5, 4.4), CHITIN, 1);
      pen.glow(1, 0, 6, VENOM, 0.5);
      drawDots(pen, "-0.6 0.4, 2.8 0.4", 1.35, VENOM);
      drawDots(pen, "-2.8 -1.4, -0.2 -2.2, 2.2 -2.2, -0.9 0, 2.5 0", 0.55, "#ffd9a0");
    });
  });
};
