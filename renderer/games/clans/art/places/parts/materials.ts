import type { Colour } from "#stage/colour";

/** What the dwarves build with, beyond the common paints. */
export const MATERIAL = {
  granite: "#b6b0a6",
  marble: "#f0e9da",
  sandstone: "#e0c493",
  basalt: "#716e82",
  rock: "#9a9298",
  brick: "#b56a4c",
  slate: "#68738f",
  timber: "#c08d50",
  hide: "#e6d0a2",
  bone: "#f2e8d0",
  copper: "#d07f42",
  verdigris: "#5fb39a",
  glass: "#b2e9f0",
  water: "#58b4dc",
  foam: "#f2fbff",
  turf: "#7fae48",
  pine: "#3d7a4e",
  soil: "#8f6640",
  wheat: "#e9c552",
  candlelight: "#ffd866",
  furnace: "#7a2a14",
  steam: "#f7f4ee",
  soot: "#58505e",
} as const satisfies Record<string, Colour>;
