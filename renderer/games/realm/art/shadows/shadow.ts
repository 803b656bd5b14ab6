// The shadows are the forgotten. Each kind has its own outline, and a higher level is larger and holds more faces.
import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import { mix } from "#stage/colour";
import { easeOut } from "#stage/maths";
import { art, sizedVariants } from "#stage/sprites/art";
import { PAINT } from "#stage/sprites/palette";
import { CINDER } from "./cinder";
import { CREEPER } from "./creeper";
import { DRINKER } from "./drinker";
import { DROWNED } from "./drowned";
import { GIANT } from "./giant";
import { type Figure, type Posture, wave } from "./parts";
import { SNUFFER } from "./snuffer";
import { SQUALL } from "./squall";
import { THIEF } from "./thief";
import { WRAITH } from "./wraith";

export const SHADOW_RANKS = 5;
const GROWTH_PER_RANK = 0.06;

const FIGURES: Record<ShadowKind, Figure> = {
  wraith: WRAITH,
  snuffer: SNUFFER,
  thief: THIEF,
  giant: GIANT,
  squall: SQUALL,
  creeper: CREEPER,
  drowned: DROWNED,
  drinker: DRINKER,
  cinder: CINDER,
};

/** Rear, lunge, rake, recover. */
const STRIKE = [
  { lean: -0.2, reach: -0.8, gape: 0.6 },
  { lean: 0.3, reach: 1, gape: 1 },
  { lean: 0.26, reach: 0.6, gape: 1 },
  { lean: 0.08, reach: 0.2, gape: 0.3 },
] as const;

export const SHADOW_FRAMES = { drift: 8, windUp: 12, strike: STRIKE.length, drink: 6, cower: 4 } as const;
export type ShadowAct = keyof typeof SHADOW_FRAMES;

const POSTURES: Record<ShadowAct, (phase: number) => Posture> = {
  drift: (phase) => ({ phase, lean: 0.06, reach: 0, gape: 0 }),
  windUp: (phase) => ({
    phase: (phase * 3) % 1,
    lean: -0.2 * easeOut(phase),
    reach: -0.05 - 0.85 * easeOut(phase),
    gape: easeOut(phase),
  }),
  strike: (phase) => ({ phase, ...STRIKE[Math.floor(phase * STRIKE.length)]! }),
  drink: (phase) => ({ phase, lean: -0.04, reach: 0.35, gape: 0.85 + wave(phase) * 0.15 }),
  cower: (phase) => ({ phase: phase / 8, lean: -0.3 + wave(phase) * 0.03, reach: -1, gape: 1 }),
};

function shadowSize(rank: number): number {
  return 1 + (rank - 1) * GROWTH_PER_RANK;
}

export function shadowHeight(kind: ShadowKind, rank: number): number {
  return FIGURES[kind].height * shadowSize(rank);
}

/** Half its width on the ground. */
export function shadowGirth(kind: ShadowKind): number {
  return FIGURES[kind].girth;
}

/** `rank` is the level, up to SHADOW_RANKS. A laden thief has a sack, and a laden snuffer glows from within. */
export const shadowArt = sizedVariants(
  (kind: ShadowKind, rank: number, act: ShadowAct, frame: number, laden: boolean) => {
    const { extent, height, girth, cloak, rim, draw } = FIGURES[kind];
    const scale = shadowSize(rank);
    const [left, right, up] = [extent.left * scale, extent.right * scale, extent.up * scale];
    const colours =
      act === "cower" ? { cloak: mix(cloak, "#d9a078", 0.4), rim: PAINT.flameHeart } : { cloak, rim };
    return art({ left, right, up, down: extent.down * scale }, (pen) =>
      pen.at(0, 0, { scale }, () => {
        pen.groundShadow(0, 1, girth);
        pen.glow(0, -height / 2, height * 0.52, colours.rim, act === "drift" ? 0.4 : 0.55);
        const gathered = act === "windUp" ? (frame + 1) / SHADOW_FRAMES.windUp : 0;
        draw(pen, { ...POSTURES[act](frame / SHADOW_FRAMES[act]), ...colours, rank, laden, gathered });
      }),
    );
  },
);
