import { drawFlame } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { type SvgPath, oval } from "#stage/sprites/svg-paths";
import { STUFF, bothSides, drawMarked } from "../../motifs";
import { ribbon } from "../../shapes";
import { type Part, bobOf } from "../figure";
import { MAW, drawGlare, drawTeeth, drawWing } from "./features";

const IMP = "#e8502e";
const BASALT = "#463a44";

function drawCrust(pen: Pen, rock: SvgPath, cracks: SvgPath): void {
  drawMarked(pen, rock, BASALT, 2, () => {
    pen.line(cracks, 2.2, STUFF.ember);
    pen.line(cracks, 0.8, PAINT.gold);
  });
}

function drawMoltenArm(pen: Pen): void {
  pen.limb("M0 0L-3 14", STUFF.ember, 6);
  drawCrust(
    pen,
    "M-8 11L-1 9L4 13L5 23L0 27L-8 26L-10.6 19Z",
    "M-10 19L-4 18L-1 22L5 21M-4 18L-2 10M-1 22L-2 27",
  );
  drawCrust(pen, "M-8 2L-7 -5L-9 -11L-2 -8L5 -6L7 2L1 7Z", "M-7 -3L-1 -1L1 6M-1 -1L4 -6");
}

export const FIERY = {
  fireImp(pen, figure) {
    const { swing, lift, phase } = figure;
    pen.groundShadow(0, 0, 10);
    pen.at(0, bobOf(figure) * 1.6, {}, () =>
      pen.outlined(() => {
        pen.at(-3, -12, { turn: lift * 0.25 - 0.35, scale: 0.48 }, () => drawWing(pen, IMP, "#7a2438"));
        pen.limb("M-2 -7Q-9 -1 -13 -6", IMP, 1.2);
        pen.shape("M-15.6 -9.6L-10.6 -7.6L-14.6 -4.2Z", PAINT.gold, 0);
        for (const side of [-1, 1])
          pen.limb(
            `M${-side * 1.6} -7l${2 + swing * side * 2} 2.6L${side * (swing * 3.4 - 2.4)} -1h2.6`,
            IMP,
            1.9,
          );
        pen.limb("M2 -13L8 -11.6L12 -14", IMP, 1.8);
        drawMarked(pen, oval(0, -10, 4.4, 5), IMP, 1.2, () =>
          pen.dab(oval(2, -9, 2.6, 3.4), PAINT.lamplight),
        );
        pen.limb("M-2 -13L-5.4 -10L-3 -8", IMP, 1.8);
        pen.at(1, -19, {}, () => {
          pen.at(0, -3.4, {}, () => drawFlame(pen, 10, phase));
          bothSides(pen, () => {
            pen.shape(ribbon("3 -3, 6 -5, 7 -7, 5.6 -10.4", 1.6, 0), STUFF.blackIron, 0);
            pen.shape("M5 -2L10.4 -3.6L5.4 2.4Z", IMP, 0);
          });
          pen.shape(oval(0, 0, 6.4, 5.4), IMP, 1.2);
          pen.shape("M-2.8 1.6H5Q4 4.6 1.2 4.6T-2.8 1.6Z", MAW, 0);
          drawTeeth(pen, -2.4, 1.7, 3, 1.5);
          pen.at(1.2, -1.2, {}, () => bothSides(pen, () => drawGlare(pen, -2.5, 0, "#fff25a", 0.85)));
        });
        pen.glow(13, -18, 8, PAINT.lamplight, 0.8);
        pen.at(13, -15.4, {}, () => drawFlame(pen, 9, phase));
      }),
    );
  },
  lavaElemental(pen, figure) {
    const { swing, lift, phase } = figure;
    pen.groundShadow(0, 0, 22);
    pen.glow(0, 0, 24, STUFF.ember, 0.7, 0.33);
    pen.outlined(() => {
      for (const side of [-1, 1]) {
        pen.at(side * (swing * 3 - 6), Math.min(0, lift * side) * 2.4, {}, () => {
          pen.limb("M0 -8V-17", STUFF.ember, 6);
          drawCrust(pen, "M-6 0L-5 -9L0 -12L5 -9L7.6 0Z", "M-5 -6L0 -5L2 0M0 -5L3 -10");
        });
      }
      pen.at(0, bobOf(figure), { turn: swing * 0.03 }, () => {
        pen.at(-6, -38, {}, () => drawFlame(pen, 15, phase));
        pen.at(4, -42, { flip: true }, () => drawFlame(pen, 13, phase));
        pen.at(15, -34, { flip: true, turn: -0.1 - swing * 0.14, scale: 0.92 }, () => drawMoltenArm(pen));
        drawCrust(
          pen,
          "M-14 -36L-6 -42H8L15 -35L13 -24L7 -14H-7L-13 -24Z",
          "M2 -25L-5 -29L-9 -38M-5 -29L-13 -25M2 -25L9 -28L14 -27M2 -25L-1 -19L-7 -17M-1 -19L5 -14",
        );
        pen.glow(2, -25, 11, PAINT.flame, 0.85);
        pen.dab("M2 -29.6L6 -25.6L2.4 -20.6L-2 -25Z", PAINT.flameHeart);
        pen.at(-14, -34, { turn: 0.1 + swing * 0.14 }, () => drawMoltenArm(pen));
        pen.at(4, -39, {}, () => {
          pen.shape("M-6.6 -2L-7 -8L-3 -5.4H3L7.4 -8L7 -1L5 6.4H-4Z", "#5a4a52", 1.4);
          pen.dab("M-3 2L-1 3L0.6 1.8L2.2 3L4.4 2L3.4 5H-2Z", PAINT.gold);
          pen.at(0.6, -1.4, {}, () => bothSides(pen, () => drawGlare(pen, -3, 0, PAINT.gold)));
        });
      });
    });
  },
} satisfies Record<string, Part>;
