// The particles and bolts that only the realm has.
import { jitter } from "#stage/paint/noise";
import { art, extent, variants } from "#stage/sprites/art";
import { boltArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { box, puff, twinkle } from "#stage/sprites/svg-paths";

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

/** The line of light between two summit fires, which is stretched as a ray is. */
export const threadArt = art({ left: 9, right: 9, up: 0, down: RAY_LENGTH }, (pen) => {
  pen.dab(box(-8, 0, 16, RAY_LENGTH, 0), PAINT.flame, 0.16);
  pen.dab(box(-3.6, 0, 7.2, RAY_LENGTH, 0), PAINT.lamplight, 0.45);
  pen.dab(box(-1.1, 0, 2.2, RAY_LENGTH, 0), PAINT.flameHeart);
});

export const BRAMBLE_SHAPES = 3;

/** A tile of thicket, in the moment before a blaze reaches it. */
export const brambleArt = variants(extent(38, 42, 22), (pen, shape: number) => {
  pen.dab(puff(0, -8, 31, 25, 8 + shape), "#2a2230");
  for (let cane = 0; cane < 12; cane++) {
    const [x, y] = [jitter(shape * 12 + cane + 1) * 40 - 28, cane * 3 - 22];
    pen.limb(`M${x} ${y}q2 -14 11 -11t3 8q-4 2 -5 -2`, cane % 3 ? "#6e4c72" : "#9a7898", 1.3);
  }
});
