const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { "#": 1, b: -1, "": 0 };

/** The MIDI number of a note such as `D4`, `F#3` or `Bb2`. */
export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note.`);
  return 12 * (Number(octave) + 1) + SEMITONES[letter]! + ACCIDENTALS[accidental!]!;
}

export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
