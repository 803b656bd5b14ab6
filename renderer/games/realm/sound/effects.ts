// Tuned effects keep to D, F, G, A and C, which all the pieces share. Only bad news leaves those notes.
import { type SoundEffect, effectOf as effect, urgent } from "#audio/effects";
import { type Note, breath, tones } from "#audio/notes";
import { CAMPAIGN_EFFECTS } from "./campaign-effects";
import { FORD_EFFECTS } from "./ford-effects";
import { FRONT_EFFECTS } from "./front-effects";
import { UNTUNED, flame, oneOf, scratches } from "./phrases";
import { SHADOW_VOICES } from "./shadow-voices";

/** Steps up the shared scale from D. */
export const SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];
const ON_SCALE = SCALE.slice(0, 4);

const paper = (level: number): Note[] => breath([1500, 3000], 0.14, level);
const quill = scratches(4);

export const EFFECTS = {
  order: oneOf([0, 5, 7], urgent(0.05, tones("marimba", "D4", 0.24), tones("wood", "D5", 0.07))),
  queue: oneOf([0, 3, 5], urgent(0.05, tones("marimba", "A4", 0.18))),
  standingOrder: urgent(0.1, tones("marimba", "D4 G4 A4", 0.18, { gap: 0.07 })),
  charge: urgent(0.15, breath([1800, 4200], 0.2, 0.35, { narrowness: 3 }), tones("lute", "D3 A3", 0.24)),
  select: oneOf([0, 3, -2], urgent(0.06, tones("lute", "A4", 0.18))),
  takeTool: urgent(0.06, paper(0.18), tones("wood", "G4 C5", 0.14, { gap: 0.05 })),
  refused: urgent(
    0.15,
    tones("marimba", "Eb4 D4", 0.2, { gap: 0.1 }),
    tones("marimba", "A3 Ab3", 0.14, { gap: 0.1 }),
  ),
  pause: urgent(0.1, tones("marimba", "A4 D4", 0.16, { gap: 0.08 })),
  resume: urgent(0.1, tones("marimba", "D4 A4", 0.16, { gap: 0.08 })),

  lift: oneOf(UNTUNED, effect(0.3, breath([380, 1200], 0.75, 0.22, { peak: 0.35 }))),
  groundLost: effect(5, breath([650, 170], 2.4, 0.26, { peak: 0.4, narrowness: 2.5 })),
  hint: effect(0.3, breath([900, 3200], 0.9, 0.14), tones("celesta", "A4 D5 G5", 0.1, { gap: 0.12 })),
  marker: oneOf(UNTUNED, effect(0.6, tones("wood", "F4 F4", 0.1, { gap: 0.11 }))),
  scroll: effect(0.11, paper(0.07), tones("harp", "D4", 0.17)),
  coin: oneOf([0, 5], effect(0.1, tones("coin", "G5 C6", 0.12, { gap: 0.06 }))),
  sparkle: oneOf([0, 5], effect(0.1, tones("celesta", "D5 G5 C6", 0.09, { gap: 0.045 }))),
  delivery: oneOf(ON_SCALE, effect(0.9, tones("coin", "D6", 0.05), tones("drum", "A2", 0.07))),
  kindling: oneOf(UNTUNED, effect(1.1, tones("wood", "G4 C5 A4", 0.07, { gap: 0.05 }))),
  trade: effect(1.2, tones("coin", "A5 D6 C6 F6 D6", 0.07, { gap: 0.055 })),
  torchesBought: effect(0.4, flame(0.3), tones("coin", "D6", 0.07)),

  hired: effect(0.3, tones("lute", "D4 F4 A4", 0.17, { gap: 0.07 })),
  joined: urgent(
    0.5,
    tones("horn", "A3 D4", 0.15, { gap: 0.2, seconds: 0.24 }),
    tones("harp", "D3 A3", 0.16),
  ),
  calling: urgent(0.1, paper(0.2), tones("lute", "G4 D5", 0.17, { gap: 0.08 })),
  tired: effect(3, tones("flute", "A4 F4", 0.06, { gap: 0.28, seconds: 0.28 })),
  rested: effect(3, tones("flute", "F4 A4", 0.06, { gap: 0.16, seconds: 0.18 })),
  guttering: effect(
    8,
    breath([1100, 250], 0.5, 0.3, { peak: 0.1 }),
    tones("marimba", "A3 F3", 0.16, { gap: 0.16 }),
  ),
  found: effect(0.6, tones("celesta", "A4 D5 A5", 0.13, { gap: 0.09 })),
  siteFound: urgent(1, tones("bell", "D4", 0.2), tones("voices", "A3 D4 G4", 0.05, { seconds: 1.2 })),
  digging: effect(0.5, breath([300, 480], 0.9, 0.35), tones("wood", "D4 F4 D4", 0.11, { gap: 0.22 })),
  secret: urgent(
    1,
    tones("harp", "D4 F4 G4 A4 C5 D5 F5 A5", 0.14, { gap: 0.07 }),
    tones("voices", "D4 A4", 0.07, { at: 0.2, seconds: 1.3 }),
  ),
  relic: urgent(0.5, tones("bell", "A4", 0.16), tones("celesta", "D5 A5 D6", 0.1, { gap: 0.13, at: 0.1 })),
  relicGivenUp: urgent(0.5, paper(0.14), tones("harp", "A4 D4", 0.12, { gap: 0.14 })),
  pairMade: urgent(
    1,
    tones("bell", "D4 A4", 0.13, { at: 0.5 }),
    tones("celesta", "D5 A5 F5 C6 A5 D6", 0.09, { at: 0.5, gap: 0.1 }),
  ),

  quill: urgent(0.3, quill),
  placeNamed: urgent(
    2,
    quill,
    tones("harp", "D3 A3 F4", 0.14, { at: 0.3, gap: 0.05 }),
    tones("flute", "A4 D5 C5 F5", 0.07, { at: 0.4, gap: 0.24, seconds: 0.3 }),
  ),
  commissionOpened: effect(
    3,
    breath([900, 2600], 0.45, 0.18),
    tones("lute", "A3 D4", 0.12, { at: 0.3, gap: 0.12 }),
  ),
  markReached: urgent(0.3, tones("wood", "D4", 0.18), tones("coin", "A5 D6", 0.1, { at: 0.08, gap: 0.08 })),
  commissionDone: urgent(
    1.5,
    tones("thud", "D3", 0.3),
    tones("horn", "A3 A3 D4 F4", 0.11, { at: 0.15, gap: 0.14, seconds: 0.13 }),
    tones("horn", "D4 A4", 0.1, { at: 0.71, seconds: 0.8 }),
    tones("coin", "D6 A5 D6", 0.07, { at: 0.71, gap: 0.07 }),
  ),
  rankGained: urgent(
    1.5,
    tones("lute", "D4 A4 D5", 0.16, { gap: 0.09 }),
    tones("celesta", "A5", 0.1, { at: 0.27 }),
  ),
  lanternDropped: urgent(1, tones("clink", "A5 F5 Ab5 F5", 0.1, { at: 0.35, gap: 0.13 })),
  lanternRecovered: urgent(
    1,
    tones("clink", "A5", 0.09),
    flame(0.3, 0.1),
    tones("viol", "D3 F3 A3", 0.08, { at: 0.2, gap: 0.25, seconds: 0.35 }),
  ),

  build: urgent(0.3, tones("drum", "G2", 0.3), tones("wood", "C4 D4 C4 F4", 0.2, { at: 0.25, gap: 0.36 })),
  towerLit: effect(0.8, flame(0.45), tones("harp", "D3 A3 D4 A4", 0.14, { at: 0.12, gap: 0.05 })),
  towerDark: effect(
    2,
    breath([1200, 200], 0.7, 0.36, { peak: 0.08 }),
    tones("harp", "A3 D3", 0.16, { gap: 0.16 }),
  ),
  upgrade: urgent(0.08, tones("coin", "D5", 0.1), tones("harp", "D4 A4 D5", 0.17, { gap: 0.06 })),
  // Each fork sounds as it shines: an open chord, a hot edge, a knock of stone.
  wide: urgent(0.3, flame(0.35), tones("harp", "D3 A3 F4 C5 G5", 0.14, { gap: 0.09 })),
  fierce: urgent(
    0.3,
    breath([700, 4200], 0.6, 0.45, { peak: 0.6, narrowness: 4 }),
    tones("celesta", "D5 D6", 0.13, { at: 0.35 }),
  ),
  stone: urgent(0.3, tones("thud", "D2 A2", 0.3, { gap: 0.18 }), tones("bell", "D4", 0.15, { at: 0.2 })),
  rebuilt: urgent(
    1,
    tones("wood", "C4 D4 C4 D4 F4", 0.18, { gap: 0.15 }),
    tones("bell", "A4 D5", 0.12, { at: 0.8, gap: 0.3 }),
  ),
  routeOpened: urgent(
    0.5,
    tones("lute", "D4 F4 G4 A4 D5", 0.16, { gap: 0.1 }),
    tones("coin", "A5", 0.09, { at: 0.5 }),
  ),
  wayCut: urgent(4, tones("lute", "A3 Ab3", 0.26, { gap: 0.2 }), tones("drum", "D2", 0.2, { at: 0.2 })),

  ...SHADOW_VOICES,
  ...FRONT_EFFECTS,
  ...CAMPAIGN_EFFECTS,
  ...FORD_EFFECTS,
  blow: oneOf(
    UNTUNED,
    effect(0.12, breath([2600, 700], 0.13, 0.5, { peak: 0.25 }), tones("wood", "G3", 0.2, { at: 0.03 })),
  ),
  scorch: oneOf(UNTUNED, effect(0.45, breath([2200, 900], 0.25, 0.2, { peak: 0.1, narrowness: 2 }))),
  hurt: oneOf(
    UNTUNED,
    urgent(0.3, tones("drum", "F2", 0.36), breath([800, 250], 0.18, 0.36, { peak: 0.08 })),
  ),
  banished: effect(
    0.3,
    breath([500, 3400], 0.8, 0.28, { narrowness: 3 }),
    tones("celesta", "D5 A5", 0.12, { at: 0.15, gap: 0.1 }),
  ),
  lost: urgent(1.5, tones("bell", "D3", 0.26), tones("viol", "F3 E3 D3", 0.09, { gap: 0.35, seconds: 0.4 })),
  crumble: urgent(
    1,
    breath([500, 110], 1.4, 0.7, { peak: 0.05 }),
    tones("drum", "A2 F2 G2 D2", 0.24, { gap: 0.13 }),
  ),

  lairFound: urgent(
    3,
    breath([90, 320], 2, 0.6, { peak: 0.5, narrowness: 4 }),
    tones("voices", "D2 Ab2 D3", 0.09, { seconds: 1.6, slide: -1 }),
    tones("drum", "D2 D2", 0.26, { at: 0.3, gap: 0.24 }),
  ),
  lairRazed: urgent(
    2,
    breath([600, 90], 1.8, 0.6, { peak: 0.05 }),
    tones("drum", "A2 F2 D2", 0.24, { gap: 0.14 }),
    tones("horn", "D3 A3 D4", 0.12, { at: 0.7, gap: 0.18, seconds: 0.8 }),
  ),
  village: urgent(
    2,
    tones("bell", "D5 C5 A4 D4", 0.12, { gap: 0.3 }),
    tones("lute", "D4 F4 A4 G4 A4 D5", 0.14, { at: 1, gap: 0.13 }),
  ),
  bolting: oneOf(UNTUNED, effect(2.5, tones("wood", "G3 A3 F3 G3 A3 F3", 0.08, { gap: 0.075 }), paper(0.08))),
  sheltered: effect(
    2,
    tones("whistle", "A5 D6", 0.05, { gap: 0.12, seconds: 0.1 }),
    tones("harp", "D5", 0.08),
  ),

  gust: effect(5, breath([300, 900], 2.4, 0.22, { peak: 0.45, narrowness: 3 })),
  catching: oneOf(UNTUNED, effect(0.9, flame(0.34))),
  weatherWarning: urgent(
    3,
    tones("horn", "A3 D4 A3", 0.1, { gap: 0.32, seconds: 0.34 }),
    tones("bell", "A4", 0.08),
  ),
  clearing: urgent(3, tones("flute", "G4 A4 D5", 0.06, { gap: 0.2, seconds: 0.26 })),
  fogTide: urgent(
    3,
    breath([160, 800], 3.2, 0.5, { peak: 0.55 }),
    tones("voices", "D3 A3", 0.07, { seconds: 2.4 }),
  ),
  rain: urgent(3, breath([220, 60], 3, 0.7, { peak: 0.1 }), tones("drum", "D2 F2 D2", 0.18, { gap: 0.21 })),
  clearNight: urgent(3, tones("celesta", "D5 A5 G5 D6 C6 A6", 0.08, { gap: 0.24 })),
  wildfire: urgent(
    3,
    breath([180, 1700], 1.8, 0.55, { peak: 0.25 }),
    tones("bell", "A4 A4 A4", 0.12, { gap: 0.22 }),
  ),
  gale: urgent(3, breath([350, 1500], 3, 0.55, { peak: 0.4, narrowness: 6 })),
  frost: urgent(3, breath([5200, 3000], 1.6, 0.1), tones("coin", "D7 A6 F6 D6", 0.05, { gap: 0.17 })),
  darkMoon: urgent(3, tones("bell", "D3", 0.2), tones("viol", "D3 Eb3", 0.08, { at: 0.3, seconds: 2 })),
  harvestMoon: urgent(
    3,
    tones("lute", "F3 A3 C4 F4", 0.15, { gap: 0.12 }),
    tones("flute", "C5", 0.07, { at: 0.5, seconds: 1 }),
  ),

  unlocked: urgent(1.5, tones("celesta", "G5 C6", 0.1, { gap: 0.13 }), tones("harp", "C4 G4", 0.12)),
  milestone: urgent(
    1.5,
    tones("harp", "F3 C4 F4 A4 C5", 0.16, { gap: 0.06 }),
    tones("flute", "C5 F5", 0.09, { at: 0.2, gap: 0.2, seconds: 0.2 }),
    tones("flute", "A5", 0.08, { at: 0.6, seconds: 0.7 }),
  ),
  omen: urgent(
    3,
    tones("drum", "D2 D2", 0.36, { gap: 0.5 }),
    tones("horn", "D3 Ab3", 0.12, { at: 0.5, seconds: 1.8 }),
  ),
  beaconLit: urgent(
    3,
    breath([140, 1500], 2.6, 0.6, { peak: 0.3 }),
    tones("bell", "D3 D4", 0.22, { at: 0.5 }),
    tones("horn", "D3 A3 D4", 0.13, { at: 0.6, gap: 0.4, seconds: 1.6 }),
  ),
  beaconHeld: urgent(
    3,
    tones("horn", "A3 D4 E4", 0.15, { gap: 0.22, seconds: 0.2 }),
    tones("horn", "D3 A3 F#4", 0.12, { at: 0.66, seconds: 2 }),
    tones("celesta", "D5 F#5 A5 D6", 0.1, { at: 0.66, gap: 0.11 }),
  ),
  defeat: urgent(
    3,
    tones("bell", "D3 D3", 0.24, { gap: 1.6 }),
    tones("viol", "A3 F3 Eb3 D3", 0.11, { gap: 0.7, seconds: 0.8 }),
  ),
  ascension: urgent(
    3,
    breath([250, 4000], 3, 0.24, { peak: 0.6 }),
    tones("harp", "D3 A3 D4 E4 F#4 A4 B4 D5 E5 F#5 A5 D6", 0.15, { gap: 0.11 }),
    tones("voices", "D3 A3 F#4 A4 E5", 0.06, { at: 0.5, seconds: 3.2 }),
    tones("celesta", "D5 A5 D6", 0.12, { at: 1.5, gap: 0.3 }),
  ),
} satisfies Record<string, SoundEffect>;

export type EffectId = keyof typeof EFFECTS;
