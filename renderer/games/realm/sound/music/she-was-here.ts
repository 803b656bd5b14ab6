// For Wren's Ford, the epilogue and the credits: a lullaby in F, begun and ended by a music box. It has the notes
// of the fog's D minor, heard from a brighter root, and it opens with the other pieces' rising fourth.
import { type Part, compose } from "#audio/score";
import { VOICINGS } from "#audio/voicings";

const river: Part = { instrument: "harp", level: 0.15, pan: -0.3, line: "1:.5 2:.5 3:.5 4:.5 5:.5 4:.5" };
const cradle: Part = { ...river, level: 0.17, line: "1 3 4 | 1 4:2" };
const strings: Part = { instrument: "strings", level: 0.035, pan: 0.2, line: "134:3" };
const voices: Part = { instrument: "voices", level: 0.025, pan: -0.1, line: "35:3" };
const musicBox = (line: string): Part => ({ instrument: "celesta", level: 0.11, pan: 0.25, line });
const flute = (line: string): Part => ({ instrument: "flute", level: 0.07, pan: 0.15, line });
const viol = (line: string): Part => ({ instrument: "viol", level: 0.075, pan: 0.3, octave: -1, line });

const CALLING = "C5 F5:1.5 G5:.5 | A5:2 F5 | D5 F5 D5 | C5:3";
const asking = {
  chords: "F Dm Bb F Gm F Bb C",
  tune: `${CALLING} | Bb4 D5 G5 | A5:1.5 G5:.5 F5 | D5:2 F5 | G5:3`,
};
const naming = {
  chords: "F Dm Bb F Bb F C F",
  tune: `${CALLING} | D5 F5 Bb5 | A5:1.5 G5:.5 F5 | G5:2 E5 | F5:3`,
};
/** It begins as Lantern Road does, and finds its way home to F. */
const grieving = {
  chords: "Dm C Bb Am Bb F Gm C",
  tune: "A4 D5:1.5 E5:.5 | E5 C5 G4 | Bb4:1.5 C5:.5 D5 | A4:3 | D5 F5 A5 | A5:2 F5 | G5:1.5 F5:.5 D5 | E5:2 -",
};

export const SHE_WAS_HERE = compose({
  beatsPerMinute: 62,
  beatsPerBar: 3,
  voicings: VOICINGS,
  form: [
    { chords: "F Bb", parts: [cradle] },
    { chords: asking.chords, parts: [cradle, musicBox(asking.tune)] },
    { chords: naming.chords, parts: [river, flute(naming.tune)] },
    { chords: grieving.chords, parts: [cradle, strings, viol(grieving.tune)] },
    { chords: asking.chords, parts: [river, strings, flute(asking.tune), viol("4:3 | 5:2 4")] },
    { chords: naming.chords, parts: [river, strings, voices, flute(naming.tune), musicBox(naming.tune)] },
    { chords: "F Dm Bb F Bb F", parts: [cradle, musicBox(`${CALLING} | D5:2 G5 | F5:3`)] },
  ],
});
