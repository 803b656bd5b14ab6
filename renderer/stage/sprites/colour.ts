/** Colours are written `#rrggbb`. */
export type Colour = string;

const SHADE = "#241845";
const SUNLIGHT = "#fff6d8";

function channels(colour: Colour): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function hex(channel: number): string {
  return Math.round(channel).toString(16).padStart(2, "0");
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channels(to);
  const mixed = channels(from).map((channel, index) => channel + ((target[index] ?? 0) - channel) * share);
  return `#${mixed.map(hex).join("")}`;
}

/** Shade is cold and light is warm, as in a painting. */
export function shaded(colour: Colour, share = 0.3): Colour {
  return mix(colour, SHADE, share);
}

export function sunlit(colour: Colour, share = 0.35): Colour {
  return mix(colour, SUNLIGHT, share);
}

export function translucent(colour: Colour, alpha: number): string {
  return colour + hex(alpha * 255);
}
