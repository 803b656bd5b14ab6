// What falls, blows and shines in each weather, and what a wildfire leaves.
import type { Colour } from "#stage/colour";
import { TURN } from "#stage/maths";
import { jitter } from "#stage/paint/noise";
import { art, extent, sizedVariants, variants } from "#stage/sprites/art";
import { drawFlame } from "#stage/sprites/fire";
import { PAINT } from "#stage/sprites/palette";
import { drawLeaf } from "#stage/sprites/props";
import { oval, puff, twinkle } from "#stage/sprites/svg-paths";

const WATER = "#dcecff";
const RIME = "#f2fbff";
const CHAR = "#241c1e";

/** A few drops together. The slant is baked in, since turned sprites are dear without a GPU. */
export const rainArt = variants(extent(24, 26), (pen, slant: number) => {
  for (const [x, y, length] of [
    [-13, -10, 13],
    [1, 8, 16],
    [13, -6, 10],
  ] as const)
    pen.line(`M${x - (slant * length) / 2} ${y - length}l${slant * length} ${length * 2}`, 1, WATER, 0.75);
});

export const SPLASH_FRAMES = 5;

export const splashArt = variants(extent(12, 7), (pen, frame: number) => {
  const spread = (frame + 1) / SPLASH_FRAMES;
  pen.line(oval(0, 0, 10 * spread, 4.6 * spread), 1, WATER, 1 - 0.75 * spread);
  if (frame < 2) pen.line("M-2 -2l-1.6 -3M2 -2l1.6 -3", 0.9, WATER);
});

export const snowflakeArt = art(extent(6), (pen) => {
  const arms = "M0 -4.4V4.4M-3.8 -2.2L3.8 2.2M-3.8 2.2L3.8 -2.2";
  pen.line(arms, 2.2, "#4a6a9c", 0.4);
  pen.line(arms, 1.1, RIME);
});

/** Ferns of ice on the ground. */
export const rimeArt = variants(extent(22, 14), (pen, shape: number) => {
  pen.glow(0, 0, 22, RIME, 0.55, 0.55);
  pen.ctx.scale(1, 0.6);
  for (let arm = 0; arm < 5; arm++) {
    const luck = jitter(shape * 7 + arm);
    pen.at(0, 0, { turn: (arm / 5) * TURN + luck, scale: 0.6 + luck * 0.5 }, () =>
      pen.line("M2 0H18M7 0l4 -4M7 0l4 4M12 0l3 -3M12 0l3 3", 1.2, RIME, 0.9),
    );
  }
});

export const LEAF_FRAMES = 8;

export const blownLeafArt = variants(extent(7), (pen, colour: Colour, frame: number) =>
  pen.at(0, 0, { turn: (frame / LEAF_FRAMES) * TURN }, () => drawLeaf(pen, 0, 5, 10, 0, colour)),
);

/** The curl by which old charts show a wind. It blows toward `heading`, in eighths of a turn. */
export const gustArt = sizedVariants((heading: number) =>
  art(extent(heading % 4 === 2 ? 16 : 42, heading % 4 === 0 ? 16 : 42), (pen) =>
    pen.at(0, 0, { turn: (heading / 8) * TURN }, () => {
      pen.line("M-40 2Q-14 -5 10 0T36 -4Q38 -12 30 -12Q24 -11 27 -6", 1.5, PAINT.white, 0.9);
      pen.line("M-26 9Q-6 4 16 8", 1.1, PAINT.white, 0.6);
    }),
  ),
);

/** Small and cold, so that nobody takes it for the glint of riches. */
export const starArt = art(extent(6), (pen) => {
  pen.glow(0, 0, 6, "#b9d0ff", 0.6);
  pen.dab(twinkle(0, 0, 4, 0.25), "#e2ecff");
});

/** Flies down and to the right. */
export const meteorArt = art({ left: 64, right: 8, up: 34, down: 8 }, (pen) => {
  pen.dab("M1 -1.6L-62 -31L-1 1.6Z", "#cfe0ff", 0.8);
  pen.glow(0, 0, 8, PAINT.white, 0.9);
});

/** A roll of fog, as the tide brings it in. */
export const breakerArt = art(extent(46, 20), (pen) => {
  pen.glow(0, 0, 46, "#cfeff0", 0.7, 0.42);
  const curls = "M-34 6Q-22 6 -16 -2Q-9 -11 0 -6Q4 0 -3 1Q-7 0 -5 -3M-4 8Q10 9 16 2Q21 -4 27 0Q29 5 23 5";
  pen.line(curls, 1.6, RIME, 0.85);
});

const MOONS = {
  full: { face: "#eef3ff", halo: "#b9d0ff", seas: "#b4c0de" },
  harvest: { face: "#ffc46b", halo: "#ff9d45", seas: "#e0913a" },
  dark: { face: "#120a22", halo: "#c79bf7", seas: "#261845" },
} as const;
export type Moon = keyof typeof MOONS;

export const moonArt = variants(extent(60), (pen, moon: Moon) => {
  const { face, halo, seas } = MOONS[moon];
  const radius = moon === "harvest" ? 30 : 23;
  pen.glow(0, 0, radius * 2, halo, 0.75);
  pen.shape(oval(0, 0, radius), face, moon === "dark" ? 0 : 3);
  pen.at(0, 0, { scale: radius / 23 }, () =>
    pen.dab(puff(-7, -7, 7, 6, 5) + oval(8, 2, 4.6, 4) + oval(-4, 11, 3.4, 2.6) + oval(7, -12, 2), seas, 0.8),
  );
  if (moon === "dark") pen.line(oval(0, 0, radius), 1.6, "#f0dcff");
});

export const BLAZE_FRAMES = 8;

/** A whole tile alight, as one picture. */
export const blazeArt = variants(extent(38, 62, 22), (pen, frame: number) => {
  pen.glow(0, -8, 38, PAINT.flame, 0.6, 0.78);
  for (const [x, y, height, lag] of [
    [-2, -8, 38, 0],
    [-16, 4, 25, 0.37],
    [15, 2, 29, 0.62],
    [1, 12, 18, 0.2],
  ] as const)
    pen.at(x, y, {}, () => drawFlame(pen, height, (frame / BLAZE_FRAMES + lag) % 1));
});

export const SCORCH_SHAPES = 3;

/** Ash that runs into its neighbours and hides the trees that stood there, with what is left of them. */
export const scorchArt = variants(extent(42, 50, 38), (pen, shape: number) => {
  for (const [size, alpha] of [
    [1.15, 0.3],
    [1, 0.5],
    [0.85, 0.6],
  ] as const)
    pen.dab(puff(0, -6, 31 * size, 33 * size, 8 + shape), "#3a302e", alpha);
  for (let stump = 0; stump < 3; stump++) {
    const luck = jitter(shape * 5 + stump);
    const [x, y] = [stump * 15 - 15, (((stump + shape) % 3) - 1) * 12];
    pen.dab(oval(x + 2, y + 1, 8, 3), "#9a928c", 0.55);
    pen.at(x, y, { flip: luck > 0.5, scale: 0.75 + luck * 0.45 }, () =>
      pen.outlined(() => pen.limb("M0 0L0.6 -19M0.4 -9L-5 -14M0.6 -12L5 -17", CHAR, 1.3), "#7d726c"),
    );
    pen.dab(oval(x - 5, y + 5, 1.1), PAINT.flame, 0.8);
  }
});
