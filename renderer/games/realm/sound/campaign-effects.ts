// The regions' natures, the errands and the warrants.
import { type SoundEffect, effectOf as effect, urgent } from "#audio/effects";
import { type Note, breath, tones } from "#audio/notes";
import { UNTUNED, drops, flame, oneOf } from "./phrases";

const mallet = tones("wood", "D4 D4 G4", 0.18, { gap: 0.13 });
const harness = (at: number): Note[] => tones("coin", "G5 A5 G5 A5", 0.06, { at, gap: 0.11 });

export const CAMPAIGN_EFFECTS = {
  tideBell: urgent(
    4,
    tones("bell", "G4 G4", 0.16, { gap: 0.3 }),
    tones("bell", "G4 G4", 0.14, { at: 1.3, gap: 0.3 }),
  ),
  flood: urgent(4, tones("bell", "G3", 0.16), breath([140, 1500], 4, 0.5, { peak: 0.55, narrowness: 0.7 })),
  ebb: urgent(
    4,
    breath([2200, 300], 3.4, 0.24, { peak: 0.15 }),
    tones("harp", "G4 A4 D5", 0.12, { at: 0.5, gap: 0.2 }),
  ),
  dusk: urgent(4, tones("horn", "A3 G3 D3", 0.1, { gap: 0.6, seconds: 0.6 })),
  nightfall: urgent(
    4,
    tones("bell", "D3", 0.2),
    tones("strings", "D3 A3", 0.06, { seconds: 2.4 }),
    tones("celesta", "D6 A5 F5 D5", 0.07, { at: 0.4, gap: 0.35 }),
  ),
  dawn: urgent(
    4,
    tones("strings", "F3 C4 A4", 0.05, { seconds: 2.2 }),
    tones("flute", "C5 F5 G5 A5", 0.07, { at: 0.4, gap: 0.26, seconds: 0.3 }),
  ),

  summitFire: urgent(
    0.5,
    flame(0.5),
    tones("horn", "D4 A4", 0.09, { at: 0.3, gap: 0.25, seconds: 0.4 }),
    tones("horn", "A4", 0.03, { at: 1.3 }),
  ),
  blaze: urgent(
    0.8,
    breath([160, 1900], 2.2, 0.6, { peak: 0.22 }),
    tones("wood", "A5 D5 G5 C6 F5 A5", 0.08, { at: 0.3, gap: 0.17 }),
  ),
  buoy: urgent(
    0.5,
    breath([1600, 350], 0.6, 0.4, { peak: 0.08 }),
    tones("bell", "A4 G4", 0.12, { at: 0.35, gap: 0.55 }),
  ),
  cistern: urgent(0.5, tones("thud", "D3 A2", 0.24, { gap: 0.14 }), drops(0.05, 0.35)),
  sluice: urgent(
    0.5,
    breath([420, 160], 0.7, 0.5, { narrowness: 4 }),
    tones("clink", "D5 A4", 0.12, { at: 0.5, gap: 0.12 }),
    tones("thud", "D2", 0.28, { at: 0.62 }),
  ),
  forwardCamp: urgent(
    0.5,
    mallet,
    flame(0.35, 0.45),
    tones("lute", "D4 G4 A4", 0.14, { at: 0.6, gap: 0.08 }),
  ),
  wardstone: urgent(
    0.5,
    tones("thud", "D2", 0.3),
    tones("voices", "D4 A4", 0.06, { at: 0.1, seconds: 1.3 }),
    tones("celesta", "D6", 0.08, { at: 0.3 }),
  ),
  outworkGone: effect(
    1,
    breath([700, 150], 0.9, 0.3, { peak: 0.1 }),
    tones("wood", "G4 D4", 0.1, { gap: 0.12 }),
  ),

  lavaComing: urgent(
    4,
    breath([55, 170], 3.6, 0.8, { peak: 0.5, narrowness: 2 }),
    tones("drum", "D2 Ab2 D2", 0.24, { at: 0.3, gap: 0.7 }),
  ),
  lavaPooled: urgent(
    2,
    breath([5200, 2400], 2, 0.18, { peak: 0.1 }),
    tones("harp", "D3 A3 D4 A4", 0.14, { at: 0.4, gap: 0.12 }),
  ),
  cinderBurst: oneOf(
    UNTUNED,
    effect(0.4, tones("drum", "D2", 0.3), breath([2600, 260], 0.8, 0.5, { peak: 0.04 })),
  ),
  mirageFaded: effect(
    1.5,
    breath([4200, 1200], 1.4, 0.14),
    tones("flute", "A5 D6", 0.035, { seconds: 1, slide: -5 }),
  ),

  ambush: urgent(
    2,
    tones("drum", "Ab2 D2", 0.3, { gap: 0.14 }),
    tones("viol", "D4 Eb4 Ab4", 0.07, { at: 0.14, seconds: 0.7, slide: 1 }),
  ),
  wayfarerFound: urgent(
    1,
    tones("flute", "A4 D5", 0.09, { gap: 0.22, seconds: 0.2 }),
    tones("lute", "D4 F4 A4", 0.14, { at: 0.5, gap: 0.08 }),
  ),
  wayfarerScattered: urgent(
    1.5,
    tones("wood", "D5 A4 C5 F4 G4 D4", 0.13, { gap: 0.07 }),
    tones("viol", "A3 Ab3", 0.09, { at: 0.3, gap: 0.4, seconds: 0.5 }),
  ),
  waystation: urgent(1, harness(0), tones("lute", "G3 D4 G4", 0.16, { at: 0.4, gap: 0.1 })),
  homecoming: urgent(
    1.5,
    harness(0),
    tones("lute", "F3 C4 F4 A4", 0.15, { at: 0.3, gap: 0.09 }),
    tones("flute", "C5 F5 A5", 0.08, { at: 0.6, gap: 0.2, seconds: 0.3 }),
  ),
  waterPoured: effect(3, drops(0.035), breath([700, 1500], 0.7, 0.14, { narrowness: 3 })),

  surveyFlare: urgent(
    0.5,
    tones("whistle", "D5", 0.04, { seconds: 0.6, slide: 14 }),
    breath([4200, 1800], 1.4, 0.2, { at: 0.6, peak: 0.05 }),
    tones("celesta", "D6 C6 A5 G5", 0.08, { at: 0.6, gap: 0.12 }),
  ),
  leap: urgent(
    0.3,
    breath([500, 4200], 0.35, 0.3, { peak: 0.8, narrowness: 4 }),
    tones("celesta", "D5 D6", 0.1, { gap: 0.3 }),
  ),
  towerMoved: urgent(
    0.5,
    tones("wood", "F3 G3 F3 G3 F3", 0.14, { gap: 0.1 }),
    harness(0.1),
    tones("thud", "D2", 0.28, { at: 0.6 }),
  ),
  challenge: urgent(2, tones("horn", "D4 D4 A4", 0.12, { gap: 0.16, seconds: 0.15 })),
  weatherBell: urgent(2, tones("bell", "D5 A4 D5", 0.12, { gap: 0.24 })),
} satisfies Record<string, SoundEffect>;
