// The instruments, as numbers.

type Overtone = readonly [ratio: number, level: number, ringSeconds: number];

/** Something plucked or hit: a few partials, each dying away at its own rate. */
export interface StruckTimbre {
  partials: readonly Overtone[];
  /** A soft finger or mallet takes longer to set it going. */
  attack: number;
  /** A drum skin starts this much sharp, and settles. */
  bend?: number;
}

/** A string plucked a quarter of the way along. Its high partials die first. */
function string(count: number, dullness: number, ring: number): Overtone[] {
  return Array.from({ length: count }, (_, index) => {
    const n = index + 1;
    return [
      n * (1 + 0.0001 * n * n),
      Math.abs(Math.sin(n * Math.PI * 0.23)) / n ** dullness,
      ring / n ** 0.75,
    ];
  });
}

// prettier-ignore
export const STRUCK = {
  harp: { attack: 0.006, partials: string(8, 1.7, 3) },
  lute: { attack: 0.004, partials: string(11, 1.25, 1.2) },
  celesta: { attack: 0.004, partials: [[1, 1, 2], [2, 0.14, 0.9], [4.02, 0.07, 0.3]] },
  // The hum, the minor third and the slow beat are what make it a church bell.
  bell: { attack: 0.005, partials: [[0.5, 0.45, 5], [1, 1, 4], [1.004, 0.4, 4], [1.19, 0.25, 2.4], [1.5, 0.15, 1.8], [2, 0.5, 2], [3.01, 0.12, 0.9], [4.1, 0.05, 0.4]] },
  marimba: { attack: 0.003, partials: [[1, 1, 0.55], [3.98, 0.18, 0.12], [9.2, 0.03, 0.04]] },
  wood: { attack: 0.0015, partials: [[1, 1, 0.11], [2.57, 0.35, 0.05], [4.3, 0.12, 0.03]] },
  coin: { attack: 0.0015, partials: [[1, 1, 0.4], [1.012, 0.5, 0.35], [2.32, 0.3, 0.2], [3.87, 0.08, 0.1]] },
  thud: { attack: 0.002, bend: 0.7, partials: [[1, 1, 0.16], [1.7, 0.4, 0.08], [2.9, 0.2, 0.04]] },
  clink: { attack: 0.001, partials: [[1, 1, 0.22], [1.47, 0.5, 0.16], [2.76, 0.35, 0.09], [4.1, 0.1, 0.05]] },
  drum: { attack: 0.004, bend: 0.5, partials: [[1, 1, 0.7], [1.59, 0.45, 0.3], [2.14, 0.3, 0.18], [2.92, 0.16, 0.1], [4.2, 0.08, 0.06]] },
} satisfies Record<string, StruckTimbre>;

/** Something blown or bowed. */
export interface HeldTimbre {
  harmonics: readonly number[];
  attack: number;
  release: number;
  /** The tone opens up to this many times its pitch as it swells. */
  brightness: number;
  /** Two players, this many cents apart. */
  chorus?: number;
  /** In cents. It sets in only once the note has settled. */
  vibrato?: number;
}

const SAW = Array.from({ length: 12 }, (_, index) => 1 / (index + 1));

export const HELD = {
  flute: { harmonics: [1, 0.2, 0.1, 0.025], attack: 0.09, release: 0.3, brightness: 5, vibrato: 11 },
  horn: {
    harmonics: [1, 0.7, 0.45, 0.25, 0.12, 0.05],
    attack: 0.11,
    release: 0.4,
    brightness: 3.5,
    chorus: 6,
  },
  viol: { harmonics: SAW, attack: 0.22, release: 0.5, brightness: 4.5, vibrato: 13 },
  strings: { harmonics: SAW, attack: 1, release: 1.5, brightness: 3, chorus: 13 },
  voices: { harmonics: [1, 0.45, 0.3, 0.05], attack: 0.5, release: 1.1, brightness: 4, chorus: 19 },
  whistle: { harmonics: [1, 0.03], attack: 0.018, release: 0.05, brightness: 3 },
  // A square wave and a triangle, with their harshest harmonics left off.
  chip: { harmonics: [1, 0, 0.3, 0, 0.14, 0, 0.06], attack: 0.012, release: 0.07, brightness: 7 },
  chipBass: { harmonics: [1, 0, 0.11, 0, 0.04], attack: 0.012, release: 0.12, brightness: 6 },
} satisfies Record<string, HeldTimbre>;

export type Instrument = keyof typeof STRUCK | keyof typeof HELD;
