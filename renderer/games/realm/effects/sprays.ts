import type { NodeKind } from "#games/realm/content/places";
import type { Spray } from "#kit/canvas/particles";
import type { Colour } from "#stage/colour";
import { chipArt, coinMoteArt, emberArt, smokeArt, sparkArt } from "#stage/sprites/motes";
import { PAINT } from "#stage/sprites/palette";
import { GOODS_COLOURS } from "../art/goods";
import { tatterArt } from "../art/motes";

const DUST = smokeArt("#dcc69a");
const FOG = smokeArt("#7f84b0");
const GLOOM = smokeArt("#4a3578");
const [PALE_SMOKE, GREY_SMOKE, DARK_SMOKE] = [smokeArt("#cfcbd6"), smokeArt("#8c8a99"), smokeArt("#4d4448")];
const [LAMP_EMBER, FIRE_EMBER] = [emberArt(PAINT.lamplight), emberArt(PAINT.flame)];
const RUBBLE = chipArt(PAINT.stone);

export const SPRAYS = {
  lanternTrail: { picture: LAMP_EMBER, seconds: 0.9, spread: 6, rise: 8 },
  lanternSpark: { picture: LAMP_EMBER, seconds: 0.5, spread: 14, size: [1, 1.4] },
  fogCinder: { picture: FIRE_EMBER, seconds: 0.8, spread: 24, rise: 20, size: [1.2, 0.4] },
  goldTrail: { picture: sparkArt(PAINT.gold), seconds: 0.9, spread: 6, size: [0.6, 0.2] },
  gloomTrail: { picture: GLOOM, seconds: 1.1, spread: 12, rise: 10, size: [0.4, 0.9], alpha: 0.6 },
  fireEmber: { picture: FIRE_EMBER, seconds: 1.3, spread: 9, rise: 34, size: [0.9, 0.3] },
  beaconEmber: { picture: LAMP_EMBER, seconds: 1.6, spread: 34, rise: 120, size: [1.5, 0.4] },
  smoke: { picture: PALE_SMOKE, seconds: 2, spread: 8, rise: 36, size: [0.3, 1], alpha: 0.45 },
  fireSmoke: { picture: DARK_SMOKE, seconds: 2.4, spread: 14, rise: 64, size: [0.7, 2], alpha: 0.5 },
  lairBreath: { picture: GLOOM, seconds: 2, spread: 30, rise: 26, size: [0.5, 1.4], alpha: 0.5 },
  giantFog: { picture: FOG, seconds: 2.6, spread: 44, rise: 6, size: [1.2, 2.6], alpha: 0.5 },
  flareSpark: { picture: sparkArt(PAINT.lamplight), seconds: 0.7, spread: 44, toss: 16, size: [0.9, 0.2] },
  hoofDust: { picture: DUST, seconds: 0.5, spread: 5, rise: 5, size: [0.3, 0.7], alpha: 0.7 },
  buildingDust: { picture: DUST, seconds: 0.7, spread: 28, rise: 6, size: [0.4, 0.9] },
  glint: { picture: sparkArt(PAINT.flameHeart), seconds: 0.8, spread: 15, size: [0.9, 0.3], spin: 1 },
  lavaSpit: { picture: emberArt("#ff6a2b"), seconds: 0.8, spread: 22, toss: 26, size: [1.8, 0.8] },
  runeMote: { picture: emberArt(PAINT.magic), seconds: 1.6, spread: 20, rise: 38 },

  charted: { picture: sparkArt(PAINT.gold), seconds: 0.6, spread: 16, rise: 12, size: [1.1, 0.3], spin: 1 },
  fogBank: { picture: FOG, seconds: 1.2, spread: 14, rise: 8, size: [1, 2.2], alpha: 0.4 },
  swallowed: { picture: FOG, count: 7, seconds: 0.9, spread: 22, rise: 14, size: [0.8, 1.7] },
  dust: { picture: DUST, count: 7, seconds: 0.55, spread: 26, rise: 4, size: [0.5, 1] },
  snuffed: {
    picture: GREY_SMOKE,
    count: 5,
    seconds: 1.2,
    spread: 9,
    rise: 34,
    size: [0.5, 1.2],
    stagger: 0.4,
  },
  stolenFire: { picture: FIRE_EMBER, count: 3, seconds: 0.6, spread: 18, size: [2.4, 1.2], stagger: 0.2 },
  bricks: { picture: RUBBLE, count: 7, seconds: 0.7, spread: 38, toss: 26, size: [1.3, 1.1], spin: 6 },
  belongings: {
    picture: chipArt(PAINT.sacking),
    count: 9,
    seconds: 0.9,
    spread: 64,
    toss: 34,
    size: [1.7, 1.4],
    spin: 7,
  },
  splash: { picture: emberArt("#bfeeff"), count: 14, seconds: 0.7, spread: 34, toss: 30, size: [1.7, 0.8] },
  coins: {
    picture: coinMoteArt,
    count: 10,
    seconds: 0.55,
    spread: 20,
    toss: 26,
    size: [1, 0.8],
    stagger: 0.3,
  },
  gloomSwirl: { picture: GLOOM, count: 7, seconds: 0.9, spread: 44, size: [1.4, 0.5], spin: 3 },
  tatters: { picture: tatterArt, count: 6, seconds: 0.7, spread: 36, rise: 16, size: [1.1, 0.4], spin: 5 },
  fireworks: {
    picture: sparkArt(PAINT.lamplight),
    count: 40,
    seconds: 1.6,
    spread: 190,
    toss: 70,
    size: [2, 0.4],
    spin: 3,
    stagger: 0.5,
  },
} as const satisfies Record<string, Spray>;

export function harvestSpray(kind: NodeKind): Spray {
  return {
    picture: chipArt(GOODS_COLOURS[kind]),
    seconds: 0.5,
    spread: 8,
    toss: 14,
    size: [0.8, 0.6],
    spin: 4,
  };
}

export function sparks(colour: Colour, count = 6, spread = 22): Spray {
  const seconds = 0.3 + spread / 110;
  return { picture: sparkArt(colour), count, seconds, spread, size: [1.15, 0.35], spin: 1 };
}

/** Sparks that climb an actor. */
export function halo(colour: Colour): Spray {
  const picture = sparkArt(colour);
  return { picture, count: 9, seconds: 0.9, spread: 20, rise: 48, size: [1, 0.3], stagger: 0.35 };
}
