// What the wind, the weather and the hour do to the light and the fog. It rides on the fog's own pass, so it costs no more.
import type { Vector } from "#core/vector";
import { CYCLE_WARNING_SECONDS } from "#games/realm/content/natures";
import { seconds } from "#games/realm/content/time";
import type { WeatherKind } from "#games/realm/content/weather";
import type { RealmView } from "#games/realm/view/types";
import type { Colour } from "#stage/colour";
import { TURN, clamp01, lerp, ramp } from "#stage/maths";

export interface SkyLook {
  /** What lies over ground that no light reaches, and how thickly. */
  shade: Colour;
  dusk: number;
  /** The fog's hollows and crests turn toward these. */
  fog: readonly [Colour, Colour];
  /** How far the fog's edge heaves, and how much more of it strays inland. */
  swell?: number;
}

export const SKIES: Record<WeatherKind, SkyLook> = {
  fogTide: { shade: "#5f9098", dusk: 0.3, fog: ["#0f2e3c", "#c8f4ee"], swell: 1 },
  rain: { shade: "#26384c", dusk: 0.44, fog: ["#161d28", "#8496a8"] },
  clearNight: { shade: "#0a1c5c", dusk: 0.56, fog: ["#040824", "#4466b8"] },
  wildfire: { shade: "#5c2410", dusk: 0.36, fog: ["#170c0c", "#b8543a"] },
  gale: { shade: "#3a4640", dusk: 0.3, fog: ["#1a2226", "#c4d0c0"], swell: 0.35 },
  frost: { shade: "#cfe6ff", dusk: 0.4, fog: ["#3c5684", "#f2fbff"] },
  darkMoon: { shade: "#12041f", dusk: 0.64, fog: ["#07030f", "#6c3c94"] },
  harvestMoon: { shade: "#8c480a", dusk: 0.38, fog: ["#2c1c48", "#ffd070"] },
};

export interface Sky {
  kind: WeatherKind;
  /** From 0 to 1: how far it has set in. */
  share: number;
}

/** Weather gathers to this share while it is on its way. */
const FORETASTE = 0.25;
const TURNS_IN_SECONDS = 3;

/** The sky follows the game's clock and remembers nothing, so it is right after a load or a leap in a replay. */
export function skyAt({ weather }: Pick<RealmView, "weather">, tick: number): Sky | null {
  if (!weather) return null;
  const { kind, state, span } = weather;
  if (state === "coming") {
    return { kind, share: FORETASTE * clamp01((tick - span.start) / (span.end - span.start)) };
  }
  const risen = lerp(FORETASTE, 1, ramp(0, TURNS_IN_SECONDS, seconds(tick - span.start)));
  return { kind, share: risen * ramp(0, TURNS_IN_SECONDS, seconds(span.end - tick)) };
}

/** Dusk falls through the night's warning, and dawn breaks as the night ends. */
const DAWN_SECONDS = 10;

/** From 0 by day to 1 by night. The first day has no dawn. */
export function nightAt({ nature }: Pick<RealmView, "nature">, tick: number): number {
  if (nature?.id !== "lava" || !nature.spell) return 0;
  const { isHard, start, end } = nature.spell;
  if (isHard) return 1;
  const dawning = start > 0 ? ramp(DAWN_SECONDS, 0, seconds(tick - start)) : 0;
  return Math.max(dawning, ramp(CYCLE_WARNING_SECONDS, 0, seconds(end - tick)));
}

/** Tiles a second, at each strength. Even a calm stirs the fog. */
const FOG_SPEEDS = [0.06, 0.28, 0.55, 1];
const GALE_HASTE = 2.2;

/** How the fog is carried, in tiles a second. */
export function windOver({ wind, weather }: Pick<RealmView, "wind" | "weather">): Vector {
  const isGale = weather?.kind === "gale" && weather.state === "here";
  const speed = (FOG_SPEEDS[wind.strength] ?? 1) * (isGale ? GALE_HASTE : 1);
  const angle = (wind.heading / 8) * TURN;
  return { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed };
}
