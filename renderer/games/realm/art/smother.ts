// The shadow that coils up a smothered tower, and closes its hands over the fire.
import { pointsOf } from "#stage/paint/paths";
import { art, extent, sizedVariants, variants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { oval, puff } from "#stage/sprites/svg-paths";
import { drawFingers, wave } from "./shadows/parts";
import { WRAITH } from "./shadows/wraith";

export const SMOTHER_FRAMES = 6;
const COALS = pointsOf("0 -2.4, -4.2 -1, 4.2 -1.2, -2 -5, 2.4 -5.2");
export const MOST_EMBERS = COALS.length;

/** `height` is that of the tower's brazier. */
export const smotherArt = sizedVariants((height: number, frame: number) =>
  art(extent(30, height + 18, 14), (pen) => {
    const { cloak, rim } = WRAITH;
    const phase = frame / SMOTHER_FRAMES;
    pen.outlined(() => {
      pen.shape(puff(0, 3, 20, 6.4, 9), cloak, 2);
      for (const [coil, share] of [0.16, 0.44].entries()) {
        const [y, half] = [-height * share + wave(phase + coil * 0.3), 14 - coil * 2];
        pen.shape(
          `M${-half} ${y}Q2 ${y + 2} ${half} ${y - 11}q3 3 0 6Q2 ${y + 8} ${-half} ${y + 6}q-3 -3 0 -6Z`,
          cloak,
          1,
        );
      }
      for (const flip of [false, true]) {
        const clutch = wave(phase + (flip ? 0.4 : 0));
        const arm = `M-10 ${-height * 0.5}Q${-27 + clutch} ${4 - height} -13 ${-height - 6}l1.6 3.4Q${-19 + clutch} ${6 - height} -8 ${-height * 0.5 - 7}Z`;
        pen.at(0, 0, { flip }, () => {
          pen.shape(arm, cloak, 1);
          drawFingers(pen, -13, -height - 5, -0.55 + clutch * 0.12, 1.15);
        });
      }
    }, rim);
  }),
);

/** Arms of shadow that rise round a seized village and close over its roofs. */
export const seizureArt = variants(extent(70, 70, 24), (pen, frame: number) => {
  const { cloak, rim } = WRAITH;
  pen.outlined(() => {
    for (const [side, flip] of [false, true].entries()) {
      const clutch = wave(frame / SMOTHER_FRAMES + side * 0.4) * 1.5;
      pen.at(0, 0, { flip }, () => {
        pen.shape(`M-56 10Q${-72 + clutch} -34 -44 -50l2 4Q${-58 + clutch} -28 -44 10Z`, cloak, 1.6);
        drawFingers(pen, -44, -48, 0.1 + clutch * 0.08, 1.7);
        pen.shape(puff(-42, 11, 21, 7, 8), cloak, 2);
      });
    }
  }, rim);
});

/** What is left of the fire, about the brazier. */
export const embersArt = sizedVariants((count: number) =>
  art(extent(20), (pen) => {
    pen.glow(0, -2, 8 + count * 2, PAINT.flame, 0.75);
    for (const [x, y] of COALS.slice(0, count)) {
      pen.dab(oval(x, y, 2.4, 1.9), "#e0562c");
      pen.dab(oval(x, y, 1.3, 1), PAINT.flameHeart);
    }
  }),
);
