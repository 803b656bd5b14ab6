/** The root and its fifth for the bass, then three close notes that move little from chord to chord. */
export const VOICINGS = {
  Dm: "D3 A3 D4 F4 A4",
  Dsus: "D3 A3 D4 E4 A4",
  D: "D3 A3 D4 F#4 A4",
  Eb: "Eb3 Bb3 Eb4 G4 Bb4",
  Em: "E3 B3 E4 G4 B4",
  F: "F2 C3 C4 F4 A4",
  G: "G2 D3 B3 D4 G4",
  Gm: "G2 D3 Bb3 D4 G4",
  Am: "A2 E3 C4 E4 A4",
  Asus: "A2 E3 D4 E4 A4",
  A: "A2 E3 C#4 E4 A4",
  Bb: "Bb2 F3 D4 F4 Bb4",
  C: "C3 G3 C4 E4 G4",
};
