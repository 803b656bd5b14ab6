import type { Fork } from "#games/realm/content/places";
import type { WeatherKind } from "#games/realm/content/weather";
import type { Work } from "#games/realm/content/wilds";
import { type Glyph, flame, glint, ring } from "#ui/icon";

export const WIND_ICON: Glyph = {
  line: "M2 9h12c5 0 5-6 1-6q-2.5 0-2.5 2M2 13h16c5 0 5 7 .5 7q-2.5 0-2.5-2.5M4 17h7c3 0 3 4 0 4",
};

/** Points east. */
export const VANE_ICON: Glyph = {
  line: "M1 12h14M1.5 8l3 4-3 4M5.5 8l3 4-3 4",
  solid: "M24 12L12 5l2.5 7L12 19z",
};

export const WEATHER_ICONS: Record<WeatherKind, Glyph> = {
  fogTide: {
    wash: "M2 16C7 16 6 4 14 4q6 0 6 5-4-2.5-6 1c-1.5 4 3 6 8 6z",
    line: "M2 20.5q2.5-2 5 0t5 0 5 0 5 0",
  },
  rain: {
    wash: "M6 14a3.5 3.5 0 0 1 0-7c1-4.5 8-4.5 9 0 6-2 8 7 2 7z",
    line: "M7 17l-1.5 4M12 17l-2 5.5M17 17l-1.5 4",
  },
  clearNight: {
    wash: "M10 3a9.5 9.5 0 1 0 11 12C12 17 7 10 10 3z",
    solid: glint(16, 8, 4) + glint(21, 3.5, 2.2),
  },
  wildfire: { wash: flame(12, 21, 20), solid: flame(12, 20, 9), line: "M3 21.5h18" },
  gale: WIND_ICON,
  frost: {
    line: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9.5 3.5L12 6l2.5-2.5M9.5 20.5L12 18l2.5 2.5M3.4 10L6.8 9l-.9-3.4M20.6 14l-3.4 1 .9 3.4M3.4 14l3.4 1-.9 3.4M20.6 10l-3.4-1 .9-3.4",
  },
  darkMoon: {
    line:
      ring(12, 12, 7) +
      "M12 1v2M12 21v2M1 12h2M21 12h2M4.2 4.2l1.4 1.4M18.4 18.4l1.4 1.4M4.2 19.8l1.4-1.4M18.4 5.6l1.4-1.4",
    solid: "M7.5 10l3.5 2-2.7 1.6zM16.5 10L13 12l2.7 1.6z",
  },
  harvestMoon: {
    wash: ring(12, 9.5, 7.5),
    line: "M2 22h20M5 22v-4l-2-2M5 19.5l2-2M19 22v-4l2-2M19 19.5l-2-2M12 22v-2.5",
    solid: ring(9.5, 7.5, 1.7) + ring(14.5, 11.5, 1.2),
  },
};

/** The title shows it on an achievement, and need not fetch the other animals. */
export const DEER_ICON: Glyph = {
  wash: "M8 11h8l-2 10h-4zM8 12l-5-1 2 3.5h3.5M16 12l5-1-2 3.5h-3.5",
  line: "M10 11Q5 8 5.5 2M6.5 7.5L2.5 6M7 8l2-4.5M14 11q5-3 4.5-9M17.5 7.5l4-1.5M17 8l-2-4.5",
};

export const FORK_ICONS: Record<Fork, Glyph> = {
  wide: {
    wash: "M10 14h4l1 8H9zM4 7h16l-2 7H6z",
    line: "M9.5 7l.5 7M14.5 7l-.5 7M4 7l8-5 8 5M1 11h1.5M21.5 11H23",
  },
  fierce: { wash: "M10 13h4l1 9H9z" + ring(12, 7.5, 5), line: "M1 7.5h4M19 7.5h4", solid: glint(12, 7.5, 4) },
  stone: { wash: "M7 21L6.5 8 11 3l6 3.5.5 14.5z", line: "M3 21h18", solid: glint(12, 12, 4.5) },
};

export const WORK_ICONS: Record<Work, Glyph> = {
  market: {
    wash: "M2 10l3-6h14l3 6q-2.5 3-5 0-2.5 3-5 0-2.5 3-5 0-2.5 3-5 0z",
    line: "M4.5 12v9M19.5 12v9M4.5 17h15",
  },
  lamp: { wash: "M7 5h10l-1.5 9h-7z", line: "M7 5l5-3.5L17 5M12 14v8M8 22h8", solid: flame(12, 12.5, 6) },
  militia: {
    wash: "M5 9q4 0 6-2 2 2 6 2c0 6-1 10-6 13-5-3-6-7-6-13z",
    line: "M20.5 22V7",
    solid: "M20.5 1l2.5 7h-5z",
  },
};
