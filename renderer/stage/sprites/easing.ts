export const TURN = Math.PI * 2;

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress)) ** 3;
}

/** Overshoots a little, then settles on 1. */
export function popIn(progress: number): number {
  const left = clamp(progress) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** Stays at 1, then falls to 0 over the last `share` of the way. */
export function fadeOut(progress: number, share = 0.4): number {
  return clamp((1 - progress) / share);
}

/** From 0 up to 1 and back, once in each period. */
export function pulse(time: number, period: number): number {
  return 0.5 - 0.5 * Math.cos((time / period) * TURN);
}

/** Which of a loop's frames shows after so many loops. */
export function frameAt(loops: number, frames: number): number {
  return Math.floor((loops - Math.floor(loops)) * frames) % frames;
}

/** A fixed number from 0 to 1 for each seed, so that neighbours look different and stay so. */
export function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x9e3779b9, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
}
