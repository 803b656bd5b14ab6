// What many effects have in common.
import type { SoundEffect } from "#audio/effects";
import { type Note, breath, tones } from "#audio/notes";

export const UNTUNED = [-1.5, -0.7, 0, 0.7, 1.5];

export function oneOf(shifts: number[], base: SoundEffect): SoundEffect {
  return { ...base, shifts };
}

export function flame(level: number, at = 0): Note[] {
  return breath([260, 1300], 0.7, level, { at, peak: 0.2 });
}

export function drops(level: number, at = 0): Note[] {
  return tones("whistle", "A5 D6 G5 C6", level, { at, gap: 0.12, seconds: 0.05, slide: 6 });
}

/** So many strokes of a quill. */
export function scratches(strokes: number): Note[] {
  return Array.from(
    { length: strokes },
    (_, stroke) => stroke * 0.14 - (stroke % 3 === 2 ? 0.04 : 0),
  ).flatMap((at) => breath([2600, 4400], 0.12, 0.2, { at, narrowness: 3 }));
}
