// Waveforms that are worked out once and then only played back, which costs almost nothing.
import type { StruckTimbre } from "./timbres";

/** A partial's ring time is how long it takes to fall by 60 dB. */
const RING_DECAY = Math.log(1000);
const BEND_SECONDS = 0.03;

export function strike({ partials, attack, bend = 0 }: StruckTimbre, hz: number, rate: number): Float32Array {
  const samples = new Float32Array(Math.ceil(Math.max(...partials.map(([, , ring]) => ring)) * rate));
  const total = partials.reduce((sum, [, level]) => sum + level, 0);
  for (const [ratio, level, ring] of partials) {
    if (hz * ratio > rate * 0.4) continue;
    const step = (2 * Math.PI * hz * ratio) / rate;
    const fall = Math.exp(-RING_DECAY / (ring * rate));
    const settle = Math.exp(-1 / (BEND_SECONDS * rate));
    let [phase, height, sharp] = [0, level / total, bend];
    for (let index = 0; index < ring * rate; index++) {
      samples[index]! += Math.sin(phase) * height * Math.min(1, index / (attack * rate));
      phase += step * (1 + sharp);
      height *= fall;
      sharp = sharp > 1e-6 ? sharp * settle : 0;
    }
  }
  return samples;
}

/** Noise with its hiss rolled off. It loops without a seam, since the filter is run round it twice. */
export function softNoise(length: number): Float32Array {
  const white = new Float32Array(length).map(() => Math.random() * 2 - 1);
  const samples = new Float32Array(length);
  let low = 0;
  for (let index = 0; index < length * 2; index++) {
    const sample = white[index % length]!;
    low += (sample - low) * 0.08;
    samples[index % length] = low * 2 + sample * 0.25;
  }
  return samples;
}

/** One ear's echo of a stone hall: a short gap, then a tail that darkens as it dies. */
export function hallEcho(seconds: number, rate: number): Float32Array {
  const samples = new Float32Array(seconds * rate);
  const fall = Math.exp(-RING_DECAY / samples.length);
  for (let index = 0, low = 0, height = 1; index < samples.length; index++, height *= fall) {
    low += (Math.random() * 2 - 1 - low) * (0.4 - (0.33 * index) / samples.length);
    const onset = Math.min(1, Math.max(0, (index / rate - 0.018) / 0.03));
    samples[index] = low * onset * height;
  }
  return samples;
}
