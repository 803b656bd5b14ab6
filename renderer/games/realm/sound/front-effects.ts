// Waves and the surge. The fog's notes are D and the A flat that fights it; the defenders answer with D and A.
import { type SoundEffect, effectOf as effect, urgent } from "#audio/effects";
import { type Note, breath, tones } from "#audio/notes";
import { UNTUNED, flame, oneOf } from "./phrases";

/** One call, in octaves, whose second note sags. Nothing else in the game sounds it. */
function fogHorn(seconds: number): Note[] {
  return [
    ...tones("horn", "D2 D3", 0.16, { seconds: seconds * 0.35 }),
    ...tones("horn", "Ab2 Ab3", 0.15, { at: seconds * 0.4, seconds: seconds * 0.6, slide: -1 }),
    ...breath([70, 190], seconds + 0.6, 0.5, { peak: 0.55, narrowness: 3 }),
  ];
}

const snuffed = breath([2400, 180], 0.45, 0.6, { peak: 0.04, narrowness: 2 });

export const FRONT_EFFECTS = {
  waveHorn: urgent(4, fogHorn(3.6), tones("drum", "D2", 0.3)),
  surgeHorn: urgent(4, fogHorn(2.2), tones("drum", "D2 D2 D2", 0.28, { gap: 0.2 })),
  frontSetOut: urgent(
    3,
    tones("drum", "D2 D2 Ab2 D2", 0.28, { gap: 0.42 }),
    breath([90, 520], 2.6, 0.6, { peak: 0.6, narrowness: 2 }),
  ),
  frontHalted: urgent(
    5,
    tones("drum", "A2", 0.3),
    tones("bell", "A3", 0.16),
    breath([900, 160], 1.1, 0.45, { peak: 0.06 }),
  ),
  frontBroken: urgent(
    1.5,
    breath([200, 4200], 1.8, 0.36, { peak: 0.25 }),
    tones("voices", "D4 A4 D5", 0.05, { at: 0.2, seconds: 1.1 }),
    tones("drum", "A2 D3", 0.22, { gap: 0.16 }),
  ),
  frontArrived: urgent(
    3,
    tones("bell", "Ab3 Ab3 Ab3", 0.16, { gap: 0.3 }),
    breath([420, 80], 2.2, 0.6, { peak: 0.1 }),
  ),
  waveHeld: urgent(
    3,
    tones("horn", "D3 A3", 0.13, { at: 0.4, gap: 0.28, seconds: 0.26 }),
    tones("horn", "A3 D4", 0.12, { at: 0.96, seconds: 1.4 }),
    tones("harp", "D4 F4 A4 D5", 0.14, { at: 0.96, gap: 0.07 }),
  ),
  waveLost: urgent(
    3,
    tones("bell", "D3", 0.24, { at: 0.9 }),
    tones("voices", "Ab2 D3 Eb3", 0.08, { at: 0.9, seconds: 2.4, slide: -4 }),
  ),
  spoils: urgent(0.5, tones("wood", "D4", 0.2), tones("coin", "D5 A5 F5 C6 D6", 0.1, { at: 0.1, gap: 0.07 })),
  wonBack: urgent(
    2,
    breath([600, 90], 1.4, 0.55, { peak: 0.05 }),
    tones("bell", "D4 A4 D5", 0.13, { at: 0.5, gap: 0.26 }),
    tones("lute", "D4 F4 A4 D5", 0.15, { at: 1.1, gap: 0.1 }),
  ),

  flare: urgent(
    0.5,
    tones("thud", "A2", 0.3),
    breath([700, 5200], 0.35, 0.35, { peak: 0.7, narrowness: 4 }),
    breath([3600, 1500], 2.4, 0.26, { at: 0.3, peak: 0.05 }),
    tones("celesta", "D5 A5 D6", 0.09, { at: 0.3 }),
  ),
  flareOut: effect(0.5, breath([2600, 400], 0.8, 0.24, { peak: 0.1, narrowness: 2 })),
  smothered: urgent(
    1,
    snuffed,
    tones("thud", "D2", 0.34, { at: 0.06 }),
    tones("harp", "A4 Ab3", 0.18, { gap: 0.22 }),
  ),
  relit: urgent(
    0.8,
    tones("clink", "D6 D6", 0.08, { gap: 0.13 }),
    flame(0.5, 0.2),
    tones("harp", "D3 A3 D4 A4 D5", 0.15, { at: 0.3, gap: 0.05 }),
  ),

  robbed: urgent(
    1,
    breath([4200, 1500], 0.22, 0.35, { peak: 0.15, narrowness: 3 }),
    tones("coin", "D6 Ab5 F5 D5 Ab4", 0.11, { at: 0.08, gap: 0.075 }),
  ),
  thiefEscaped: urgent(
    2,
    tones("coin", "Ab4 D4", 0.08, { gap: 0.4 }),
    breath([3000, 500], 1.5, 0.3, { peak: 0.15, narrowness: 6 }),
  ),
  recovered: effect(0.6, tones("coin", "A4 D5 F5 A5 D6", 0.1, { gap: 0.06 })),

  flameStruck: oneOf(
    UNTUNED,
    urgent(0.55, tones("thud", "D2", 0.28), breath([1300, 240], 0.4, 0.4, { peak: 0.1 })),
  ),
  flameGuttering: urgent(
    6,
    snuffed,
    tones("bell", "Ab4 D4 Ab4 D4", 0.14, { gap: 0.28 }),
    tones("drum", "D2 D2", 0.3, { at: 1.2, gap: 0.22 }),
  ),
} satisfies Record<string, SoundEffect>;
