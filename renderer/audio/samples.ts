// Waveforms that are worked out once and then only played back, which costs almost nothing.
import type { StruckTimbre } from "./timbres";

/** A partial's ring time is how long it takes to fall by 60 dB. */
const RING_DECAY = Math.log(1000);
const BEND_SECONDS = 0.03;

type Overtone = Record<"hz" | "level" | "ring" | "bend", number>;

/** Adds a dying sine, as a point that spirals inward. `Math.sin` for each sample would hold up a frame. */
function addOvertone(samples: Float32Array, { hz, level, ring, bend }: Overtone, rate: number): void {
  const [step, length] = [(2 * Math.PI * hz) / rate, ring * rate];
  const fall = Math.exp(-RING_DECAY / length);
  const settle = Math.exp(-1 / (BEND_SECONDS * rate));
  let [x, y, sharp] = [level, 0, bend];
  let [cosine, sine] = [fall * Math.cos(step), fall * Math.sin(step)];
  for (let index = 0; index < length; index++) {
    samples[index]! += y;
    if (sharp > 1e-6) {
      cosine = fall * Math.cos(step * (1 + sharp));
      sine = fall * Math.sin(step * (1 + sharp));
      sharp *= settle;
    }
    const turnedX = x * cosine - y * sine;
    y = x * sine + y * cosine;
    x = turnedX;
  }
}

export function strike({ partials, attack, bend = 0 }: StruckTimbre, hz: number, rate: number): Float32Array {
  const samples = new Float32Array(Math.ceil(Math.max(...partials.map(([, , ring]) => ring)) * rate));
  const total = partials.reduce((sum, [, level]) => sum + level, 0);
  for (const [ratio, level, ring] of partials) {
    if (hz * ratio <= rate * 0.4)
      addOvertone(samples, { hz: hz * ratio, level: level / total, ring, bend }, rate);
  }
  for (let index = 0; index < attack * rate; index++) samples[index]! *= index / (attack * rate);
  return samples;
}

/** Noise with its hiss rolled off. It loops without a seam, since the filter is run round it twice. */
export function softNoise(length: number): Float32Array {
  const white = new Float32Array(length);
  for (let index = 0; index < length; index++) white[index] = Math.random() * 2 - 1;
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
