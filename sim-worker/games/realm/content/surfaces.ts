// What a region's nature lays over the terrain, which itself never changes.
import { keysOf } from "#core/objects";

/** A surface grid holds these numbers, which are also indexes into `SURFACE_KINDS`. */
export const Surface = {
  bare: 0,
  thicket: 1,
  ash: 2,
  /** Sand that the ebb has uncovered. */
  flat: 3,
  /** The same, under the flood. */
  shoal: 4,
  /** Open water at high tide, with the fog riding on it. */
  swell: 5,
  /** Water in a buoy's light, where boats ply. */
  lane: 6,
  watered: 7,
  dune: 8,
  lava: 9,
  basalt: 10,
} as const;
export type SurfaceKind = keyof typeof Surface;
export const SURFACE_KINDS: readonly SurfaceKind[] = keysOf(Surface);

interface SurfaceSpec {
  /** How many times longer than grass it takes to cross, in place of the terrain's own time. */
  time?: number;
  /** No standing light holds it. */
  quenches?: true;
  /** Nothing can be built on it. */
  ruined?: true;
}

export const SURFACES: Record<SurfaceKind, SurfaceSpec> = {
  bare: {},
  thicket: { time: 2.5, quenches: true },
  ash: {},
  flat: { time: 1 },
  shoal: {},
  swell: { quenches: true },
  lane: { time: 1 },
  watered: {},
  dune: { time: 4 },
  lava: { time: 6, ruined: true },
  basalt: { time: 1.5, ruined: true },
};

/** By a surface's number. */
export const SURFACE_SPECS: readonly SurfaceSpec[] = SURFACE_KINDS.map((kind) => SURFACES[kind]);
