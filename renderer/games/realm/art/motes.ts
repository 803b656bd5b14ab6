// The particles and bolts that only the realm has.
import { art, extent, variants } from "#stage/sprites/art";
import { boltArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { twinkle } from "#stage/sprites/svg-paths";

export const tatterArt = art(extent(8), (pen) =>
  pen.outlined(() => pen.shape("M-5 -3Q0 -6 5 -2Q1 -1 2 5Q-1 0 -5 -3Z", "#36265c", 0), PAINT.gloom),
);

/** A tower's bolt, by the level of Tower Damage: longer and whiter, and at last with a star at its head. */
export const towerBoltArt = variants({ left: 56, right: 22, up: 22, down: 22 }, (pen, level: number) => {
  pen.at(0, 0, { scale: 1 + Math.min(level, 3) * 0.27 }, () => boltArt.paint(pen));
  if (level >= 2) pen.line("M-6 -7L-34 -9M-6 7L-34 9", 1.4, PAINT.flameHeart, 0.8);
  if (level >= 3) pen.dab(twinkle(2, 0, 17, 0.16), PAINT.white);
});

/** A fierce tower's ray, which is stretched to its length. It runs down from the origin. */
export const RAY_LENGTH = 100;
export const rayArt = art({ left: 6, right: 6, up: 0, down: RAY_LENGTH }, (pen) => {
  pen.dab(`M-5.4 0H5.4L2 ${RAY_LENGTH}H-2Z`, "#ff4a2b", 0.7);
  pen.dab(`M-2.2 0H2.2L0.8 ${RAY_LENGTH}H-0.8Z`, PAINT.flameHeart);
});
