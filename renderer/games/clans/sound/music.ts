// Both pieces open their tune with the same rising fifth.
import { type Part, type Piece, compose } from "#audio/score";
import { VOICINGS } from "#audio/voicings";

const HARP: Part = { instrument: "harp", level: 0.17, pan: -0.3, line: "1 2:.5 3:.5 4 5 | 1 2:.5 3:.5 5 4" };
const HUM: Part = { instrument: "voices", level: 0.048, line: "12:4" };
const FAR_ANVIL: Part = { instrument: "clink", level: 0.024, pan: 0.55, line: "-:2 A5 -:.5 A5:.5 | -:4" };

const horn = (line: string, level = 0.1): Part => ({ instrument: "horn", level, pan: 0.2, line });
const viol = (line: string): Part => ({ instrument: "viol", level: 0.084, pan: 0.3, line });
const flute = (line: string): Part => ({ instrument: "flute", level: 0.08, pan: 0.3, line, octave: 1 });

const HEARTH = {
  chords: "Dm Dm C Dm F C Gm Dm",
  tune: "D4 A4:2 G4 | F4:1.5 G4:.5 A4:2 | G4 E4 C4 E4 | D4:3 - | F4 C5:2 A4 | G4:1.5 A4:.5 G4 E4 | G4 F4:.5 E4:.5 D4 C4 | D4:3 -",
};
const VALLEY = {
  chords: "F C Dm Am F G Asus Am",
  tune: "A4:1.5 G4:.5 A4 C5 | G4:2 E4:2 | F4:1.5 E4:.5 F4 A4 | E4:3 - | C4 F4 A4 C5 | D5:2 B4 G4 | A4:1.5 G4:.5 E4 D4 | E4:3 -",
};

/** It is heard for hours, so the tune comes and goes, and whole verses pass with none. */
const peace = compose({
  beatsPerMinute: 68,
  beatsPerBar: 4,
  voicings: VOICINGS,
  form: [
    { chords: "Dm Dsus Dm Dsus", parts: [HARP, HUM] },
    { chords: HEARTH.chords, parts: [HARP, HUM, horn(HEARTH.tune)] },
    { chords: VALLEY.chords, parts: [HARP, viol(VALLEY.tune)] },
    { chords: "Dm C Bb C Dm F Gm Asus", parts: [HARP, HUM, FAR_ANVIL] },
    { chords: HEARTH.chords, parts: [HARP, FAR_ANVIL, flute(HEARTH.tune)] },
    { chords: VALLEY.chords, parts: [HARP, HUM, horn(VALLEY.tune)] },
    {
      chords: "Bb F C Dm Bb F Asus Am",
      parts: [HARP, { instrument: "strings", level: 0.028, line: "345:4" }],
    },
    { chords: HEARTH.chords, parts: [HARP, HUM, viol(HEARTH.tune)] },
  ],
});

const DRUMS: Part = {
  instrument: "drum",
  level: 0.22,
  line: "D2 -:.5 D2:.5 A2 - | D2 -:.5 D2:.5 A2:.5 A2:.5 A2",
};
const TRAMP: Part = { instrument: "lute", level: 0.14, pan: -0.35, line: "1:.5 1:.5 2:.5 1:.5 3:.5 1:.5 2" };
const CHANT: Part = { instrument: "voices", level: 0.056, line: "12:2 12:2 | 12:4" };
const ANVIL: Part = { instrument: "clink", level: 0.04, pan: 0.5, line: "- A5 - D6" };

const MARCH = {
  chords: "Dm Dm Bb Dm Gm Dm Eb Dm",
  tune: "D3 A3:2 A3:.5 G3:.5 | A3 F3 D3:2 | D3 Bb3:2 A3:.5 G3:.5 | A3:3 - | G3 D4:2 C4:.5 Bb3:.5 | A3 F3 D3 F3 | G3:1.5 F3:.5 Eb3:2 | D3:3 -",
};
const GATES = {
  chords: "Bb C Dm Dm Bb Gm Asus A",
  tune: "F4:1.5 F4:.5 D4 F4 | G4:1.5 G4:.5 E4 C4 | A4:2 F4 E4 | D4:3 - | D4 F4 Bb4:2 | A4 G4 D4 G4 | E4:2 D4:2 | C#4:3 -",
};

const war = compose({
  beatsPerMinute: 88,
  beatsPerBar: 4,
  voicings: VOICINGS,
  form: [
    { chords: "Dm Dm Dm Dm", parts: [DRUMS, TRAMP] },
    { chords: MARCH.chords, parts: [DRUMS, TRAMP, horn(MARCH.tune, 0.14)] },
    { chords: GATES.chords, parts: [DRUMS, TRAMP, CHANT, viol(GATES.tune)] },
    {
      chords: "Dm Eb Dm Eb Gm Dm Asus Asus",
      parts: [{ ...DRUMS, line: "D2:4 | D2:3 A2" }, CHANT, { ...HARP, level: 0.12 }],
    },
    { chords: MARCH.chords, parts: [DRUMS, TRAMP, ANVIL, CHANT, { ...horn(MARCH.tune), octave: 1 }] },
    { chords: GATES.chords, parts: [DRUMS, TRAMP, ANVIL, horn(GATES.tune)] },
  ],
});

export const PIECES = { peace, war } satisfies Record<string, Piece>;
