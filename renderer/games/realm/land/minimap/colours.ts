// The minimap's ground, one colour to a tile.
import { SURFACE_KINDS, Surface, type SurfaceKind } from "#games/realm/content/surfaces";
import { TERRAINS } from "#games/realm/content/terrain";
import { Fade, Ground, fadeOf, groundOf, hasFlag, terrainOf } from "#games/realm/content/tile-code";
import { type Colour, type Rgb, mixRgb, rgb } from "#stage/colour";
import type { Look } from "../looks/types";

const LOST = { stained: rgb("#5c688c"), pale: rgb("#ccd8f0"), shrouded: rgb("#3a3258") };
const LAVA = rgb("#ffa030");

/** Each surface's colour, and how much of the terrain's it hides. */
const COATS: Partial<Record<SurfaceKind, [Colour, number]>> = {
  thicket: ["#7c74e0", 1],
  ash: ["#8a8680", 1],
  flat: ["#ecdcae", 1],
  shoal: ["#b8ecd8", 0.4],
  swell: ["#0a2458", 0.7],
  lane: ["#8cf0e4", 0.6],
  watered: ["#84c46c", 0.55],
  dune: ["#c0702c", 0.8],
  basalt: ["#17151c", 1],
};

/** Held ground has its colours, fading ground loses them, lost ground is misty, and the unknown is dark. */
export function chartColour(code: number, surface: number, look: Look): Rgb {
  const { meadow, forestFloor, water, peaks, fog } = look;
  const terrain = terrainOf(code);
  if (groundOf(code) === Ground.unknown || !terrain)
    return rgb((hasFlag(code, "deep") ? fog.deepTones : fog.tones)[1]!);
  if (surface === Surface.lava) return LAVA;
  const land = rgb([meadow[1], forestFloor, water.middle, peaks.rock[2]][TERRAINS.indexOf(terrain)]!);
  const [coat, hides] = COATS[SURFACE_KINDS[surface]!] ?? [meadow[2], 0.2];
  const fogged = groundOf(code) === Ground.lost ? 0.9 : (0.7 * fadeOf(code)) / Fade.last;
  const mist = hasFlag(code, "shrouded") ? LOST.shrouded : LOST[look.stain ? "stained" : "pale"];
  // Thicket is mostly found on lost ground, where it must still show.
  return mixRgb(mixRgb(land, rgb(coat), hides), mist, surface === Surface.thicket ? fogged / 2 : fogged);
}
