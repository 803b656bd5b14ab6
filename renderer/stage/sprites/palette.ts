import { type Colour, mix } from "../colour";
import { refinisher } from "./art";
import { INK } from "./pen";

export const PAINT = {
  wood: "#a06f3e",
  darkWood: "#6b4529",
  leather: "#84502e",
  straw: "#e6c36a",
  sacking: "#d2b585",
  parchment: "#f6e9c6",
  stone: "#c2b9a8",
  slate: "#8c8f9c",
  iron: "#4a4654",
  steel: "#d5dee8",
  brass: "#dba63c",
  gold: "#ffd24a",
  red: "#c4402f",
  blue: "#3b62b0",
  leaf: "#5c9a45",
  earth: "#b08d5a",
  hollow: "#2b2233",
  lamplight: "#ffc55c",
  flame: "#ff8a2a",
  flameHeart: "#fff4c2",
  magic: "#7fdcff",
  gloom: "#a76bf0",
  white: "#ffffff",
} as const satisfies Record<string, Colour>;

/** A picture as it was last seen, on ground that the fog has taken back. */
export const sketched = refinisher({
  ink: "#2a1a14",
  wash: (colour) => mix(colour, "#b4bfd2", 0.9),
  lighting: false,
});

export const flashed = refinisher({
  ink: "#ffffff",
  wash: (colour) => mix(colour, "#ffffff", 0.85),
  lighting: false,
});

export const reddened = refinisher({
  ink: INK,
  wash: (colour) => mix(colour, "#ff3326", 0.6),
  lighting: false,
});

/** With the light choked out of it. */
export const benighted = refinisher({
  ink: "#120b1e",
  wash: (colour) => mix(colour, "#3c3560", 0.62),
  lighting: false,
});

/** Planned, and not yet built. */
export const ghostly = refinisher({
  ink: "#16405c",
  wash: (colour) => mix(colour, "#b8ecff", 0.6),
  lighting: false,
});
