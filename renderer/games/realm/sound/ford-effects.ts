// Wren's Ford. All of it is in F, with the lullaby that plays there.
import { type SoundEffect, urgent } from "#audio/effects";
import { type Note, breath, tones } from "#audio/notes";
import { drops, scratches } from "./phrases";

/** A breath let go and a warm chord, and then a few notes that are that person's own. */
function seen(...own: Note[][]): SoundEffect {
  return urgent(
    1,
    breath([2400, 700], 1.6, 0.1, { peak: 0.25 }),
    tones("strings", "F3 C4 A4", 0.035, { seconds: 2 }),
    ...own.map((notes) => notes.map((note) => ({ ...note, at: note.at + 0.7 }))),
  );
}

/** In the order of a wayfarer's `ref`. */
const SEEN = {
  ferryman: seen(drops(0.025), tones("viol", "C3 F3 A3", 0.09, { gap: 0.45, seconds: 0.5 })),
  soldier: seen(tones("horn", "C4 F4 A4", 0.07, { gap: 0.5, seconds: 0.55 })),
  teacher: seen(tones("bell", "C5 C5 F5", 0.07, { gap: 0.3 })),
  shepherd: seen(tones("flute", "C5 F5 G5 A5 F5", 0.065, { gap: 0.22, seconds: 0.24 })),
  clerk: seen(tones("marimba", "F4 G4 A4 C5", 0.15, { gap: 0.26 })),
  watchman: seen(tones("bell", "C4 F3", 0.13, { gap: 0.9 })),
  sweetheart: seen(tones("harp", "F4 A4 C5 D5 F5 A5", 0.13, { gap: 0.13 })),
  carter: seen(tones("lute", "F3 C4 D4 C4 F4", 0.14, { gap: 0.24 })),
  // Small hooves, and the first line of her lullaby.
  wren: seen(
    tones("wood", "A4 F4 A4 F4", 0.06, { gap: 0.19 }),
    tones("celesta", "C5 F5 G5 A5 C6 F6", 0.11, { at: 0.6, gap: 0.4 }),
    tones("voices", "F4 A4 C5", 0.04, { at: 0.8, seconds: 3 }),
  ),
};
export const SEEN_IN_ORDER = Object.keys(SEEN) as (keyof typeof SEEN)[];

export const FORD_EFFECTS = {
  ...SEEN,
  riverTraced: urgent(
    0.5,
    scratches(3),
    drops(0.035, 0.4),
    tones("harp", "D5 C5 A4 G4 F4", 0.12, { at: 0.4, gap: 0.14 }),
  ),
  nameWritten: urgent(
    3,
    scratches(9),
    tones("bell", "F3 C4", 0.15, { at: 1.5, gap: 0.6 }),
    tones("voices", "F3 C4 A4", 0.05, { at: 1.5, seconds: 3.4 }),
    tones("harp", "F3 C4 F4 G4 A4 C5 F5", 0.12, { at: 1.5, gap: 0.15 }),
  ),
  // The wraith's two voices, which agree at last.
  forgottenCome: urgent(4, tones("voices", "F3 C4", 0.06, { at: 0.6, seconds: 2.2 })),
} satisfies Record<string, SoundEffect>;
