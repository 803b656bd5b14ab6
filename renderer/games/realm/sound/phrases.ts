// What many effects have in common.
import type { SoundEffect } from "#audio/effects";
import { type Note, breath } from "#audio/notes";

export const UNTUNED = [-1.5, -0.7, 0, 0.7, 1.5];

export function oneOf(shifts: number[], base: SoundEffect): SoundEffect {
  return { ...base, shifts };
}

export function flame(level: number, at = 0): Note[] {
  return breath([260, 1300], 0.7, level, { at, peak: 0.2 });
}
