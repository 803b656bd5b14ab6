// What rank and upgrades add to a cartographer. A tier is 0 for none, then 1 or 2.
import { PAINT } from "#stage/sprites/palette";
import type { Pen } from "#stage/sprites/pen";
import { box, oval, twinkle } from "#stage/sprites/svg-paths";
import type { Costume } from "./body";

const SASHES = ["#c9783c", "#e4ecf4", PAINT.gold, PAINT.gold];
/** From this rank on, a plume joins the sash and the star. */
const PLUMED = 3;

function drawWingedBoot(pen: Pen, tier: number): void {
  pen.at(-2, -4, { scale: 0.7 + tier * 0.3 }, () =>
    pen.shape(
      "M0 1.6Q-4 2 -5 -0.4L-3.4 -1L-6.6 -4.6Q-1 -4.6 0.6 -1Z",
      tier > 1 ? PAINT.gold : PAINT.white,
      0,
    ),
  );
}

export function outfitted(costume: Costume, rank: number, boots: number, arms: number): Costume {
  const sash = SASHES[rank - 1];
  return {
    ...costume,
    boot: (pen) => boots > 0 && drawWingedBoot(pen, boots),
    trunk(pen, pose) {
      costume.trunk(pen, pose);
      if (arms > 1) pen.shape("M-5 -23H5.6Q7.6 -18 6 -14H-5.6Z", PAINT.steel, 1.6);
      if (sash) pen.limb("M5 -23L-5.4 -11", sash, 2);
      if (arms > 0) pen.shape(oval(-5, -23.4, 4, 2.8), PAINT.steel, 1);
    },
    hat(pen, pose) {
      if (rank >= PLUMED) {
        const plume = `M2 -9Q1 -20 ${-8 - pose.sway} -21Q-3 -17 -2 -9Z`;
        pen.at(0, 0, { scale: rank > PLUMED ? 1.15 : 0.95 }, () =>
          pen.shape(plume, rank > PLUMED ? PAINT.gold : PAINT.white, 1),
        );
      }
      costume.hat(pen, pose);
      if (sash) pen.shape(twinkle(-2.6, -8, 2.8 + rank * 0.5, 0.34), sash, 0);
    },
  };
}

/** It grows longer with training, and at last it shines. */
export function drawSword(pen: Pen, arms: number): void {
  const point = -19.5 - arms * 3.5;
  if (arms > 1) pen.glow(0, point * 0.6, 12, PAINT.magic, 0.7);
  pen.shape(
    `M-1.4 -3V${point + 3.5}L0 ${point}L1.4 ${point + 3.5}V-3Z`,
    arms > 1 ? "#e4f9ff" : PAINT.steel,
    0.8,
  );
  pen.shape(box(-3.6 - arms, -3.6, 7.2 + arms * 2, 1.7), PAINT.brass, 0);
}
