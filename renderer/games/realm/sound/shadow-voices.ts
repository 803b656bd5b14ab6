// The shadows are the forgotten, so each voice is nearly a person's. Each has its own register, to be told apart in a crowd.
import { type SoundEffect, effectOf as effect } from "#audio/effects";
import { breath, tones } from "#audio/notes";
import type { ShadowKind } from "#games/realm/content/shadow-kinds";
import { UNTUNED, oneOf } from "./phrases";

/** Syllables with no voice behind them. */
const WHISPER = [0, 0.13, 0.21, 0.42, 0.52, 0.78].flatMap((at, index) =>
  breath(index % 2 === 0 ? [4200, 2400] : [1900, 3100], 0.14, 0.3, { at, peak: 0.4, narrowness: 5 }),
);

export const SHADOW_VOICES = {
  // Two voices that cannot agree on a note.
  wraith: oneOf(
    [0, -2, -5],
    effect(
      2.5,
      tones("voices", "D3 Eb3", 0.09, { seconds: 0.9, slide: -2 }),
      breath([250, 900], 1.3, 0.4, { peak: 0.6, narrowness: 5 }),
    ),
  ),
  // A long breath drawn in, which stops short.
  snuffer: oneOf(
    UNTUNED,
    effect(
      2.5,
      breath([500, 2300], 1.7, 0.45, { peak: 0.92, narrowness: 7 }),
      tones("voices", "Ab4 A4", 0.035, { seconds: 1.2, slide: 3 }),
    ),
  ),
  thief: oneOf(UNTUNED, effect(2.5, WHISPER, tones("viol", "Eb5", 0.025, { seconds: 0.7, slide: -1 }))),
  // A groan, and two footfalls.
  giant: oneOf(
    [0, -1, -3],
    effect(
      3.5,
      tones("voices", "D2 Ab2", 0.12, { seconds: 2.2, slide: -3 }),
      breath([210, 80], 2.6, 0.55, { peak: 0.3, narrowness: 5 }),
      tones("drum", "C2 B1", 0.26, { at: 0.2, gap: 1.1 }),
    ),
  ),
  // A cry from a long way off, in a whistling wind.
  squall: oneOf(
    UNTUNED,
    effect(
      2.5,
      breath([700, 2100], 1.6, 0.6, { peak: 0.55, narrowness: 12 }),
      tones("flute", "Ab5 A5", 0.03, { at: 0.4, seconds: 1.1, slide: -4 }),
    ),
  ),
  // Timber that creaks, and nearly speaks.
  creeper: oneOf(
    [0, -1, -3],
    effect(
      3,
      tones("wood", "D3 D3 Eb3 Eb3 E3 F3 F3 Ab3", 0.14, { gap: 0.06 }),
      tones("viol", "Ab2 A2", 0.07, { at: 0.4, seconds: 1.2, slide: 2 }),
    ),
  ),
  // Singing under water, with bubbles and a chain.
  drowned: oneOf(
    [0, -2, -3],
    effect(
      3,
      tones("voices", "F3 Ab3", 0.07, { gap: 0.6, seconds: 1.1, slide: -2 }),
      tones("whistle", "D4 Ab4 F4 D5 A4", 0.045, { at: 0.3, gap: 0.19, seconds: 0.06, slide: 9 }),
      tones("clink", "Ab4 G4", 0.06, { at: 1.5, gap: 0.16 }),
    ),
  ),
  // A dry rasp across the mouth of a jar, and three swallows.
  drinker: oneOf(
    UNTUNED,
    effect(
      2.5,
      breath([1500, 800], 0.9, 0.4, { peak: 0.4, narrowness: 6 }),
      tones("flute", "Eb4", 0.05, { seconds: 0.8, slide: -1 }),
      tones("thud", "Ab3 G3 F3", 0.16, { at: 1, gap: 0.3 }),
    ),
  ),
  // Embers that spit, over a growl.
  cinder: oneOf(
    UNTUNED,
    effect(
      2.5,
      [0, 0.09, 0.31, 0.38, 0.66, 0.9].flatMap((at) =>
        breath([3400, 1500], 0.04, 0.4, { at, peak: 0.1, narrowness: 2 }),
      ),
      breath([180, 620], 1.3, 0.4, { peak: 0.7 }),
      tones("horn", "D2 Eb2", 0.07, { at: 0.2, seconds: 1, slide: 3 }),
    ),
  ),
} satisfies Record<ShadowKind, SoundEffect>;
