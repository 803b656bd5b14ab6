import type { Hex } from "#core/hex";
import type { Box } from "#core/vector";
import type { JobId } from "#games/clans/content/improvements";
import type { City, Unit } from "#games/clans/state/entities";
import type { Formation } from "#games/clans/state/formations";
import type { ClansView } from "#games/clans/view/types";
import type { Surface } from "#stage/sprites/surface";
import type { Tones } from "#stage/sprites/tones";
import type { Mode } from "../context";
import type { Aim } from "../controls/meaning";
import type { Act } from "../effects/playback";

/** From the back to the front. */
export const LAYERS = ["ground", "standing", "air", "signs"] as const;
export type Layer = (typeof LAYERS)[number];

/** From afar a unit is only its badge, and a city's banner only its name. */
export type Distance = "near" | "middling" | "far";

export function distanceAt(tilePixels: number): Distance {
  return tilePixels >= 58 ? "near" : tilePixels >= 36 ? "middling" : "far";
}

/** The order of the signs, from the back. Floating text comes over them all. */
export const SIGN_DEPTH = {
  yields: -5,
  banner: -4,
  badge: -3,
  standard: -2.5,
  health: -2,
  order: -1,
} as const;

/** All that a painter may draw from, in one frame. */
export interface Scene extends Record<Layer, Surface> {
  view: ClansView;
  /** In world units. */
  inView: Box;
  distance: Distance;
  still: boolean;
  tones: Tones;
  showsYields: boolean;
  /** What has happened and has not yet been played out. */
  acts: readonly Act[];

  unit: Unit | undefined;
  formation: Formation | undefined;
  city: City | undefined;
  selectedHex: Hex | null;
  mode: Mode;
  isMyTurn: boolean;
  pointed: Hex | null;
  /** Whether it is the keys or the gamepad that point. */
  showsCursor: boolean;
  aim: Aim | null;
  weighedJob: JobId | null;
}

export type Painter = (scene: Scene) => void;
