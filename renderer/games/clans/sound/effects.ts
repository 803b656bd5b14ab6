// Iron, stone and low horns. Tuned effects keep to D, F, G, A and C, which both pieces share, unless the news is bad.
import { type SoundEffect, effectOf, urgent } from "#audio/effects";
import { type Note, breath, tones } from "#audio/notes";

const UNTUNED = [-2, -1, 0, 1, 2];

const oneOf = (shifts: number[], effect: SoundEffect): SoundEffect => ({ ...effect, shifts });

const anvil = (names: string, level: number, gap = 0.16, at = 0): Note[] => [
  ...tones("clink", names, level, { gap, at }),
  ...tones("coin", names, level / 2, { gap, at }),
];
const drums = (names: string, level: number, gap = 0.2, at = 0): Note[] =>
  tones("drum", names, level, { gap, at });
const horn = (names: string, level: number, seconds: number, at = 0): Note[] =>
  tones("horn", names, level, { seconds, at });
const call = (names: string, level: number, gap: number): Note[] =>
  tones("horn", names, level, { gap, seconds: gap * 0.85 });
const choir = (names: string, level: number, seconds: number, at = 0): Note[] =>
  tones("voices", names, level, { seconds, at });
const rubble = (seconds: number, level: number, at = 0): Note[] =>
  breath([700, 130], seconds, level, { peak: 0.08, at });

export const EFFECTS = {
  select: oneOf([0, 3, 5], urgent(0.06, tones("lute", "D4", 0.17), tones("clink", "A5", 0.025))),
  selectCity: urgent(0.1, tones("marimba", "D3 A3", 0.2, { gap: 0.06 }), tones("bell", "D5", 0.03)),
  order: oneOf([0, 5, 7], urgent(0.05, tones("marimba", "D4", 0.2), tones("thud", "D3", 0.12))),
  refusal: urgent(0.15, tones("marimba", "Eb3 D3", 0.24, { gap: 0.11 }), tones("thud", "A2", 0.16)),
  undo: urgent(0.08, breath([2600, 1000], 0.16, 0.2), tones("marimba", "A4 D4", 0.13, { gap: 0.06 })),
  coins: urgent(0.15, tones("coin", "A5 D6 C6 F6 D6", 0.08, { gap: 0.05 })),
  promotion: urgent(0.3, call("A3 D4", 0.13, 0.14), anvil("D6", 0.07, 0, 0.14)),
  endTurn: urgent(0.3, drums("A2 D2", 0.2, 0.13)),

  step: oneOf(
    UNTUNED,
    effectOf(0.11, tones("thud", "G2 F2", 0.13, { gap: 0.08 }), breath([900, 500], 0.09, 0.1)),
  ),
  melee: oneOf(
    UNTUNED,
    urgent(
      0.12,
      anvil("G5 C6", 0.14, 0.09),
      tones("thud", "D3", 0.3),
      breath([3800, 1400], 0.16, 0.3, { peak: 0.06 }),
    ),
  ),
  shot: oneOf(
    UNTUNED,
    urgent(
      0.12,
      tones("lute", "A2", 0.22),
      breath([1400, 4200], 0.24, 0.3, { narrowness: 4 }),
      tones("wood", "D4", 0.16, { at: 0.26 }),
    ),
  ),
  gunshot: oneOf(
    UNTUNED,
    urgent(0.12, breath([2800, 400], 0.3, 0.7, { peak: 0.02 }), tones("thud", "A2", 0.32)),
  ),
  siege: oneOf(
    UNTUNED,
    urgent(0.2, drums("G1", 0.34), tones("thud", "D2", 0.3, { at: 0.25 }), rubble(0.8, 0.55, 0.25)),
  ),
  fall: urgent(
    0.25,
    tones("thud", "A2 F2", 0.22, { at: 0.3, gap: 0.12 }),
    tones("clink", "D5 A4 F4", 0.06, { at: 0.36, gap: 0.08 }),
  ),

  yourTurn: urgent(1, anvil("A5 D6", 0.06, 0.13), tones("harp", "D3 A3", 0.13, { at: 0.13 })),
  founding: urgent(
    1,
    tones("thud", "D3 D3", 0.26, { gap: 0.2 }),
    horn("D3 A3", 0.1, 0.9, 0.4),
    tones("bell", "D4", 0.1, { at: 0.4 }),
  ),
  built: effectOf(
    0.6,
    anvil("D5 D5 A5", 0.09, 0.14),
    tones("harp", "D3 A3 D4", 0.1, { at: 0.28, gap: 0.04 }),
  ),
  wonder: urgent(
    2,
    tones("bell", "D4 A4 D5", 0.11, { gap: 0.35 }),
    choir("D3 A3 F4", 0.06, 1.8, 0.3),
    drums("D2", 0.2),
  ),
  technology: urgent(
    1,
    breath([2600, 4400], 0.2, 0.16, { narrowness: 3 }),
    tones("celesta", "D5 F5 A5 C6 D6", 0.1, { at: 0.1, gap: 0.09 }),
  ),
  era: urgent(
    2,
    call("D3 A3 D4", 0.14, 0.28),
    choir("D3 A3 D4 G4", 0.05, 1.5, 0.56),
    tones("bell", "D5", 0.08, { at: 0.56 }),
  ),
  postHorn: urgent(0.6, call("D4 A4 D4 A4 D5", 0.07, 0.11), tones("wood", "D3", 0.1)),
  village: urgent(
    0.6,
    tones("flute", "A4 C5 D5 G5 A5", 0.08, { gap: 0.1, seconds: 0.12 }),
    tones("lute", "D4 A4", 0.13, { gap: 0.2 }),
  ),
  treasure: urgent(
    0.6,
    tones("wood", "D3", 0.2),
    tones("coin", "G5 C6 A5 D6 G6", 0.08, { at: 0.1, gap: 0.06 }),
    tones("harp", "G4 D5", 0.1, { at: 0.3 }),
  ),
  meeting: urgent(1, call("G3 C4 A3", 0.12, 0.22), drums("G2", 0.12)),
  warHorn: urgent(
    2,
    horn("D3", 0.2, 0.45),
    tones("horn", "D3 Ab3", 0.15, { at: 0.55, seconds: 1.3, slide: -0.5 }),
    drums("D2 D2 D2", 0.24, 0.27),
  ),
  peace: urgent(2, tones("harp", "F3 C4 F4 A4 C5", 0.13, { gap: 0.1 }), choir("F3 C4 A4", 0.05, 1.4, 0.3)),
  conquest: urgent(1, rubble(0.9, 0.45), drums("D2 A2", 0.22), horn("A3 D4", 0.11, 0.8, 0.4)),
  loss: urgent(1, rubble(0.9, 0.4), tones("bell", "Eb3", 0.15), choir("D3 Ab3", 0.07, 1.2, 0.2)),
  warning: effectOf(2, tones("viol", "Bb3 A3", 0.08, { gap: 0.25, seconds: 0.3 })),
  goldenAge: urgent(
    2,
    tones("harp", "D4 G4 A4 D5 G5 A5 D6", 0.11, { gap: 0.07 }),
    horn("D4 A4", 0.08, 1.2, 0.45),
    anvil("D6 A5 D6", 0.05, 0.2, 0.5),
  ),
  victory: urgent(
    5,
    call("A3 D4 C4 D4 G4", 0.15, 0.3),
    horn("D4 F#4 A4", 0.08, 2, 1.5),
    choir("D3 A3 D4", 0.06, 2.2, 1.5),
    drums("D2 D2 A2 D2 A2 D2", 0.2, 0.3),
    tones("bell", "D5 A5 D5", 0.08, { at: 1.5, gap: 0.5 }),
  ),
  defeat: urgent(
    5,
    call("A3 G3 F3 Eb3", 0.13, 0.55),
    choir("D3 A3", 0.08, 1.8, 2.2),
    tones("bell", "D3 D3", 0.13, { gap: 2.2 }),
  ),
} satisfies Record<string, SoundEffect>;

export type EffectId = keyof typeof EFFECTS;
