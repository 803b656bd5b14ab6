// What the player knows of one tile, packed into 16 bits so that a snapshot can send just the changed ones.
import { TERRAINS, type TerrainKind } from "./terrain";

/** Charted is anything but unknown. Lost ground was charted, and the fog has taken it back. */
export const Ground = { unknown: 0, lost: 1, held: 2 } as const;

/** Held ground is fresh, then warned, then passes through the fading stages up to the last. */
export const Fade = { fresh: 0, warned: 1, first: 2, last: 15 } as const;

export const TileFlag = {
  deep: 1 << 9,
  /** The camp, a lit tower or a ruin keeps it clear. */
  lit: 1 << 10,
  locked: 1 << 11,
  /** Riches nearby draw the fog. */
  lured: 1 << 12,
  /** A Mapper's marker slows the fog. */
  marked: 1 << 13,
  /** A wall, a giant's trail or a wave's lair keeps it under fog. */
  shrouded: 1 << 14,
} as const;

const FADE_SHIFT = 2;
const TERRAIN_SHIFT = 6;

/** `terrain` is -1 where the player has not even a hint of it. */
export function encodeTile(ground: number, fade: number, terrain: number, flags: number): number {
  return ground | (fade << FADE_SHIFT) | ((terrain + 1) << TERRAIN_SHIFT) | flags;
}

export function groundOf(code: number): number {
  return code & 0b11;
}

export function fadeOf(code: number): number {
  return (code >> FADE_SHIFT) & 0b1111;
}

/** Known for charted tiles, and for unknown ones that a hint has outlined. */
export function terrainOf(code: number): TerrainKind | undefined {
  return TERRAINS[((code >> TERRAIN_SHIFT) & 0b111) - 1];
}

export function hasFlag(code: number, flag: keyof typeof TileFlag): boolean {
  return (code & TileFlag[flag]) !== 0;
}
